"""A game against hidden answers: the colours, hints on request, and the solver playing it out."""

from collections.abc import Sequence
from typing import Any

from solvers.phrases import count
from solvers.tile_boards.advice import explain, measured
from solvers.tile_boards.ranking import rankings
from solvers.tile_boards.table import Setup, Table
from solvers.tile_boards.turns import Turn
from solvers.tiles.feedback import Row
from solvers.tiles.rules import Plan
from solvers.work import Answer, Progress, Steps, Work

MAX_HINTS = 4


def practice(setup: Setup, guesses: Sequence[str], secrets: Sequence[str], hints: int) -> Steps:
    table = dealt(setup, guesses, secrets)
    answer = _state(table, secrets)
    if answer["over"] or not hints:
        yield answer
        return
    shown = [board for board in table.open_boards if board.number < table.visible]
    easiest = min(shown, key=lambda board: len(board.position.candidates))
    name, secret = f"Board {easiest.number + 1}", secrets[easiest.number].upper()
    fitting = count(len(easiest.position.candidates), setup.rules.noun)
    given = [f"{name} is the closest, with {fitting} left.", f"{name} starts with {secret[0]}."]
    if hints > len(given):
        best = yield from _best(table)
        given += [f"The solver would play {best['guess'].upper()}.", f"{name} is {secret}."]
    yield answer | {"hints": given[:hints], "more_hints": hints < MAX_HINTS}


def play_out(setup: Setup, guesses: Sequence[str], secrets: Sequence[str]) -> Steps:
    """The solver takes over after the guesses. Each of its moves is a further answer."""
    table, moves = dealt(setup, guesses, secrets), list[dict[str, str]]()
    yield (answer := _state(table, secrets)) | {"moves": []}
    while not answer["over"]:
        best = yield from _best(table)
        moves.append({"guess": best["guess"], "reason": explain(table, best)})
        table = dealt(setup, [*(turn.guess for turn in table.turns), best["guess"]], secrets)
        yield (answer := _state(table, secrets)) | {"moves": list(moves)}


def dealt(setup: Setup, guesses: Sequence[str], secrets: Sequence[str]) -> Table:
    """The table as the player sees it after the guesses, up to the end of the game."""
    boards: list[list[Row]] = []
    for secret in secrets:
        is_hidden = setup.sequence and boards and not (boards[-1] and boards[-1][-1].won)
        boards.append([] if is_hidden else setup.rules.rows_against(guesses[: setup.limit], secret))
    turns = [
        Turn(guess, tuple(rows[turn].colors if turn < len(rows) else None for rows in boards))
        for turn, guess in enumerate(guesses[: max(map(len, boards))])
    ]
    return Table.after(setup, turns)


def _best(table: Table) -> Work[dict[str, Any]]:
    plans: list[Plan] = []
    for step in rankings(table, 1):
        if isinstance(step, Progress):
            yield step
        else:
            plans = step
    return (yield from measured(table, plans))[0]


def _state(table: Table, secrets: Sequence[str]) -> Answer:
    rules = table.setup.rules
    solved = [any(row.won for row in board.position.rows) for board in table.boards]
    over = all(solved) or table.turns_left <= 0
    if all(solved):
        reason = explain(table, None)
    elif over:
        reason = f"Out of guesses, with {sum(solved)} of {len(solved)} boards solved."
    else:
        reason = f"{count(table.turns_left, 'guess', 'guesses')} left."
    boards = [
        {
            "solved": is_solved,
            "rows": [rules.spell(row.colors) for row in board.position.rows],
            "answer": secret if over or is_solved else None,
        }
        for board, secret, is_solved in zip(table.boards, secrets, solved, strict=True)
    ]
    return {
        "guesses": [turn.guess for turn in table.turns],
        "boards": boards,
        "solved": all(solved),
        "over": over,
        "hints": [],
        "more_hints": not over,
        "warnings": rules.warnings([Row(turn.guess, "") for turn in table.turns]),
        "reason": reason,
    }
