"""Explains a finished game, turn by turn."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from solvers.phrases import count
from solvers.tiles.advice import MOST_MEASURED
from solvers.tiles.appraisal import TOP_MARK, compare
from solvers.tiles.feedback import Row, code_of, winning_code
from solvers.tiles.position import Position
from solvers.tiles.rules import Rules
from solvers.work import Answer, Steps

SQUARES = {"g": "🟩", "y": "🟨", "p": "🟪", "b": "⬛"}


def review(rules: Rules, guesses: Sequence[str], secret: str) -> Steps:
    """The colours and the luck at once, then each turn's skill."""
    positions, turns = [Position.after(rules)], []
    for row in rules.rows_against(guesses, secret):
        before = positions[-1]
        positions.append(before.play(row))
        turns.append(
            {
                "guess": row.guess,
                "colors": rules.spell(row.colors),
                "before": len(before.candidates),
                "after": 0 if row.won else len(positions[-1].candidates),
                "luck": luck(before, row),
            }
        )
    rows = positions[-1].rows
    answer = {"answer": secret, "solved": rows[-1].won, "warnings": rules.warnings(rows)}
    yield _summed_up(rules, answer, turns)
    for number, position in enumerate(positions[:-1]):
        turns[number] = turns[number] | (yield from compare(position, guesses[number]))
        yield _summed_up(rules, answer, turns)


def luck(position: Position, row: Row) -> int | None:
    """How often the guess would have left more to find, ties counting half. None if it was sure."""
    sample, replies = position.sampled(MOST_MEASURED), 3**position.rules.length
    masses = np.round(np.bincount(sample.replies_to(row.guess), sample.weights, replies), 12)
    if np.count_nonzero(masses) < 2:
        return None
    left = masses.copy()
    left[winning_code(position.rules.length)] = 0
    actual = left[code_of(row.colors)]
    share = masses[left > actual].sum() + masses[left == actual].sum() / 2
    return round(round(float(share) * TOP_MARK, 6))


def _summed_up(rules: Rules, answer: Answer, turns: list[dict[str, Any]]) -> Answer:
    skill, fortune = _mean(turns, "skill"), _mean(turns, "luck")
    played = count(len(turns), "guess", "guesses")
    reason = f"Solved in {played}" if answer["solved"] else f"Not found in {played}"
    marks = [
        f"{name} {mark}" for name, mark in (("skill", skill), ("luck", fortune)) if mark is not None
    ]
    within = answer["solved"] and len(turns) <= rules.max_guesses
    lines = [f"{rules.name} {len(turns) if within else 'X'}/{rules.max_guesses}{'*' * rules.hard}"]
    lines += [" · ".join(marks).capitalize(), ""]
    for turn in turns:
        squares = "".join(SQUARES[color] for color in turn["colors"])
        lines.append(f"{squares} {turn['after']:,} left" if turn["after"] else squares)
    return answer | {
        "turns": list(turns),
        "skill": skill,
        "luck": fortune,
        "reason": f"{reason}, with {' and '.join(marks)} out of {TOP_MARK}."
        if marks
        else f"{reason}.",
        "summary": "\n".join(lines),
    }


def _mean(turns: list[dict[str, Any]], key: str) -> int | None:
    """None until every turn has been judged."""
    marks = [turn[key] for turn in turns if turn.get(key) is not None]
    return round(sum(marks) / len(marks)) if marks and all(key in turn for turn in turns) else None
