"""Measures how guesses split the candidates into buckets, one bucket a reply."""

from typing import NamedTuple

import numpy as np

from solvers.tiles.game.arrays import Floats, Indices, Replies, settled
from solvers.tiles.game.feedback import winning_code

CHUNK_CELLS = 1 << 17
"""Guess-answer pairs handled between two pauses: a few milliseconds in a browser."""
CHUNK_BINS = 1 << 21


class Split(NamedTuple):
    """One value a guess in each field."""

    bits: Floats
    expected_remaining: Floats
    worst_case: Indices
    buckets: Indices

    def scaled(self, factor: float) -> "Split":
        """The sizes to expect among so many times the candidates that were measured."""
        worst_case = np.rint(self.worst_case * factor).astype(np.intp)
        return self._replace(
            expected_remaining=self.expected_remaining * factor, worst_case=worst_case
        )


def chunks(guesses: Indices, answers: int, length: int) -> list[Indices]:
    """The guesses in pieces small enough to measure at once."""
    size = max(1, min(CHUNK_CELLS // max(1, answers), CHUNK_BINS // 3**length))
    return [guesses[start : start + size] for start in range(0, len(guesses), size)]


def bucket_labels(replies: Replies, length: int) -> tuple[Indices, int]:
    """A label for each cell, and a width: row r's buckets have labels in r·width + [0, width)."""
    rows, answers = replies.shape
    space = 3**length
    offsets = np.arange(0, rows * space, space, dtype=np.intp)[:, None]
    labels: Indices = np.add(replies, offsets, dtype=np.intp).ravel()
    if answers * 6 > space:
        return labels, space
    # Most replies cannot occur, so name each bucket after one of its own cells instead.
    cell_of = np.empty(rows * space, np.intp)
    cell_of[labels] = np.arange(rows * answers, dtype=np.intp)
    return cell_of[labels], answers


def _masses(labels: Indices, width: int, weights: Floats) -> Floats:
    rows = len(labels) // len(weights)
    masses = np.bincount(labels, np.tile(weights, rows), rows * width)
    return masses.astype(np.float64, copy=False).reshape(rows, width)


def _entropy(masses: Floats) -> Floats:
    filled = np.flatnonzero(masses > 0)
    shares = masses.ravel()[filled]
    starts = np.searchsorted(filled, np.arange(0, masses.size, masses.shape[1], dtype=np.intp))
    return settled(-np.add.reduceat(shares * np.log2(shares), starts))


def bits(replies: Replies, weights: Floats, length: int) -> Floats:
    """The entropy of each row's reply. The weights sum to 1."""
    return _entropy(_masses(*bucket_labels(replies, length), weights))


def split(replies: Replies, weights: Floats, length: int) -> Split:
    """Everything that is shown about each row's buckets."""
    labels, width = bucket_labels(replies, length)
    masses = _masses(labels, width, weights)
    sizes = np.bincount(labels, minlength=masses.size).reshape(masses.shape)
    return Split(
        bits=_entropy(masses),
        expected_remaining=settled((masses * sizes).sum(axis=1)),
        worst_case=sizes.max(axis=1),
        buckets=np.count_nonzero(sizes, axis=1),
    )


# A rule of thumb: a bucket as large as m equally likely words costs each of them
# about this many guesses times (√m − 1) more than its floor.
_CROWDING = 0.085


class Outlook(NamedTuple):
    """One value a guess in each field, all in units of weight."""

    wins_now: Floats
    wins_by_next: Floats
    """If the next guess is the heaviest word of each bucket."""
    crowding: Floats
    """An estimate of the guesses that large buckets will cost beyond that."""


def outlook(
    replies: Replies, weights: Floats, length: int, twins: Indices | None = None
) -> Outlook:
    """What each row promises. The weights are whole numbers.

    `twins` holds, in both orders, the pairs of columns that one guess wins together.
    """
    winnable = None
    if twins is not None and len(twins):
        first, second = twins.T
        rows, pairs = np.nonzero(replies[:, first] == replies[:, second])
        along = np.bincount(
            rows * len(weights) + first[pairs], weights[second[pairs]], replies.size
        )
        winnable = np.tile(weights, len(replies)) + along
    mass, head, starts = _buckets(replies, weights, length, winnable)
    return Outlook(
        _wins(replies, weights, length),
        np.add.reduceat(head, starts),
        np.add.reduceat(np.floor(_CROWDING * mass * (np.sqrt(mass / head) - 1)), starts),
    )


def prospects(replies: Replies, weights: Floats, length: int) -> tuple[Floats, Floats, Floats]:
    """For each row: the chance of winning, that of being left all but sure, and the entropy."""
    mass, head, starts = _buckets(replies, weights, length)
    wins, sureness = _wins(replies, weights, length), head / mass
    pins = np.add.reduceat(head * sureness * sureness, starts) - wins
    return wins, pins.clip(0, 1), -np.add.reduceat(mass * np.log2(mass), starts)


def _buckets(
    replies: Replies, weights: Floats, length: int, winnable: Floats | None = None
) -> tuple[Floats, Floats, Indices]:
    """The weight of each bucket and the most that one guess wins of it; and where rows start.

    `winnable` is what guessing each cell's word wins, where that is more than its own weight.
    """
    labels, width = bucket_labels(replies, length)
    bins = len(replies) * width
    if winnable is None and weights.min() == weights.max():
        masses, heaviest = np.bincount(labels, minlength=bins), None
    else:
        cell_weights, heaviest = np.tile(weights, len(replies)), np.zeros(bins, np.float64)
        masses = np.bincount(labels, cell_weights, bins)
        np.maximum.at(heaviest, labels, cell_weights if winnable is None else winnable)
    filled = np.flatnonzero(masses > 0)
    starts = np.searchsorted(filled, np.arange(0, bins, width, dtype=np.intp))
    if heaviest is None:
        head = np.full(len(filled), weights[0], np.float64)
        return np.multiply(masses[filled], head, dtype=np.float64), head, starts
    return masses[filled].astype(np.float64, copy=False), heaviest[filled], starts


def _wins(replies: Replies, weights: Floats, length: int) -> Floats:
    rows, columns = np.divmod(np.flatnonzero(replies == winning_code(length)), len(weights))
    return np.bincount(rows, weights[columns], len(replies)).astype(np.float64)
