"""Lists every way to give the players their hole cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solvers.poker.engine.deck import COMBO_BITS, Floats, Indices, card_set
from solvers.poker.engine.situation import Player, Situation

MAX_PAIRINGS = 2_000_000


class Deals(NamedTuple):
    combos: Indices
    """A row for each player, and a column for each deal."""
    weights: Floats


def every_deal(players: Sequence[Player], most: int) -> Deals | None:
    """None if there are too many."""
    order = sorted(range(len(players)), key=lambda seat: len(players[seat].combos))
    combos, weights = np.zeros((0, 1), np.intp), np.ones(1)
    used = np.zeros(1, np.uint64)
    for player in (players[seat] for seat in order):
        if len(used) * len(player.combos) > MAX_PAIRINGS:
            return None
        bits = COMBO_BITS[player.combos]
        is_free = used[:, None] & bits == 0
        if np.count_nonzero(is_free) > most:
            return None
        deals, picks = np.nonzero(is_free)
        combos = np.vstack([combos[:, deals], player.combos[picks]])
        weights = weights[deals] * player.weights[picks]
        used = used[deals] | bits[picks]
    return Deals(combos[np.argsort(order)], weights)


def distinct_deals(deals: Deals, situation: Situation) -> list[tuple[Indices, float]]:
    """One deal for all those that differ only in the names of the suits, with their weight."""
    fixed = np.array([card_set(situation.board), card_set(situation.dead)], np.uint64)
    sets = np.vstack([fixed[:, None].repeat(len(deals.weights), axis=1), COMBO_BITS[deals.combos]])
    by_suit = [(sets.T >> 13 * suit & 0x1FFF).tolist() for suit in range(4)]
    found: dict[object, tuple[Indices, float]] = {}
    for combos, weight, *suits in zip(
        deals.combos.T, deals.weights.tolist(), *by_suit, strict=True
    ):
        shape = tuple(sorted(map(tuple, suits)))
        first, earlier = found.get(shape, (combos, 0.0))
        found[shape] = first, earlier + weight
    return list(found.values())
