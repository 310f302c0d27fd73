"""Seeded random numbers that are the same on every platform and in every version of numpy."""

import numpy as np

from solvers.poker.engine.deck import Indices

_STEP = 0x9E3779B97F4A7C15
_MULTIPLIERS = (np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB))


class RandomNumbers:
    """SplitMix64. Its nth word is a hash of a counter, so many can be made at once."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def words(self, count: int) -> np.ndarray:
        words = np.arange(1, count + 1, dtype=np.uint64)
        words *= np.uint64(_STEP)
        words += np.uint64(self._state)
        self._state = (self._state + count * _STEP) % 2**64
        for shift, multiplier in zip((30, 27), _MULTIPLIERS, strict=True):
            words ^= words >> shift
            words *= multiplier
        words ^= words >> 31
        return words

    def below(self, limit: int | Indices, count: int) -> Indices:
        """Whole numbers under a limit, or each under its own. Limits are less than 2³¹."""
        halves = self.words((count + 1) // 2).view(np.uint32)[:count].astype(np.uint64)
        halves *= np.asarray(limit, np.uint64)
        return (halves >> 32).astype(np.intp)
