"""Turns the length of the playouts into what following the advice takes.

The playouts only ever guess possible answers, which is slower than real play early in a game.
The constants were fitted to the solver's own games, and the benchmark checks them on others.
"""

import math
from collections.abc import Sequence

import numpy as np

from solvers.tiles.game.arrays import Indices
from solvers.tiles.game.position import Position
from solvers.tiles.game.table import Table
from solvers.tiles.search.lookahead import likely_core

_TRUE_UP_TO = 2.0
"""Playouts that waste no more guesses than this on average are as good as real play."""
_SHARE_BEYOND, _SHARE_BEYOND_IN_SEQUENCE = 0.47, 0.7
_SAMPLING_ON_TWO_BOARDS, _SAMPLING = 0.09, 0.12
"""Playouts among half of the candidates waste too few guesses, by this share."""


def correction(table: Table, cores: Sequence[Position], mean: float) -> float:
    """What to add to a mean of playouts among the open boards' `cores`."""
    boards = table.open_boards
    share = _SHARE_BEYOND_IN_SEQUENCE if table.setup.sequence else _SHARE_BEYOND
    halvings = sum(
        math.log2(max(1, len(likely_core(board.position).candidates) / len(core.candidates)))
        for board, core in zip(boards, cores, strict=True)
    )
    wasted = max(0, mean - len(boards))
    sampling = _SAMPLING if len(boards) > 2 else _SAMPLING_ON_TWO_BOARDS
    too_short = sampling * wasted * halvings / len(boards)
    too_long = (1 - share) * max(0, wasted - _TRUE_UP_TO)
    return round(too_short - too_long, 9)


def chance_of_losing(table: Table, lengths: Indices, shift: float) -> float:
    """Real play gains most in the games that the playouts drag out, so its lengths vary less."""
    mean = float(lengths.mean())
    spread = 1 + 2 * min(0, shift) / max(_TRUE_UP_TO, mean - len(table.open_boards))
    # An overrun of part of a guess stands for that share of such games.
    overruns = mean + shift + (lengths - mean) * max(spread, _SHARE_BEYOND) - table.turns_left
    return round(float(np.clip(overruns, 0, 1).mean()), 9)
