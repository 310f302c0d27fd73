"""A game against a hidden answer: the colours, hints on request, and the solver playing it out."""

from collections.abc import Iterator, Sequence
from itertools import islice

from solvers.phrases import count
from solvers.tiles.advice import best_guess, explain
from solvers.tiles.appraisal import measures
from solvers.tiles.position import Position
from solvers.tiles.puzzles import code_for
from solvers.tiles.rules import Rules
from solvers.work import Answer, Steps

MAX_HINTS = 6


def practice(rules: Rules, guesses: Sequence[str], secret: str, hints: int) -> Steps:
    position = Position.after(rules, rules.rows_against(guesses, secret)[: rules.max_guesses])
    answer = _state(position, secret)
    if answer["over"]:
        yield answer
        return
    given = list(islice(_hints(position, secret), hints))
    yield answer | {"hints": given}
    if hints > len(given):
        best = yield from best_guess(position)
        strongest = [f"The solver would play {best.upper()}."] if best else []
        given = [*given, *strongest, f"The answer is {secret.upper()}."][:hints]
        yield answer | {"hints": given, "more_hints": not given[-1].startswith("The answer is")}


def play_out(rules: Rules, guesses: Sequence[str], secret: str, strategy: str) -> Steps:
    """The solver takes over after the guesses. Each of its moves is a further answer."""
    position = Position.after(rules, rules.rows_against(guesses, secret)[: rules.max_guesses])
    moves: list[dict[str, str]] = []
    yield _state(position, secret) | {"moves": []}
    while not _state(position, secret)["over"]:
        guess = (yield from best_guess(position, strategy)) or secret
        moves.append({"guess": guess, "reason": explain(position, measures(position, guess))})
        position = position.play(rules.rows_against([guess], secret)[0])
        yield _state(position, secret) | {"moves": list(moves)}


def _state(position: Position, secret: str) -> Answer:
    rules, rows = position.rules, position.rows
    solved = any(row.won for row in rows)
    over = solved or position.turns_left <= 0
    if solved:
        reason = f"Solved in {count(len(rows), 'guess', 'guesses')}."
    elif over:
        reason = f"Out of guesses. It was {secret.upper()}."
    else:
        reason = f"{count(position.turns_left, 'guess', 'guesses')} left."
    return {
        "puzzle": code_for(secret),
        "rows": [{"guess": row.guess, "colors": rules.spell(row.colors)} for row in rows],
        "solved": solved,
        "over": over,
        "answer": secret if over else None,
        "hints": [],
        "more_hints": not over,
        "warnings": rules.warnings(rows),
        "reason": reason,
    }


def _hints(position: Position, secret: str) -> Iterator[str]:
    """From gentle to strong. They are made one at a time, since a definition must be fetched."""
    rules, rows = position.rules, position.rows
    yield f"{count(len(position.candidates), rules.noun)} could still be the answer."
    found = {symbol for row in rows for symbol, color in zip(*row, strict=True) if color != "b"}
    if unfound := [symbol for symbol in sorted(set(secret)) if symbol not in found]:
        yield f"It contains {unfound[len(rows) % len(unfound)].upper()}."
    elif len(set(secret)) < len(secret):
        yield "Something in it is repeated."
    for tile, symbol in enumerate(secret):
        if all(row.colors[tile] != "g" for row in rows):
            yield f"Place {tile + 1} holds {symbol.upper()}."
            break
    if clue := rules.clue(secret):
        yield f"It means: {clue}."
