"""Keeps the guesses that make the most buckets of a small set of candidates, by a quick count.

Each candidate's replies to all guesses are stored as bit planes, so one machine word compares two
candidates under 64 guesses.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.tiles.game.arrays import Floats, Indices, Replies, evenly
from solvers.work import Progress, Work

MAX_MEMBERS = 48
"""The work grows with the square of the set, so a larger one is judged by a sample."""
_COLUMNS_AT_ONCE = 16


class GuessFilter:
    def __init__(self, planes: NDArray[np.uint64], guesses: int) -> None:
        self._planes = planes
        self._guesses = guesses

    @classmethod
    def of(cls, replies: Replies, length: int) -> Work["GuessFilter"]:
        guesses, candidates = replies.shape
        depth, words = (3**length - 1).bit_length(), -(-guesses // 64)
        planes = np.zeros((candidates, depth, words * 8), np.uint8)
        for start in range(0, candidates, _COLUMNS_AT_ONCE):
            yield Progress()
            columns = slice(start, start + _COLUMNS_AT_ONCE)
            by_candidate = np.ascontiguousarray(replies[:, columns].T)
            for bit in range(depth):
                byte = by_candidate.view(np.uint8)[:, bit // 8 :: replies.itemsize]
                packed = np.packbits(byte & np.uint8(1 << bit % 8), axis=1)
                planes[columns, bit, : packed.shape[1]] = packed
        return cls(planes.view(np.uint64), guesses)

    def work(self, members: int) -> int:
        """Roughly, the array elements that `leaders` touches."""
        sample = min(members, MAX_MEMBERS)
        return int(sample**2 * self._planes[0].size + (sample + 12) * self._guesses)

    def leaders(
        self, members: Indices, weights: Floats, among: Indices | None, size: int
    ) -> Indices:
        """The guesses with the most buckets, each bucket weighed by its heaviest member.

        The members come heaviest first.
        """
        if len(members) > MAX_MEMBERS:
            sample = evenly(len(members), MAX_MEMBERS)
            members, weights = members[sample], weights[sample]
        planes = self._planes[members]
        apart = np.empty((len(members) - 1, planes.shape[2]), np.uint64)
        for member in range(1, len(members)):
            differs = np.bitwise_or.reduce(planes[:member] ^ planes[member], axis=1)
            np.bitwise_and.reduce(differs, axis=0, out=apart[member - 1])

        # Points are scaled to fit a byte in sum, so that eight guesses are added at a time.
        points = 1 + weights[1:] * (256 - len(members)) // weights[1:].sum()
        lanes = np.unpackbits(apart.view(np.uint8), axis=1).view(np.uint64)
        lanes *= points.astype(np.uint64)[:, None]
        scores = lanes.sum(axis=0).view(np.uint8)[: self._guesses]
        if among is None:
            return _highest(scores, size)
        return among[_highest(scores[among], size)]


def _highest(scores: NDArray[np.uint8], size: int) -> Indices:
    """The places of the highest scores; of equal ones, the earliest."""
    at_least = np.bincount(scores, minlength=256)[::-1].cumsum()
    threshold = max(0, 255 - int(np.searchsorted(at_least, size)))
    places = np.flatnonzero(scores >= threshold)
    return places[np.argsort(~scores[places], kind="stable")[:size]]
