"""What the two-player board games share: outcomes, and the words for them.

In both games a score is for the side to move, and its sign is the outcome.
"""

from typing import Literal, TypeAlias

from solvers.phrases import count
from solvers.request import Fields

Outcome: TypeAlias = Literal["win", "draw", "loss"]

MAX_SEED = 2**32 - 1
_VERBS = {"win": "wins", "draw": "draws", "loss": "loses"}


def read_seed(fields: Fields) -> int:
    return fields.integer("seed", 0, 0, MAX_SEED)


def sign(score: int) -> int:
    return (score > 0) - (score < 0)


def outcome_of(score: int) -> Outcome:
    if score == 0:
        return "draw"
    return "win" if score > 0 else "loss"


def label(outcome: Outcome, distance: int | None = None) -> str:
    """`wins in 5`, `draw`, `loses in 3`. A distance counts the winner's moves."""
    if outcome == "draw":
        return "draw"
    return _VERBS[outcome] + (f" in {distance}" if distance else "")


def forecast(score: int, distance: int | None, mover: str, other: str) -> str:
    """`Red wins in 5 moves`, `the game is a draw`."""
    if not score:
        return "the game is a draw"
    when = f" in {count(distance, 'move')}" if distance else ""
    return f"{mover if score > 0 else other} wins{when}"
