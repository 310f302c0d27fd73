"""Every board for known hands, in groups of boards that play alike.

Boards with the same ranks play alike unless someone makes a flush. So they are counted by ranks,
and those with enough cards of a suit are taken out and counted by which cards those are. That
turns 1,712,304 boards into some 30,000 groups.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from solvers.poker.engine.deck import COMBOS, FULL_BOARD, Card, Floats, Indices
from solvers.poker.engine.evaluator import PATTERNS, Boards, base_13, strengths_on, tables
from solvers.poker.engine.tally import Tally, sum_by


def add_every_board(
    tally: Tally, combos: Indices, board: Sequence[Card], dead: Sequence[Card], weight: float = 1
) -> None:
    """Count each way to finish the board, when each player holds one of the combos."""
    holes = COMBOS[combos]
    is_left = np.ones(52, bool)
    is_left[[*board, *dead, *holes.flat]] = False
    by_rank = is_left.reshape(13, 4)
    missing = FULL_BOARD - len(board)
    dealt = sum(card // 4 * 13 ** (missing + place) for place, card in enumerate(board))

    numbers, ways = _draws(by_rank.sum(axis=1), missing)
    plain = sum_by(_pattern(dealt + numbers), ways, PATTERNS)
    groups = []
    for suit in range(4):
        shown = [card // 4 for card in board if card % 4 == suit]
        needed = 5 - len(shown) - int((holes % 4 == suit).sum(axis=1).max())
        for numbers, bits, ways in _suited_draws(by_rank, suit, max(needed, 0), missing):
            suited = bits | sum(1 << rank for rank in shown)
            groups.append((_pattern(dealt + numbers), np.full_like(bits, suit), suited, ways))
            plain -= sum_by(groups[-1][0], ways, PATTERNS)
    patterns = np.flatnonzero(plain)
    groups.append((patterns, np.zeros_like(patterns), np.zeros_like(patterns), plain[patterns]))

    *boards, counts = (np.concatenate(column) for column in zip(*groups, strict=True))
    tally.add(strengths_on(Boards(*boards), combos[:, None]), counts * weight)


def _pattern(numbers: Indices) -> Indices:
    return tables().pattern[numbers].astype(np.intp)


def _suited_draws(
    is_left: np.ndarray, suit: int, fewest: int, size: int
) -> Iterator[tuple[Indices, Indices, Floats]]:
    """Draws with at least so many of a suit: their ranks, the suited ones as bits, and the ways."""
    gone = sum(1 << rank for rank in range(13) if not is_left[rank, suit])
    others_left = is_left.sum(axis=1) - is_left[:, suit]
    for count in range(fewest, size + 1):
        numbers, bits = _subsets(count)
        is_possible = bits & gone == 0
        numbers, bits = numbers[is_possible], bits[is_possible]
        others, ways = _draws(others_left, size - count)
        yield (
            (numbers[:, None] + others * 13**count).ravel(),
            bits.repeat(len(others)),
            np.tile(ways, len(bits)),
        )


def _draws(left: Indices, size: int) -> tuple[Indices, Floats]:
    """The multisets of ranks that can be drawn, given how many of each are left, and the ways."""
    numbers, copies, orders = _multisets(size)
    choices = np.maximum(left[:, None] - np.arange(FULL_BOARD, dtype=np.float64), 0).ravel()
    ways = choices[copies].prod(axis=0) / orders
    is_possible = ways > 0
    return numbers[is_possible], ways[is_possible]


@cache
def _multisets(size: int) -> tuple[Indices, Indices, Floats]:
    """Each as a number in base 13; its cards as 5 × rank + earlier copies; and the ways to order
    its copies."""
    ranks = np.array(list(combinations_with_replacement(range(13), size)), np.intp).T.copy()
    earlier = np.zeros_like(ranks)
    for place in range(1, size):
        earlier[place] = (ranks[:place] == ranks[place]).sum(axis=0)
    return base_13(ranks), FULL_BOARD * ranks + earlier, (earlier + 1.0).prod(axis=0)


@cache
def _subsets(size: int) -> tuple[Indices, Indices]:
    """Each set of different ranks, as a number in base 13 and as bits."""
    ranks = np.array(list(combinations(range(13), size)), np.intp).T
    return base_13(ranks), (1 << ranks).sum(axis=0, dtype=np.intp)
