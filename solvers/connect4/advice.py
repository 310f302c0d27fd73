"""The answers to one position, from a quick estimate to every column's distance."""

from dataclasses import dataclass
from typing import get_args

from solvers.board_games import sign
from solvers.connect4 import book
from solvers.connect4.estimate import ranked_columns
from solvers.connect4.findings import Findings
from solvers.connect4.proofs import proven_move
from solvers.connect4.record import Record, read_record
from solvers.connect4.schema import Advice, Detail
from solvers.connect4.search import SEARCH
from solvers.datafiles import MissingDataError
from solvers.request import Fields
from solvers.work import Steps

DETAILS: tuple[Detail, ...] = get_args(Detail)


@dataclass(frozen=True)
class AdviceQuestion:
    record: Record
    detail: Detail


def read_detail(fields: Fields) -> Detail:
    return fields.choice("detail", DETAILS)


def read_advice_question(fields: Fields) -> AdviceQuestion:
    return AdviceQuestion(read_record(fields), read_detail(fields))


def advise(question: AdviceQuestion) -> Steps[Advice]:
    position = question.record.position
    found = Findings(question.record, question.detail)
    if position.is_over:
        found.score = yield from SEARCH.score(position)
        found.sign = sign(found.score)
        yield found.answer()
    elif position.discs < book.BOOK_DISCS:
        yield from _look_up(found)
    else:
        yield from _prove(found)


def _look_up(found: Findings) -> Steps[Advice]:
    position = found.record.position
    try:
        book.require(position)
    except MissingDataError:
        # Something to look at while the page downloads that part of the book.
        found.best = (yield from ranked_columns(position))[:1]
        yield found.answer()
        raise
    scores = {column: -book.score(position.play(column)) for column in position.blocks_first()}
    columns = sorted(scores, key=scores.__getitem__, reverse=True)
    found.sign, found.best = sign(scores[columns[0]]), columns[:1]
    if found.detail != "best":
        found.column_signs = {column: sign(scores[column]) for column in columns}
        found.best = _highest(columns, found.column_signs)
    if found.detail == "scores":
        found.column_scores, found.score = scores, scores[columns[0]]
        found.best = _highest(columns, scores)
    yield found.answer()


def _prove(found: Findings) -> Steps[Advice]:
    position = found.record.position
    columns = yield from ranked_columns(position)
    found.best = columns[:1]
    yield found.answer()

    book.require(position)
    found.sign, move = yield from proven_move(position, columns)
    found.best = [move]
    if found.detail == "best":
        yield found.answer()
        return

    found.column_signs = dict.fromkeys(columns if found.sign < 0 else [move], found.sign)
    for column in columns:
        if column not in found.column_signs:
            yield found.answer()
            after = position.play(column)
            if found.sign:
                found.column_signs[column] = -(yield from SEARCH.sign(after))
            else:
                loses = yield from SEARCH.reaches(after, 1)
                found.column_signs[column] = -1 if loses else 0
    found.best = _highest(columns, found.column_signs)
    if found.detail == "scores":
        yield from _measure(found, columns)
    yield found.answer()


def _measure(found: Findings, columns: list[int]) -> Steps[Advice]:
    """Find each column's distance, starting with the columns that keep the outcome."""
    position, scores = found.record.position, found.column_scores
    scores |= {column: 0 for column in columns if not found.column_signs[column]}
    keeping = found.best
    for group in (keeping, columns):
        for column in group:
            if column not in scores:
                yield found.answer()
                scores[column] = -(yield from SEARCH.score(position.play(column)))
        found.best = _highest(keeping, scores)
        found.score = scores[found.best[0]]


def _highest(columns: list[int], values: dict[int, int]) -> list[int]:
    top = max(values[column] for column in columns)
    return [column for column in columns if values[column] == top]
