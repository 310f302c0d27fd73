"""A position given as a picture of the board: reading it, and whether any game reaches it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.board_games.text import plain
from solvers.connect4.board import (
    BOARD,
    BOTTOM,
    HEIGHT,
    SIZE,
    STRIDE,
    WIDTH,
    Cells,
    Position,
    each,
    fours,
    place,
)
from solvers.connect4.schema import Color
from solvers.errors import InputError, quoted
from solvers.phrases import count

_SYMBOLS = {
    **dict.fromkeys("Rr🔴🟥", "R"),
    **dict.fromkeys("Yy🟡🟨", "Y"),
    **dict.fromkeys("._-–—·*⚪⚫⬜⬛◯○", "."),
}
_BETWEEN_CELLS = re.compile(r"""[\s|│,;/\[\]"'“”‘’]+""")
_RULE = re.compile(r"[\s+|]*[-=─-╿][-=─-╿\s+|]*")
_HEADINGS = ("1234567", "0123456", "abcdefg")


@dataclass(frozen=True)
class Start:
    """A position that a game can reach if `first` began it."""

    position: Position
    first: Color


def read_rows(board: object) -> list[str]:
    """Six rows of `R`, `Y` and `.`, from a list of rows or from one text.

    >>> read_rows("......./" * 5 + "..ry...")[-1]
    '..RY...'
    """
    lines = [_cells(line) for line in _lines(board) if not _is_rule(line)]
    rows = [line for line in lines if line and line.lower() not in _HEADINGS]
    for symbol in "".join(rows):
        if symbol not in _SYMBOLS:
            raise _error(f"{quoted(symbol)} is not a cell; use R, Y and . for empty")
    if len(rows) == 1 and len(rows[0]) == SIZE:
        rows = [rows[0][start : start + WIDTH] for start in range(0, SIZE, WIDTH)]
    if len(rows) != HEIGHT:
        given = count(len(rows), "row") if len(rows) != 1 else count(len(rows[0]), "cell")
        raise _error(f"a board has {HEIGHT} rows of {WIDTH} cells, not {given}")
    for number, row in enumerate(rows, 1):
        if len(row) != WIDTH:
            raise _error(f"row {number} from the top has {count(len(row), 'cell')}, not {WIDTH}")
    return ["".join(_SYMBOLS[symbol] for symbol in row) for row in rows]


def is_diagram(text: str) -> bool:
    """Whether text is meant as a board, even a faulty one, and not as a list of moves.

    >>> is_diagram("......./" * 4 + "..RY..."), is_diagram("1. d1 d2 2. c1 e1 3. f1 (red resigns)")
    (True, False)
    """
    cells = _cells(plain(text))
    return sum(symbol in _SYMBOLS for symbol in cells) > max(WIDTH, 0.6 * len(cells))


def _lines(board: object) -> list[str]:
    if isinstance(board, list | tuple) and all(isinstance(row, str) for row in board):
        return [plain(row) for row in board]
    if not isinstance(board, str):
        raise _error(f"expected text or a list of texts, not {quoted(board)}")
    # Phones turn three dots into an ellipsis, and `plain` turns it back.
    lines = plain(board).strip().splitlines()
    if len(lines) == 1 and len(parts := _BETWEEN_CELLS.sub(" ", lines[0]).split()) == HEIGHT:
        return parts
    return lines


def _cells(line: str) -> str:
    return _BETWEEN_CELLS.sub("", line)


def _is_rule(line: str) -> bool:
    """Seven dashes are an empty row, and only a longer line of them is part of a frame."""
    return bool(_RULE.fullmatch(line)) and len(_cells(line)) > WIDTH + 1


def starts_of(rows: Sequence[str]) -> list[Start]:
    """The position for each side that could have begun the game, with Red first.

    >>> [start.first for start in starts_of(["......."] * 4 + ["...R...", "...Y..."])]
    ['yellow']
    """
    red, yellow = (_discs(rows, symbol) for symbol in "RY")
    if floating := (red | yellow) & ~((red | yellow) << 1 | BOTTOM):
        column, row = place(next(each(floating)))
        where = f"column {column + 1}, row {row + 1} from the bottom"
        raise _error(f"the disc in {where} floats above an empty cell")
    lead = red.bit_count() - yellow.bit_count()
    if abs(lead) > 1:
        counts = f"Red has {count(red.bit_count(), 'disc')} and Yellow has {yellow.bit_count()}"
        raise _error(f"{counts}, but players who take turns differ by one at most")
    red_next, yellow_next = Position(red, yellow), Position(yellow, red)
    possible = {
        0: [Start(red_next, "red"), Start(yellow_next, "yellow")],
        1: [Start(yellow_next, "red")],
        -1: [Start(red_next, "yellow")],
    }
    starts = [start for start in possible[lead] if _is_reachable(start.position)]
    if not starts:
        raise _error(_why_unreachable(red, yellow))
    return starts


def is_turn_open(starts: Sequence[Start]) -> bool:
    """Whether either side could be the one to move, in a game that is under way.

    >>> is_turn_open(starts_of(["......."] * 5 + ["..RY..."]))
    True
    """
    position = starts[0].position
    return len(starts) > 1 and position.discs > 0 and not position.is_over


def _discs(rows: Sequence[str], symbol: str) -> Cells:
    return sum(
        1 << STRIDE * column + row
        for row, line in enumerate(reversed(rows))
        for column, cell in enumerate(line)
        if cell == symbol
    )


def _tops(filled: Cells) -> Cells:
    return filled & ~(filled >> 1) & BOARD


def _is_reachable(position: Position) -> bool:
    """Takes the discs back in turn. Only the very last may have made four in a row."""
    if fours(position.mine):
        return False
    dead_ends: set[Cells] = set()

    def unwinds(last: Cells, other: Cells) -> bool:
        filled = last | other
        if not filled or filled in dead_ends:
            return not filled
        dead_ends.add(filled)
        # The highest disc first, which keeps the most columns in play.
        for disc in sorted(each(_tops(filled) & last), key=lambda cell: -place(cell)[1]):
            if unwinds(other, last ^ disc):
                return True
        return False

    last, other = position.theirs, position.mine
    final = [disc for disc in each(_tops(position.filled) & last) if not fours(last ^ disc)]
    return not position.filled or any(unwinds(other, last ^ disc) for disc in final)


def _why_unreachable(red: Cells, yellow: Cells) -> str:
    if fours(red) and fours(yellow):
        return "both sides have four in a row, but the game ends at the first"
    for name, own, other in [("Red", red, yellow), ("Yellow", yellow, red)]:
        finishers = [disc for disc in each(_tops(red | yellow) & own) if not fours(own ^ disc)]
        if fours(own) and (own.bit_count() < other.bit_count() or not finishers):
            return f"a disc was played after {name} had four in a row"
    return "no game reaches this position, since the discs cannot have been dropped in turn"


def _error(cause: str) -> InputError:
    return InputError("board", cause)
