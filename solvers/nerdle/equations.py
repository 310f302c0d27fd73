"""Loads the answers of each size, in the formats that data/recipes/nerdle.py describes."""

from functools import cache

import numpy as np

from solvers import datafiles
from solvers.tiles.game.arrays import Indices
from solvers.tiles.game.lexicon import Lexicon

MAXI = 10
CLASS_DIGITS = 5


@cache
def load(length: int) -> tuple[Lexicon, Indices | None]:
    """The equations, and each one's commutative class. Maxi's classes are worked out as needed."""
    if length == MAXI:
        columns = np.frombuffer(datafiles.read("nerdle/maxi.bin.gz"), np.uint8).reshape(MAXI, -1)
        return Lexicon(columns.T), None
    content = datafiles.read(f"nerdle/equations-{length}.txt.gz")
    lines = np.frombuffer(content, np.uint8).reshape(-1, length + CLASS_DIGITS + 2)
    digits = lines[:, length + 1 : -1].astype(np.intp) - ord("0")
    offsets = digits @ 10 ** np.arange(CLASS_DIGITS - 1, -1, -1, dtype=np.intp)
    return Lexicon(lines[:, :length]), np.arange(len(lines), dtype=np.intp) - offsets
