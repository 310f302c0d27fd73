"""The transposition table. It holds proven bounds only, so it can change no answer.

Two positions are the same game if they have the same empty cells and the same live lines, however
the other discs are coloured. A key is those three sets side by side.
"""

from solvers.connect4.board import BOARD, SCORE_BASE, SIZE, each
from solvers.connect4.lines import LINES_THROUGH, THREATS_SHIFT, LineState

MAX_ENTRIES = 800_000

_LINES_BITS = THREATS_SHIFT + BOARD.bit_length()
LINES_SHIFT = (BOARD.bit_length(), BOARD.bit_length() + _LINES_BITS)
"""By player: where a key holds that player's live lines."""
_KEY_BITS = (1 << LINES_SHIFT[1] + _LINES_BITS) - 1
_SCORES = range(-SCORE_BASE, SCORE_BASE + 1)

KEPT_BY_MOVE = tuple(
    {cell: _KEY_BITS ^ (cell | LINES_THROUGH[cell] << shift) for cell in each(BOARD)}
    for shift in reversed(LINES_SHIFT)
)
"""By player and cell: the bits of a key that survive that move."""

BOUNDS = {low: {high: (low, high) for high in _SCORES} for low in _SCORES}
"""Entries share these pairs to save memory."""


def key_of(state: LineState, player: int) -> int:
    return state.empty | state.mine << LINES_SHIFT[player] | state.theirs << LINES_SHIFT[1 - player]


class Table:
    def __init__(self, max_entries: int = MAX_ENTRIES) -> None:
        self._max_entries = max_entries
        self.layers: list[dict[int, tuple[int, int]]] = [{} for _ in range(SIZE + 1)]
        """By number of discs: the lowest and the highest score that each key can have."""

    def trim(self) -> None:
        """The fullest layer lies deep in the search, where entries are cheap to prove again."""
        while sum(map(len, self.layers)) > self._max_entries:
            max(self.layers, key=len).clear()
