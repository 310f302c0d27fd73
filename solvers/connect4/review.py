"""Finds the moves of a game that changed its outcome."""

from typing import Any

from solvers.board_games import outcome_of
from solvers.connect4 import book
from solvers.connect4.estimate import ranked_columns
from solvers.connect4.proofs import first_keeping, top_columns
from solvers.connect4.record import Record
from solvers.connect4.search import SEARCH
from solvers.phrases import count
from solvers.work import Answer, Progress, Steps, Work


def review(record: Record) -> Steps:
    """Works from the last move back, because each proof shortens the one before it."""
    book.require(*record.positions[: book.BOOK_DISCS + 1])
    entries: list[dict[str, Any]] = []
    after = -(yield from SEARCH.sign(record.position))
    for index in reversed(range(len(record.columns))):
        yield Progress(len(entries) / len(record.columns))
        # A move cannot improve on the position, so one that wins was played in a won position.
        before = 1 if after == 1 else (yield from SEARCH.sign(record.positions[index]))
        entries.insert(0, (yield from _entry(record, index, before, after)))
        after = -before
        if index > book.BOOK_DISCS:
            yield _answer(record, entries)
    yield _answer(record, entries)


def _entry(record: Record, index: int, before: int, after: int) -> Work[dict[str, Any]]:
    position, column = record.positions[index], record.columns[index]
    player = record.color(index)
    better = note = None
    if after != before:
        if index < book.BOOK_DISCS:
            better = 1 + (yield from top_columns(position))[0]
        else:
            columns = [c for c in (yield from ranked_columns(position)) if c != column]
            better = 1 + (yield from first_keeping(position, columns, before))
        was, became = outcome_of(before), outcome_of(after)
        note = (
            f"{player.title()}’s column {column + 1} turned a {was} into a {became}; "
            f"column {better} kept the {was}."
        )
    return {
        "number": index + 1,
        "player": player,
        "column": column + 1,
        "before": outcome_of(before),
        "after": outcome_of(after),
        "better": better,
        "note": note,
    }


def _answer(record: Record, entries: list[dict[str, Any]]) -> Answer:
    changes = sum(entry["better"] is not None for entry in entries)
    reason = f"{count(changes, 'move') if changes else 'No move'} changed the outcome"
    if len(entries) < len(record.columns):
        reason += f" from move {entries[0]['number']} on"
    return record.facts() | {"review": entries.copy(), "reason": f"{reason}."}
