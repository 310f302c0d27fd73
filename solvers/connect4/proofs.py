"""Chooses moves by proof. The choice follows a fixed order, so no table can change it."""

from collections.abc import Sequence

from solvers.connect4.board import Position
from solvers.connect4.search import SEARCH
from solvers.work import Work


def first_reaching(position: Position, columns: Sequence[int], target: int) -> Work[int | None]:
    """The first of the columns that scores at least `target`."""
    for column in columns:
        if not (yield from SEARCH.reaches(position.play(column), 1 - target)):
            return column
    return None


def first_keeping(position: Position, columns: Sequence[int], known: int) -> Work[int]:
    """The same where one of them is known to score `known`, so the last needs no proof."""
    found = yield from first_reaching(position, columns[:-1], known)
    return columns[-1] if found is None else found


def proven_move(position: Position, columns: Sequence[int]) -> Work[tuple[int, int]]:
    """The sign of the position's score, and the first of all its open columns that keeps it."""
    outcome = yield from SEARCH.sign(position)
    if outcome < 0:
        return outcome, columns[0]
    return outcome, (yield from first_keeping(position, columns, outcome))


def top_columns(position: Position) -> Work[list[int]]:
    """The columns with the best score: the fastest wins, the draws or the slowest losses."""
    score = yield from SEARCH.score(position)
    columns = []
    for column in position.columns():
        if not (yield from SEARCH.reaches(position.play(column), 1 - score)):
            columns.append(column)
    return columns
