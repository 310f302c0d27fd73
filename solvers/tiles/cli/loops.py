"""Games at a prompt."""

import random
from collections.abc import Iterator
from typing import Any

import solvers
from solvers.tiles.cli.render import render, squares
from solvers.tiles.practice import MAX_HINTS


def random_puzzle() -> str:
    return f"r{random.randrange(10**9)}"


def assist(game: str, request: dict[str, Any]) -> None:
    print("Enter each guess and its colours, or only colours if you played the top guess.")
    print("“undo” takes a row back, and “quit” leaves.\n")
    answer = solvers.solve(game, request | {"top": request["top"] or 5})
    request = request | {"top": request["top"] or 5, "paste": None}
    print(render(answer))
    lines = prompt()
    while not answer["solved"] and (line := next(lines, None)):
        rows = [[row["guess"], row["colors"]] for row in answer["rows"]]
        try:
            rows = (
                rows[:-1]
                if line.lower() == "undo"
                else rows + _read_rows(game, request, line, answer)
            )
            answer = solvers.solve(game, request | {"guesses": rows})
            print(render(answer))
        except solvers.InputError as error:
            print(f"{error.cause}. Try again.")


def _read_rows(
    game: str, request: dict[str, Any], line: str, answer: dict[str, Any]
) -> list[list[str | None]]:
    advised = answer["suggestions"][0]["guess"] if answer["suggestions"] else None
    read = solvers.solve(game, request | {"task": "read", "guesses": [], "paste": line})
    return [[row["guess"] or advised, row["colors"]] for row in read["rows"]]


def play(game: str, request: dict[str, Any]) -> None:
    answer, hints = solvers.solve(game, request), 0
    print(f"Puzzle {answer['puzzle']}. Enter a guess, “?” for a hint, or “quit”.")
    lines = prompt()
    while not answer["over"] and (line := next(lines, None)):
        guesses = [row["guess"] for row in answer["rows"]]
        hints = min(hints + 1, MAX_HINTS) if line == "?" else 0
        try:
            changes = {"hints": hints} if hints else {}
            answer = solvers.solve(
                game, request | changes | {"guesses": guesses + [line] * (not hints)}
            )
        except solvers.InputError as error:
            print(f"{error.cause}. Try again.")
            continue
        if hints:
            print(answer["hints"][-1])
            continue
        for warning in answer["warnings"]:
            if warning["row"] == len(guesses):
                print(f"Note: {warning['message']}")
        print(f"{squares(answer['rows'][-1])}  {answer['reason']}")


def prompt() -> Iterator[str]:
    """The player's lines, until they quit or the input ends."""
    while True:
        try:
            line = input("> ").strip()
        except EOFError:
            return
        if line.lower() in ("quit", "exit", "q"):
            return
        if line:
            yield line
