"""Judges guesses one turn ahead, to choose the few that are worth playing out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solvers.tiles.game.arrays import Floats, Indices, settled
from solvers.tiles.game.feedback import GuessTable
from solvers.tiles.game.position import Position
from solvers.tiles.search import partitions
from solvers.work import Progress, Work

_CELLS = 3_000_000
"""Pairs of a guess and a candidate that are judged in full."""
_FEWEST_GUESSES = 400


class FirstLook(NamedTuple):
    """One value a guess in each field."""

    words: Indices
    solves: Floats
    """The chance of solving a board now."""
    pins: Floats
    """The chance of leaving some board with one likely candidate, to solve next."""
    bits: Floats
    """Summed over the boards."""

    def score(self, worth_of_bits: float) -> Floats:
        """Roughly, the guesses saved."""
        return settled(self.solves + self.pins + worth_of_bits * self.bits)


def judge(boards: Sequence[Position], pool: Indices, shown: int) -> Work[FirstLook]:
    """The first look at the more promising guesses. Only the first `shown` boards can be pinned."""
    # Boards with no colours yet are all alike, and are measured once.
    keys = [board.candidates.tobytes() for board in boards]
    distinct = {key: replace(board, pool=pool) for key, board in zip(keys, boards, strict=True)}
    copies, visible = Counter(keys), Counter(keys[:shown])
    pool = yield from _promising(list(distinct.values()), pool)

    misses, unpinned, bits = np.ones(len(pool)), np.ones(len(pool)), np.zeros(len(pool))
    joined = replace(
        boards[0], pool=pool, candidates=np.concatenate([b.candidates for b in distinct.values()])
    )
    length, widest = joined.rules.length, max(len(board.candidates) for board in boards)
    chunks = partitions.chunks(np.arange(len(pool), dtype=np.intp), widest, length)
    for done, chunk in enumerate(chunks):
        replies, start = joined.replies(chunk), 0
        for key, board in distinct.items():
            yield Progress(done / len(chunks))
            own = replies[:, start : start + len(board.candidates)]
            start += len(board.candidates)
            wins, pins, entropy = partitions.prospects(own, board.weights, length)
            misses[chunk] *= (1 - wins) ** copies[key]
            unpinned[chunk] *= (1 - pins) ** visible[key]
            bits[chunk] += entropy * copies[key]
    return FirstLook(pool, settled(1 - misses), settled(1 - unpinned), settled(bits))


def _promising(boards: Sequence[Position], pool: Indices) -> Work[Indices]:
    """The guesses with the highest ceiling on information, and the likeliest answers."""
    size = max(_FEWEST_GUESSES, _CELLS // sum(len(board.candidates) + 24 for board in boards))
    if size >= len(pool):
        return pool
    ceiling, chance = np.zeros(len(pool)), np.zeros(len(pool))
    table = GuessTable(boards[0].rules.words.symbols[pool])
    for board in boards:
        sample = board.sampled(max(100, 1200 // len(boards)))
        ceiling += yield from sample.bits_ceiling(table)
        chance += board.chances
    keep = np.zeros(len(pool), np.bool_)
    keep[np.argsort(-settled(ceiling), kind="stable")[: size * 2 // 3]] = True
    likeliest = np.lexsort([-settled(ceiling), -settled(chance)])[: size // 3]
    keep[likeliest[chance[likeliest] > 0]] = True
    return pool[keep]
