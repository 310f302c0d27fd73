"""Estimates the guesses still needed after each possible guess, by playing the games out.

A trial hides one plausible place and gives its readings an error. After the guess on trial, it
plays the most probable place until that is right. All the trials of a guess run as one array.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solvers.globle.clues import Position
from solvers.globle.evidence import RULED_OUT, Evidence
from solvers.globle.likelihood import adjacency, error_model, heading
from solvers.globle.world import ADJACENT, Ints
from solvers.work import Progress, Work

ROUGH_TRIALS = 4
FINE_TRIALS = 48
"""For each plausible place."""
SHORTLIST = 16
PLAUSIBLE = 1e-3
"""Of the best place's probability."""
MOST_PLACES = 48
"""Once there is a distance, only clues that fit nothing leave more, and their trials are long."""
GOLDEN_RATIO = 0.6180339887


@dataclass(frozen=True)
class Suggestion:
    place: int
    expected_guesses: float
    """This guess included."""


def rough_ranking(position: Position, evidence: Evidence) -> Work[list[Suggestion]]:
    return _rank(position, evidence, evidence.ranking, ROUGH_TRIALS)


def refined(
    position: Position, evidence: Evidence, rough: Sequence[Suggestion]
) -> Work[list[Suggestion]]:
    shortlist = [suggestion.place for suggestion in rough[:SHORTLIST]]
    best = yield from _rank(position, evidence, shortlist, FINE_TRIALS)
    return [*best, *rough[SHORTLIST:]]


def _rank(
    position: Position, evidence: Evidence, guesses: Sequence[int], repeats: int
) -> Work[list[Suggestion]]:
    if position.world.directions is not None:
        repeats //= 4  # Worldle's readings have hardly any error to sample.
    trials = Trials(position, evidence, repeats)
    suggestions = []
    for done, guess in enumerate(guesses):
        yield Progress(done / len(guesses))
        suggestions.append(Suggestion(guess, round(trials.expected_guesses(guess), 9)))
    return sorted(suggestions, key=lambda s: (s.expected_guesses, -evidence.scores[s.place]))


class Trials:
    """Arrays have a row for each trial and a column for each plausible place."""

    def __init__(self, position: Position, evidence: Evidence, repeats: int) -> None:
        world = position.world
        places = np.flatnonzero(evidence.odds >= evidence.odds.max() * PLAUSIBLE)
        if position.closest_km is not None:
            places = places[np.argsort(-evidence.scores[places], kind="stable")[:MOST_PLACES]]
        self._places = places
        self._labels = position.labels
        self._model = error_model(world.typical_error_km)
        self._roughness = world.roughness
        self._km = np.ascontiguousarray(world.km[:, places])
        self._directions = None if world.directions is None else world.directions[:, places]
        self._scores = evidence.scores[places]
        self._closest, self._previous = evidence.closest[places], evidence.previous[places]
        self._hidden = np.repeat(np.arange(len(places), dtype=np.int32), repeats)
        self._weights = evidence.odds[places][self._hidden]
        self._weights /= self._weights.sum()
        # Each place's trials spread evenly over the errors, so few are needed and none is random.
        offsets = (self._hidden * GOLDEN_RATIO + 0.5) % 1
        self._quantiles = (np.arange(len(offsets), dtype=np.int32) % repeats + offsets) / repeats

    def expected_guesses(self, first: int) -> float:
        hidden, weights, quantiles = self._hidden, self._weights, self._quantiles
        shape = (len(hidden), len(self._places))
        scores, previous = (np.broadcast_to(row, shape) for row in (self._scores, self._previous))
        closest = self._closest[hidden]
        guesses = np.full(len(hidden), first, np.int32)
        total = 1.0
        while (playing := guesses != self._places[hidden]).any():
            hidden, weights, quantiles, guesses, scores, previous, closest = (
                rows[playing]
                for rows in (hidden, weights, quantiles, guesses, scores, previous, closest)
            )
            total += float(weights.sum())
            km = self._km[guesses]
            errors = self._model.errors(quantiles) * self._roughness[guesses]
            readings = self._readings(self._km[guesses, hidden], np.rint(errors).astype(np.int32))
            gains = self._model.equal(km, readings[:, None])
            if not self._labels:
                unseen = (readings >= closest) & (readings != ADJACENT)
                gains[unseen] = self._without_number(
                    km[unseen], previous[unseen], closest[unseen], hidden[unseen]
                )
            if self._directions is not None:
                shown = self._directions[guesses, hidden]
                gains += heading(self._directions[guesses], shown[:, None])
            scores = scores + gains
            scores[guesses[:, None] == self._places] = RULED_OUT
            guesses = self._places[scores.argmax(axis=1)].astype(np.int32)
            previous, closest = km, np.minimum(closest, readings)
            quantiles = (quantiles + GOLDEN_RATIO) % 1
        return total

    @staticmethod
    def _readings(km: Ints, errors: Ints) -> Ints:
        return np.where(km == ADJACENT, km, np.maximum(km + errors, 0))

    def _without_number(self, km: Ints, previous: Ints, closest: Ints, hidden: Ints) -> Ints:
        """The scores from "no closer", with "warmer" or "cooler"."""
        nearer = previous - km
        is_warmer = nearer[np.arange(len(hidden), dtype=np.int32), hidden] > 0
        margins = np.minimum(km - closest[:, None], np.where(is_warmer[:, None], nearer, -nearer))
        return self._model.at_least(margins, 0) + adjacency(km, False)
