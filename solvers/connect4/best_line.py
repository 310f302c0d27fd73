"""How the game goes on if the winner hurries and the loser holds out."""

from solvers.connect4 import book
from solvers.connect4.estimate import ranked_columns
from solvers.connect4.findings import state_of_play
from solvers.connect4.proofs import first_keeping
from solvers.connect4.record import Record
from solvers.connect4.search import SEARCH
from solvers.work import Answer, Steps


def best_line(record: Record, length: int) -> Steps:
    """Yields the line as it grows, up to `length` moves."""
    position = record.position
    line: list[int] = []
    book.require(position)
    score = yield from SEARCH.score(position)
    while len(line) < length and not position.is_over:
        if line:
            yield _answer(record, line, ends=False)
        book.require(position)
        in_book = position.discs < book.BOOK_DISCS
        columns = position.blocks_first() if in_book else (yield from ranked_columns(position))
        column = yield from first_keeping(position, columns, score)
        line.append(column + 1)
        position, score = position.play(column), -score
    yield _answer(record, line, ends=position.is_over)


def _answer(record: Record, line: list[int], *, ends: bool) -> Answer:
    reason = f"Best play goes {' '.join(map(str, line))}." if line else state_of_play(record)
    return record.facts() | {"line": line.copy(), "line_ends": ends, "reason": reason}
