"""Cards, the 1,326 combos of two cards, and the 169 starting hands that they fall into."""

from collections.abc import Iterable
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.cards import RANKS, SUITS

Card: TypeAlias = int
"""4 × rank + suit, where a two has rank 0 and an ace 12."""
Indices: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float64]
CardSets: TypeAlias = NDArray[np.uint64]
"""A bit for each card: 13 × suit + rank."""

ACE = 12
FLOP, FULL_BOARD = 3, 5
CARD_NAMES = [rank + suit for rank in RANKS for suit in SUITS]
CARD_BITS: CardSets = np.array([1 << (13 * (c % 4) + c // 4) for c in range(52)], np.uint64)

COMBOS: Indices = np.array([(high, low) for low, high in combinations(range(52), 2)], np.intp)
HIGH, LOW = COMBOS.T.copy()
COMBO_BITS: CardSets = CARD_BITS[HIGH] | CARD_BITS[LOW]
COMBO_OF: Indices = np.zeros((52, 52), np.intp)
COMBO_OF[HIGH, LOW] = COMBO_OF[LOW, HIGH] = np.arange(len(COMBOS))


def hand_name(high: int, low: int, suited: bool) -> str:
    """`AA`, `AKs` or `AKo`."""
    ranks = RANKS[high] + RANKS[low]
    if high == low:
        return ranks
    return ranks + ("s" if suited else "o")


HAND_NAMES = [
    hand_name(max(row, column), min(row, column), row > column)
    for row in range(ACE, -1, -1)
    for column in range(ACE, -1, -1)
]
"""The usual 13 × 13 grid, row by row: aces first, and suited hands above the diagonal."""
HAND_OF: Indices = np.where(
    HIGH % 4 == LOW % 4,
    13 * (ACE - HIGH // 4) + ACE - LOW // 4,
    13 * (ACE - LOW // 4) + ACE - HIGH // 4,
)
COMBOS_OF: dict[str, Indices] = {
    name: np.flatnonzero(hand == HAND_OF) for hand, name in enumerate(HAND_NAMES)
}


def card_set(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(np.bitwise_or.reduce(CARD_BITS[np.array(list(cards), np.intp)]))


def cards_left(gone: Iterable[Card]) -> Indices:
    return np.flatnonzero(CARD_BITS & card_set(gone) == 0)


def cards_of(combo: int) -> tuple[Card, Card]:
    return int(HIGH[combo]), int(LOW[combo])


def names(cards: Iterable[Card]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]
