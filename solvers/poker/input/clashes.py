"""Whether every player can be dealt a hand of their range at once.

Dealing greedily nearly always shows that they can. Showing that they cannot is a rainbow-matching
problem, on which a search can run for hours (five players who each need an ace, and five others),
so that is left to algebra, which takes at most 1,024 small eliminations.
"""

from collections.abc import Sequence

import numpy as np

from solvers.poker.engine.deck import COMBO_BITS, HIGH, LOW, Indices
from solvers.poker.engine.random_numbers import RandomNumbers

PRIME = 2**28 - 57
"""Small enough that a sum of 52 products fits in 64 bits."""
GREEDY_TRIES = 12


def clashing_seats(ranges: Sequence[Indices]) -> list[int]:
    """Seats that cannot all be dealt, none of them needlessly listed; empty if all can be."""
    if can_deal(ranges):
        return []
    seats = list(range(len(ranges)))
    for seat in sorted(seats, key=lambda seat: (len(ranges[seat]), seat), reverse=True):
        others = [other for other in seats if other != seat]
        if not can_deal([ranges[other] for other in others]):
            seats = others
    return seats


def can_deal(ranges: Sequence[Indices]) -> bool:
    narrowest_first = sorted(ranges, key=len)
    chance = RandomNumbers(0)
    dealt = any(_deals_greedily(narrowest_first, chance) for _ in range(GREEDY_TRIES))
    return dealt or has_rainbow_matching(ranges)


def _deals_greedily(ranges: Sequence[Indices], chance: RandomNumbers) -> bool:
    used = np.uint64(0)
    for combos in ranges:
        free = combos[COMBO_BITS[combos] & used == 0]
        if not len(free):
            return False
        used |= COMBO_BITS[free[chance.below(len(free), 1)[0]]]
    return True


def has_rainbow_matching(ranges: Sequence[Indices]) -> bool:
    """Give each card a random vector, and each range a random sum of its combos' wedge products.

    In the wedge product of all the ranges, any term that uses a card twice vanishes, so it is zero
    just when no deal exists (bar a fluke, about once in 10,000 at worst). Inclusion–exclusion over
    the subsets of ranges gives that product from Pfaffians.
    """
    chance, size = RandomNumbers(1), 2 * len(ranges)
    vectors = chance.below(PRIME, 52 * size).astype(np.int64).reshape(52, size)
    sums, signs = np.zeros((1, size, size), np.int64), [1]
    for combos in ranges:
        pairs = np.zeros((52, 52), np.int64)
        pairs[HIGH[combos], LOW[combos]] = chance.below(PRIME, len(combos))
        form = vectors.T @ ((pairs - pairs.T) @ vectors % PRIME)
        sums = np.concatenate([sums, (sums + form) % PRIME])
        signs += [-sign for sign in signs]
    return (
        sum(sign * value for sign, value in zip(signs, _pfaffians(sums), strict=True)) % PRIME > 0
    )


def _pfaffians(matrices: np.ndarray) -> list[int]:
    """The matrices are in general position, so a zero pivot means a zero Pfaffian."""
    products = np.ones(len(matrices), np.int64)
    while matrices.shape[1]:
        pivots = matrices[:, 0, 1]
        products = products * pivots % PRIME
        inverses = np.array([_inverse(pivot) for pivot in pivots.tolist()], np.int64)
        first, second = matrices[:, 0, 2:] * inverses[:, None] % PRIME, matrices[:, 1, 2:]
        outer = second[:, :, None] * first[:, None, :]
        matrices = (matrices[:, 2:, 2:] + outer - outer.transpose(0, 2, 1)) % PRIME
    return [int(product) for product in products]


def _inverse(pivot: int) -> int:
    return pow(pivot, -1, PRIME) if pivot else 0
