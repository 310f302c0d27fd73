"""Which move the search tries first: a weighted count of what each does, plus its recent record.

The weights were tuned, by coordinate descent, for the fewest nodes on close games of 13 to 16
discs. They affect speed only.
"""

from dataclasses import dataclass
from operator import itemgetter
from typing import TypeAlias

from solvers.connect4.board import BOARD, EVEN_ROWS, ODD_ROWS, WIDTH, Cells, each, place
from solvers.connect4.lines import LINES_THROUGH, THREATS_SHIFT, Lines

Move: TypeAlias = tuple[Cells, Lines, int]
"""The cell, and after a disc there: the mover's live lines and the table's key."""


@dataclass(frozen=True, slots=True)
class Weights:
    row: tuple[int, ...]
    off_center: tuple[int, ...]
    # For each line through the cell:
    extends: int
    extends_one: int
    blocks: int
    blocks_one: int
    blocks_two: int
    survives_follow_up: int
    # For each of the opponent's lines through the cell above:
    opens: int
    # For a move that has the trait:
    under_own_threat: int
    forcing_threat: int
    odd_threat: int
    even_threat: int
    stacked_threats: int


_WEIGHTS = (
    Weights(
        row=(0, 0, 0, 16, 8, 0),
        off_center=(6, 4, 2, 0),
        extends=3,
        extends_one=6,
        blocks=3,
        blocks_one=7,
        blocks_two=10,
        survives_follow_up=10,
        opens=-4,
        under_own_threat=-80,
        forcing_threat=70,
        odd_threat=50,
        even_threat=30,
        stacked_threats=60,
    ),
    Weights(
        row=(0, 0, -8, 0, -16, 0),
        off_center=(6, 4, 2, 0),
        extends=3,
        extends_one=6,
        blocks=3,
        blocks_one=3,
        blocks_two=6,
        survives_follow_up=18,
        opens=-4,
        under_own_threat=-20,
        forcing_threat=80,
        odd_threat=20,
        even_threat=50,
        stacked_threats=60,
    ),
)
_RECORD_LIMIT = 50
_RECORD_RATE = 1 / 8
_BY_PROMISE = itemgetter(0)


class MoveOrder:
    """The order of one player's moves."""

    def __init__(self, player: int) -> None:
        weights = _WEIGHTS[player]
        self._player = player
        self._weights = weights
        self._usual = {
            cell: weights.row[row] + weights.off_center[abs(column - WIDTH // 2)]
            for cell in each(BOARD)
            for column, row in [place(cell)]
        }
        self._lately: dict[Cells, float] = dict(self._usual)

    def learn(self, cell: Cells, failed: list[Move]) -> None:
        """A move succeeded after others, ranked above it, had failed."""
        for other, _, _ in failed:
            self._nudge(other, -_RECORD_LIMIT)
            self._nudge(cell, _RECORD_LIMIT)

    def _nudge(self, cell: Cells, towards: int) -> None:
        self._lately[cell] += _RECORD_RATE * (self._usual[cell] + towards - self._lately[cell])

    def ranked(
        self,
        moves: list[Move],
        empty: Cells,
        playable: Cells,
        mine: Lines,
        theirs: Lines,
        ones: Lines,
        twos: Lines,
    ) -> list[Move]:
        """The most promising first."""
        weights = self._weights
        my_ones, their_ones, their_twos = mine & ones, theirs & ones, theirs & twos
        my_threats = mine >> THREATS_SHIFT
        # The first player's lines that the second cannot stop just by answering on top.
        surviving = (theirs if self._player else mine) & ~LINES_THROUGH[
            (empty ^ playable) & EVEN_ROWS
        ]
        scored = []
        for move in moves:
            cell, extended, _ = move
            through, above = LINES_THROUGH[cell], cell << 1
            promise = (
                self._lately[cell]
                + weights.extends * (through & mine).bit_count()
                + weights.extends_one * (through & my_ones).bit_count()
                + weights.blocks * (through & theirs).bit_count()
                + weights.blocks_one * (through & their_ones).bit_count()
                + weights.blocks_two * (through & their_twos).bit_count()
                + weights.survives_follow_up * (through & surviving).bit_count()
                + weights.opens * (LINES_THROUGH[above] & theirs).bit_count()
            )
            if my_threats and my_threats & above:
                promise += weights.under_own_threat
            if extended != mine:
                threats = extended >> THREATS_SHIFT
                made = threats ^ my_threats
                if forcing := made & (playable | above):
                    promise += weights.forcing_threat * forcing.bit_count()
                if waiting := made ^ forcing:
                    promise += weights.odd_threat * (waiting & ODD_ROWS).bit_count()
                    promise += weights.even_threat * (waiting & EVEN_ROWS).bit_count()
                if made & (threats << 1 | threats >> 1):
                    promise += weights.stacked_threats
            scored.append((promise, move))
        scored.sort(key=_BY_PROMISE, reverse=True)
        return [move for _, move in scored]
