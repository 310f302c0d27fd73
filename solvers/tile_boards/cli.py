"""The command line that games with several boards share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

import solvers
from solvers.cli.table import table
from solvers.phrases import percent
from solvers.tile_boards.practice import MAX_HINTS
from solvers.tiles.cli.loops import prompt
from solvers.work import Answer


def add_limits(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--sequence", action="store_true", help="only the first unsolved board shows colours")
    add(
        "--limit",
        type=int,
        metavar="N",
        help="the guesses allowed (default: five more than boards)",
    )


def limits(options: Namespace) -> dict[str, Any]:
    return {"sequence": options.sequence, "limit": options.limit}


def render(answer: Answer) -> str:
    lines = [
        *(f"Note: {warning['message']}" for warning in answer["warnings"]),
        answer["reason"],
        "",
    ]
    if "over" in answer:
        lines += [move["reason"] for move in answer.get("moves", [])]
        rows = [
            [str(n), " ".join(b["rows"][-3:]), (b["answer"] or "").upper()]
            for n, b in enumerate(answer["boards"], 1)
        ]
        return "\n".join([*lines, table(["Board", "Latest rows", "Answer"], rows)])
    rows = [
        [str(number), f"{b['remaining']:,}", _summary(b)]
        for number, b in enumerate(answer["boards"], 1)
    ]
    lines.append(table(["Board", "Left", "Could be"], rows))
    if answer["enter_next"] is not None:
        lines.append(f"The colours most worth entering are board {answer['enter_next'] + 1}’s.")
    if answer["suggestions"]:
        cells = [
            [
                s["guess"].upper(),
                f"{s['expected_guesses']:.2f}" if "expected_guesses" in s else "",
                f"{s['bits']:.1f}",
                percent(s["probability"]),
            ]
            for s in answer["suggestions"]
        ]
        lines += ["", table(["Guess", "Turns", "Bits", "Solves"], cells)]
    return "\n".join(lines)


def _summary(board: dict[str, Any]) -> str:
    if board.get("fixes"):
        return f"nothing; try row {board['fixes'][0]['row'] + 1} as {board['fixes'][0]['colors']}"
    words = [c["answer"].upper() for c in board["candidates"][:5] if c.get("mark") != "offensive"]
    return ("solved: " if board["solved"] else "") + " ".join(words)


def interact(game: str, options: Namespace, read: Callable[[Namespace], dict[str, Any]]) -> bool:
    """Run a game at the prompt, if the options ask for one. `read` makes the game's request."""
    if not (options.assist or options.play):
        return False
    request = read(options)
    usage = (
        "a guess, or “?” for a hint"
        if options.play
        else "GUESS:COLOURS,COLOURS,… (empty to skip a board)"
    )
    print(f"Enter {usage}. “undo” takes a guess back, and “quit” leaves.\n")
    answer, lines = solvers.solve(game, request), prompt()
    print(render(answer))
    while not answer.get("over", answer["solved"]) and (line := next(lines, None)):
        guesses = request["guesses"]
        if line == "?" and options.play:
            changes: dict[str, Any] = {"hints": min(len(answer["hints"]) + 1, MAX_HINTS)}
        else:
            changes = {
                "guesses": guesses[:-1] if line.lower() == "undo" else [*guesses, line],
                "hints": None,
            }
        try:
            answer = solvers.solve(game, request | changes)
        except solvers.InputError as error:
            print(f"{error.cause}. Try again.")
            continue
        request |= changes
        print(answer["hints"][-1] if answer.get("hints") else render(answer))
    return True
