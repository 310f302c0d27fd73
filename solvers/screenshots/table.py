"""Gathers the boards that belong to one game, and lines up their rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from solvers.screenshots.boards import Board, Tile, likeness
from solvers.screenshots.colors import family
from solvers.screenshots.guesses import Language
from solvers.screenshots.pixels import Color
from solvers.screenshots.schema import Doubt, doubt

Rows: TypeAlias = dict[int, Sequence[Tile]]
"""A board's rows, by the guess that each shows."""

_SAME_GUESS = 0.59
_SAME_FILL = 10


@dataclass(frozen=True, eq=False)
class Table:
    boards: Sequence[Rows]
    """In reading order, and with entered rows only."""
    room: int
    """How many rows a board has, with its empty ones."""
    doubts: Sequence[Doubt]
    unsure_row: int | None
    """The last row, if it could be either entered or only typed."""

    def before(self, row: int) -> "Table":
        boards = [{at: tiles for at, tiles in board.items() if at < row} for board in self.boards]
        return replace(self, boards=boards)


def gather(language: Language, found: Sequence[Board]) -> Table | None:
    """The most prominent board, and all those that share its guesses."""
    boards: list[Board] = []
    for board in sorted(found, key=_prominence, reverse=True):
        if _suits(language, board) and not any(_overlaps(board, other) for other in boards):
            boards.append(board)
    if not boards:
        return None
    main = boards[0]
    shifts = {board: shift for board in boards if (shift := _shift(board, main)) is not None}
    earliest = min(shifts.values())
    ordered = _in_reading_order(shifts)
    rows = [dict(enumerate(board.rows, shifts[board] - earliest)) for board in ordered]
    doubts = []
    if any(board.is_cut_off for board in ordered) or any(shifts.values()):
        doubts.append(doubt("rows", "A row seems to be cut off or covered, and was not read."))
    if any(_is_rival(board, main) for board in boards if board not in shifts):
        doubts.append(doubt("rows", "The picture has other coloured rows, which were left out."))

    last = max(map(max, rows))
    is_typed, is_sure = _is_typed(language, rows, last, main)
    room = max(len(board.rows) + len(board.blanks) for board in ordered)
    table = Table(rows, room, doubts, None if is_sure else last)
    if is_typed:
        table = table.before(last)
    return table if any(table.boards) else None


def _suits(language: Language, board: Board) -> bool:
    texts = ["".join(tile.symbol for tile in row) for row in board.rows]
    fitting = [text for text in texts if language.could_be(text)]
    return (
        len(texts[0]) in language.lengths
        and 2 * len(fitting) >= len(texts)
        and any(language.always_present in text for text in fitting)
    )


def _overlaps(board: Board, other: Board) -> bool:
    """Two lattices may reach the same tiles."""
    grid = other.lattice
    down = board.y - other.y + grid.height / 2
    is_level = (
        -(len(board.rows) - 1) * board.lattice.pitch_y < down < len(other.rows) * grid.pitch_y
    )
    return is_level and abs(board.x - other.x) < (len(other.rows[0]) - 1) * grid.pitch_x


def _is_colored(tiles: Sequence[Tile]) -> bool:
    return any(family(tile.cell.color) != "grey" for tile in tiles)


def _prominence(board: Board) -> float:
    rows = sum(1 + 2 * _is_colored(row) for row in board.rows)
    return (rows + len(board.blanks)) * board.lattice.height


def _is_rival(board: Board, main: Board) -> bool:
    is_large = board.lattice.height > 0.7 * main.lattice.height
    return is_large and any(_is_colored(row) and all(t.is_clear for t in row) for row in board.rows)


def _shift(board: Board, main: Board) -> int | None:
    """Which of the main board's rows is this board's first. It is 0 unless one is cut off."""
    is_same_size = abs(board.lattice.width / main.lattice.width - 1) < 0.25
    if not is_same_size or len(board.rows[0]) != len(main.rows[0]):
        return None
    if board is main:
        return 0
    for shift in sorted(range(1 - len(board.rows), len(main.rows)), key=abs):
        pairs = zip(board.rows[max(0, -shift) :], main.rows[max(0, shift) :], strict=False)
        shares = [likeness(*pair) for pair in pairs]
        if sum(shares) > _SAME_GUESS * len(shares):
            return shift
    return None


def _in_reading_order(shifts: dict[Board, int]) -> list[Board]:
    tops = {board: board.y - shift * board.lattice.pitch_y for board, shift in shifts.items()}

    def line(board: Board) -> float:
        return min(top for top in tops.values() if top > tops[board] - 0.8 * board.lattice.height)

    return sorted(shifts, key=lambda board: (line(board), board.x))


def _is_typed(language: Language, boards: list[Rows], last: int, main: Board) -> tuple[bool, bool]:
    """Whether the last row is still being typed, and whether that is certain."""
    tiles = [tile for board in boards for tile in board.get(last, [])]
    written = [tile for tile in tiles if tile.cell.ink]
    fill = written[0].cell.color
    earlier = [
        t.cell.color for b in boards for row in b if row < last for t in b[row] if t.is_clear
    ]
    like_earlier = _is_among(fill, earlier)
    like_empty = _is_among(fill, main.blanks)
    if _is_colored(written):
        is_even = all(_is_among(tile.cell.color, [fill]) for tile in written)
        # Some games tint the row that is being typed.
        is_tinted = is_even and not like_earlier and family(fill) in ("blue", "purple")
        return (is_even and like_empty) or is_tinted, not is_tinted
    end = tiles[-1].cell
    is_unfinished = not end.ink and (_is_among(end.color, [fill]) or not like_earlier)
    if language.always_present or is_unfinished:
        return True, True
    like_empty |= _is_among(fill, [main.backdrop])
    if like_earlier:
        # A guess is seldom all grey on three boards at once.
        return like_empty and len(tiles) >= 3 * len(main.rows[0]), not like_empty
    has_greys = any(family(color) == "grey" for color in earlier)
    return like_empty or has_greys, like_empty or (not has_greys and len(boards) == 1)


def _is_among(color: Color, others: Sequence[Color]) -> bool:
    return any(math.dist(color, other) < _SAME_FILL for other in others)
