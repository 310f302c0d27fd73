"""The board as bits. A set of cells is one integer; the spare bit above a column stays clear.

|  5 12 19 26 33 40 47    row 6
|  4 11 18 25 32 39 46
|  3 10 17 24 31 38 45
|  2  9 16 23 30 37 44
|  1  8 15 22 29 36 43
|  0  7 14 21 28 35 42    row 1

Columns count from 0 in the code and from 1 in requests and answers.

A score is for the side to move: 0 for a draw, otherwise ±(22 − the winner's discs at the end).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

Cells: TypeAlias = int

WIDTH, HEIGHT = 7, 6
SIZE = WIDTH * HEIGHT
STRIDE = HEIGHT + 1
DIRECTIONS = (1, STRIDE, STRIDE - 1, STRIDE + 1)
SCORE_BASE = SIZE // 2 + 1

BOTTOM = sum(1 << STRIDE * column for column in range(WIDTH))
BOARD = BOTTOM * 0b111111
ODD_ROWS = BOTTOM * 0b010101
EVEN_ROWS = BOTTOM * 0b101010
COLUMNS = tuple(0b111111 << STRIDE * column for column in range(WIDTH))
CENTER_FIRST = (3, 2, 4, 1, 5, 0, 6)


def each(members: int) -> Iterator[int]:
    """The set bits one at a time, lowest first."""
    while members:
        lowest = members & -members
        yield lowest
        members ^= lowest


def place(cell: Cells) -> tuple[int, int]:
    """The column and the row of one cell, from 0."""
    return divmod(cell.bit_length() - 1, STRIDE)


def fours(discs: Cells) -> Cells:
    """The discs that are part of four in a row."""
    found = 0
    for step in DIRECTIONS:
        pairs = discs & discs >> step
        starts = pairs & pairs >> 2 * step
        found |= starts | starts << step | starts << 2 * step | starts << 3 * step
    return found


def completions(discs: Cells) -> Cells:
    """The cells, empty or not, that would give these discs four in a row."""
    found = 0
    for step in DIRECTIONS:
        two_before = discs << step & discs << 2 * step
        two_after = discs >> step & discs >> 2 * step
        found |= two_before & (discs << 3 * step | discs >> step)
        found |= two_after & (discs >> 3 * step | discs << step)
    return found & BOARD


def win_score(discs: int) -> int:
    """The score of winning with the next disc, on a board that holds this many."""
    return (SIZE + 1 - discs) // 2


@dataclass(frozen=True, slots=True)
class Position:
    mine: Cells = 0
    """The discs of the side to move."""
    theirs: Cells = 0

    @property
    def filled(self) -> Cells:
        return self.mine | self.theirs

    @property
    def discs(self) -> int:
        return self.filled.bit_count()

    @property
    def playable(self) -> Cells:
        return (self.filled + BOTTOM) & BOARD

    @property
    def my_threats(self) -> Cells:
        """The empty cells in which the side to move would have four in a row."""
        return completions(self.mine) & ~self.filled

    @property
    def their_threats(self) -> Cells:
        return completions(self.theirs) & ~self.filled

    @property
    def is_lost(self) -> bool:
        """Whether the last move made four in a row."""
        return bool(fours(self.theirs))

    @property
    def is_over(self) -> bool:
        return self.is_lost or self.filled == BOARD

    def columns(self, cells: Cells = BOARD) -> list[int]:
        """The columns in which a disc would land on one of these cells, the centre first."""
        landings = self.playable & cells
        return [column for column in CENTER_FIRST if landings & COLUMNS[column]]

    def blocks_first(self) -> list[int]:
        """The open columns. Among equals a player expects a block, even a futile one."""
        return list(dict.fromkeys(self.columns(self.their_threats) + self.columns()))

    def play(self, column: int) -> "Position":
        return Position(self.theirs, self.mine | self.playable & COLUMNS[column])

    def plain_score(self) -> int | None:
        """The score, if the game is over or the side to move wins at once."""
        if self.is_lost:
            return -win_score(self.discs - 1)
        if self.my_threats & self.playable:
            return win_score(self.discs)
        return 0 if self.filled == BOARD else None

    def distance(self, score: int) -> int | None:
        """How many more discs the winner plays in a game with this score."""
        winner = self.mine if score > 0 else self.theirs
        return SCORE_BASE - abs(score) - winner.bit_count() if score else None
