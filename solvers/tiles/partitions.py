"""Measures how guesses split the candidates into buckets, one bucket a reply."""

from typing import NamedTuple

import numpy as np

from solvers.tiles.arrays import Floats, Indices, Replies, settled

CHUNK_CELLS = 1 << 17
"""Guess-answer pairs handled between two pauses: a few milliseconds in a browser."""
CHUNK_BINS = 1 << 19


class Split(NamedTuple):
    """One value a guess in each field."""

    bits: Floats
    expected_remaining: Floats
    worst_case: Indices
    buckets: Indices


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
