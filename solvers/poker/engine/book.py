"""Heads-up play before the flop, worked out in advance by data/recipes/poker.py."""

import json
from functools import cache
from itertools import permutations
from math import comb
from typing import NamedTuple

import numpy as np

from solvers import datafiles
from solvers.poker.engine.deck import (
    COMBO_BITS,
    COMBO_OF,
    COMBOS_OF,
    HAND_OF,
    HIGH,
    LOW,
    Floats,
    Indices,
)

STARTING_HANDS = "poker/starting_hands.json"
MATCHUPS = "poker/matchups.bin.gz"
BOARDS = comb(48, 5)


class StartingHand(NamedTuple):
    """The showdowns of one combo against every other, on every board."""

    wins: int
    losses: int
    ties: int
    classes: list[int]
    opposing_classes: list[int]

    @property
    def equity(self) -> float:
        return (self.wins + self.ties / 2) / (self.wins + self.losses + self.ties)


@cache
def starting_hands() -> dict[str, StartingHand]:
    """By name, best first."""
    rows = json.loads(datafiles.read(STARTING_HANDS))
    return {name: StartingHand(*row) for name, row in rows.items()}


class Symmetry(NamedTuple):
    """Renaming the suits changes nothing, so each starting hand needs only one model combo."""

    models: Indices
    """By starting hand."""
    renamed: Indices
    """By one of the 24 renamings, and a combo."""
    to_model: Indices
    """By combo: a renaming that makes it its hand's model."""
    is_distinct: np.ndarray
    """By starting hand and opposing combo: whether this is the first of the matchups like it."""
    places: Indices
    """Likewise: which distinct matchup it is like, counting from 1; 0 if they share a card."""

    def place(self, combos: Indices, opposing: Indices) -> Indices:
        return self.places[HAND_OF[combos], self.renamed[self.to_model[combos], opposing]]


@cache
def symmetry() -> Symmetry:
    suits = np.array(list(permutations(range(4))), np.intp)
    renamed = COMBO_OF[HIGH // 4 * 4 + suits[:, HIGH % 4], LOW // 4 * 4 + suits[:, LOW % 4]]
    models = np.array([combos[0] for combos in COMBOS_OF.values()], np.intp)
    firsts = np.array([renamed[renamed[:, model] == model].min(axis=0) for model in models])
    is_apart = COMBO_BITS[models, None] & COMBO_BITS == 0
    is_distinct = is_apart & (firsts == np.arange(len(HIGH)))
    counted = is_distinct.cumsum(dtype=np.intp).reshape(is_distinct.shape)
    places = np.take_along_axis(counted, firsts, axis=1) * is_apart
    return Symmetry(models, renamed, renamed.argmin(axis=0), is_distinct, places)


@cache
def _wins() -> Floats:
    # The file holds every low byte, then every middle byte, then every high one: it packs better.
    low, middle, high = np.frombuffer(datafiles.read(MATCHUPS), np.uint8).reshape(3, -1)
    return np.concatenate([[0.0], low + 256.0 * middle + 65_536.0 * high])


def wins(combos: Indices, opposing: Indices) -> Floats:
    """On how many boards each combo wins outright; 0 if the two share a card. They broadcast."""
    return _wins()[symmetry().place(combos, opposing)]
