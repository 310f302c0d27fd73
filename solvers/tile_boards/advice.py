"""Turns a table into answers: each board's state, the suggestions and the reason."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from solvers.phrases import count, listing, percent
from solvers.tile_boards.ranking import rankings
from solvers.tile_boards.table import Board, Table, replies_from_all
from solvers.tiles import partitions
from solvers.tiles.advice import candidates
from solvers.tiles.feedback import COLORS, Row
from solvers.tiles.fixes import find_fixes
from solvers.tiles.position import Position
from solvers.tiles.rules import Plan
from solvers.work import Answer, Progress, Steps, Work

_MOST_SAMPLED = 3_000


def advise(table: Table, top: int, listed: int) -> Steps:
    """The boards at once, so that a page can colour what is certain; then improving suggestions."""
    boards = []
    for board in table.boards:
        boards.append((yield from _describe(table, board, listed)))
    solved = all(board["solved"] for board in boards)
    answer: Answer = {
        "boards": boards,
        "solved": solved,
        "guesses_left": table.turns_left,
        "enter_next": _most_worth_entering(table, boards),
        "suggestions": [],
        "warnings": table.setup.rules.warnings([Row(turn.guess, "") for turn in table.turns]),
    }
    yield answer | {"reason": explain(table, None)}
    for step in rankings(table, top) if top and table.open_boards else ():
        if isinstance(step, Progress):
            yield step
        else:
            suggestions = yield from measured(table, step)
            reason = explain(table, suggestions[0] if suggestions else None)
            yield answer | {"suggestions": suggestions, "reason": reason}


def _describe(table: Table, board: Board, listed: int) -> Work[dict[str, Any]]:
    yield Progress()
    position, rules = board.position, table.setup.rules
    rows = [
        rules.spell(turn.colors[board.number] or _certain_colors(position, turn.guess))
        for turn in table.turns
    ]
    state: dict[str, Any] = {
        "remaining": len(position.candidates),
        "solved": bool(board.found_on) and board.number < table.visible,
        "candidates": candidates(position, listed),
        "rows": rows,
    }
    if board.found_on:
        turn = [turn.guess for turn in table.turns].index(board.found_on)
        state["rows"] = rows[: turn + 1]
        if not len(position.candidates):
            state |= {
                "remaining": 1,
                "candidates": [{"answer": board.found_on, "probability": 1.0}][:listed],
            }
    elif not len(position.candidates):
        state["fixes"] = yield from find_fixes(rules, position.rows)
        for fix in state["fixes"]:
            for change in [fix, *fix.get("also", [])]:
                change["row"] = board.entered[change["row"]]
    wanting = board.is_open and board.number < table.visible and not board.is_known
    state["missing"] = [turn for turn, colors in enumerate(rows) if wanting and "?" in colors]
    return state


def _certain_colors(position: Position, guess: str) -> str:
    """The colours on which all candidates agree, and ? for the others."""
    replies = replies_from_all(position.rules, guess)
    # A few hundred candidates all but always show a tile's doubt, and it is much quicker.
    codes = set(replies[position.sampled(200).candidates].tolist())
    colors = _agreed(codes, len(guess))
    if len(position.candidates) > 200 and colors.strip("?"):
        return _agreed(set(replies[position.candidates].tolist()), len(guess))
    return colors


def _agreed(codes: set[int], length: int) -> str:
    tiles = ({code // 3**tile % 3 for code in codes} for tile in range(length))
    return "".join(COLORS[min(seen)] if len(seen) == 1 else "?" for seen in tiles)


def _most_worth_entering(table: Table, states: Sequence[dict[str, Any]]) -> int | None:
    """The board whose missing colours most raise the chance of solving it next."""
    gains: dict[int, float] = {}
    alike: dict[tuple[bytes, tuple[str, ...]], float] = {}
    for board, state in zip(table.boards, states, strict=True):
        if not state["missing"]:
            continue
        key = (board.position.candidates.tobytes(), board.unseen)
        if key not in alike:
            likely = board.position.candidates[:_MOST_SAMPLED]
            heads = np.zeros(len(likely))
            np.maximum.at(
                heads, board.unseen_groups(likely), board.position.weights[:_MOST_SAMPLED]
            )
            alike[key] = round(float(heads.sum() - heads.max()), 9)
        gains[board.number] = alike[key]
    return max(gains, key=gains.__getitem__, default=None)


def measured(table: Table, plans: Sequence[Plan]) -> Work[list[dict[str, Any]]]:
    """Each plan as a suggestion: what it would show, and which boards it might solve."""
    rules = table.setup.rules
    words = np.array([rules.words.find(plan.guess) for plan in plans], np.intp)
    bits, chances = np.zeros(len(plans)), np.zeros((len(plans), len(table.boards)))
    alike: dict[bytes, tuple[partitions.Split, Position]] = {}
    for board in table.open_boards if plans else ():
        key = board.position.candidates.tobytes()
        if key not in alike:
            position = Position(rules, (), board.position.candidates, words)
            alike[key] = (
                (yield from position.splits(np.arange(len(plans), dtype=np.intp))),
                position,
            )
        split, position = alike[key]
        bits += split.bits
        chances[:, board.number] = position.chances
    return [
        {
            "guess": plan.guess,
            "bits": round(float(bits[place]), 9),
            "probability": round(float(1 - np.prod(1 - chances[place])), 12),
            "solves": np.flatnonzero(chances[place] > 1 - 1e-9).tolist(),
            "may_solve": np.flatnonzero(chances[place]).tolist(),
        }
        | (
            {"expected_guesses": plan.expected_guesses, "loss": plan.loss}
            if plan.expected_guesses
            else {}
        )
        for place, plan in enumerate(plans)
    ]


def explain(table: Table, best: dict[str, Any] | None) -> str:
    unsolved = [board for board in table.boards if not board.found_on]
    if not unsolved:
        played = count(len(table.turns), "guess", "guesses")
        return f"All {len(table.boards)} boards solved in {played}."
    if not table.open_boards:
        return f"No {table.setup.rules.noun} fits {_named([board.number for board in unsolved])}."
    if best is None:
        return f"{count(len(unsolved), 'board')} to go."
    word = best["guess"].upper()
    if best["solves"]:
        free = ", and what it shows on the others is free" * (len(unsolved) > 1)
        return f"{word} solves {_named(best['solves'])}{free}."
    if best["probability"] >= 0.05:
        where = _named(best["may_solve"]) if len(best["may_solve"]) <= 2 else "a board"
        rest = ", and narrows the rest" * (len(unsolved) > 1)
        return f"{word} solves {where} {percent(best['probability'])} of the time{rest}."
    return f"{word} narrows the open boards most usefully, with {best['bits']:.1f} bits in all."


def _named(boards: Sequence[int]) -> str:
    return f"board{'s' * (len(boards) > 1)} {listing([str(board + 1) for board in boards])}"
