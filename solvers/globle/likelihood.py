"""How likely a reading is, given the distance in our table.

Scores are logarithms of likelihoods in whole thousandths, so that every platform adds them alike.
No reading scores as impossible: the game's map is not quite ours, and players mistype.
"""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np

from solvers.globle.world import ADJACENT, DIRECTIONS, Floats, Ints

PER_NAT = 1000
REACH_KM = 2000
"""All errors beyond this score alike."""
TAPER_KM = 60
"""Errors follow Cauchy's curve up to about here, and fall off faster beyond."""
MISTYPED = 1e-5
"""The likelihood of a wild number, relative to an exact one."""
MISTAPPED = 1e-3

Km: TypeAlias = Ints | int


def _score(likelihood: Floats) -> Ints:
    scores: Ints = np.rint(np.log(likelihood) * PER_NAT).astype(np.int32)
    return scores


_BY_TURN = _score(np.array([1, 0.01, *[MISTAPPED] * 5, 0.01], np.float64))
MISTAP_SCORE = int(_BY_TURN.min())


@dataclass(frozen=True, eq=False)
class ErrorModel:
    """Tables by error, from −REACH_KM to REACH_KM."""

    density: Ints
    tail: Ints
    cumulative: Floats

    def equal(self, km: Km, reading: Km) -> Ints:
        return self.density[_slot(reading, km)]

    def at_least(self, km: Km, bound: Km) -> Ints:
        return self.tail[_slot(km, bound)]

    def errors(self, quantiles: Floats) -> Ints:
        return np.searchsorted(self.cumulative, quantiles).astype(np.int32) - np.int32(REACH_KM)


def _slot(km: Km, other: Km) -> Ints:
    slots: Ints = np.minimum(np.maximum(km - (other - REACH_KM), 0), 2 * REACH_KM)
    return slots


def adjacency(km: Ints, adjacent: bool) -> Ints:
    scores: Ints = ((km == ADJACENT) != adjacent) * np.int32(MISTAP_SCORE)
    return scores


def heading(directions: Ints, shown: Ints | int) -> Ints:
    return _BY_TURN[(directions - shown) % len(DIRECTIONS)]


@cache
def error_model(typical_km: tuple[float, float]) -> ErrorModel:
    errors = np.arange(-REACH_KM, REACH_KM + 1, dtype=np.float64)
    scales = np.where(errors < 0, *typical_km)
    curve = 1 / (1 + (errors / scales) ** 2) / (1 + (errors / TAPER_KM) ** 2)
    cumulative = np.cumsum(curve) / curve.sum()
    # A comparison has an error on each side, so it leans neither way.
    tail = np.cumsum(curve + curve[::-1]) / (2 * curve.sum())
    return ErrorModel(_score(curve + MISTYPED), _score(tail + MISTAPPED), cumulative)
