"""The Connect 4 book: published twelve-disc distances, backed up to the empty board.

solvers/connect4/book.py describes the files. Here a position is a key: the discs of the side to
move, plus a marker bit on top of each column, in the layout of solvers/connect4/board.py.
"""

from collections import defaultdict
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from recipes import output, packages
from solvers.connect4 import board
from solvers.connect4.board import BOARD, BOTTOM, COLUMNS, HEIGHT, STRIDE, WIDTH, win_score
from solvers.connect4.book import BOOK_DISCS, file_name

Bits: TypeAlias = NDArray[np.int64]
Scores: TypeAlias = NDArray[np.int8]

SHA256 = "42d4431d964dc37d58a8e776729b247ac3e2096c575f27b185ac013a45e26d74"
DISTANCES = "bitbully_databases/assets/book_12ply_distances.dat"


def make() -> None:
    layers = [np.array([BOTTOM], np.int64)]
    while len(layers) <= BOOK_DISCS:
        layers.append(_next_layer(layers[-1]))
    scores = _published_scores(layers[BOOK_DISCS])
    files: defaultdict[str, bytes] = defaultdict(bytes)
    for discs in range(BOOK_DISCS, -1, -1):
        if discs < BOOK_DISCS:
            scores = _backed_up(layers[discs], discs, layers[discs + 1], scores)
        if discs % 2 == 0:
            for heights in _stored_heights(discs):
                files[file_name(heights)] += heights + _record(heights, layers[discs], scores)
    for name, content in files.items():
        output.write(name, content)


def _canonical(keys: Bits) -> Bits:
    mirrored = np.zeros_like(keys)
    for column in range(WIDTH):
        mirrored |= (keys >> STRIDE * column & 0b1111111) << STRIDE * (WIDTH - 1 - column)
    return np.minimum(keys, mirrored)


def _unpack(keys: Bits) -> tuple[Bits, Bits]:
    """The mover's discs, and all discs."""
    filled = keys >> 1 & BOARD
    for _ in range(HEIGHT - 1):
        filled |= filled >> 1 & BOARD
    return keys & filled, filled


def _winning_moves(keys: Bits) -> Bits:
    mine, filled = _unpack(keys)
    # The bit operations on one board work just as well on an array of them.
    threats: Bits = board.completions(mine)  # type: ignore[arg-type, assignment]
    return (filled + BOTTOM) & threats


def _children(keys: Bits, column: int) -> tuple[NDArray[np.bool], Bits]:
    """Which games go on after a move in this column, and the positions that they reach."""
    mine, filled = _unpack(keys)
    landing = (filled + BOTTOM) & COLUMNS[column] & ~_winning_moves(keys)
    goes_on = landing != 0
    return goes_on, _canonical(((filled ^ mine) + (filled | landing) + BOTTOM)[goes_on])


def _next_layer(keys: Bits) -> Bits:
    """Every unfinished game with one more disc, sorted, up to mirroring."""
    children = np.sort(np.concatenate([_children(keys, column)[1] for column in range(WIDTH)]))
    return np.extract(np.append(True, children[1:] != children[:-1]), children)


def _published_scores(keys: Bits) -> Scores:
    content = packages.pypi("bitbully-databases", "0.0.2", SHA256)[DISTANCES]
    entries = np.frombuffer(content, np.dtype([("code", ">u4"), ("value", "i1")]))
    published = _canonical(_decoded(entries["code"].astype(np.int64)))
    order = np.argsort(published)
    searched = _winning_moves(keys) == 0
    if not np.array_equal(published[order], keys[searched]):
        raise ValueError("The source does not hold exactly the positions without a win in one.")
    # A value is ±(100 − the moves left in the game), or 0 for a draw.
    values = entries["value"][order].astype(np.int64)
    scores = np.full(len(keys), win_score(BOOK_DISCS), np.int8)
    winner_discs = (BOOK_DISCS + 100 - np.abs(values) + 1) // 2
    scores[searched] = np.sign(values) * (board.SCORE_BASE - winner_discs)
    return scores


def _decoded(codes: Bits) -> Bits:
    """From the top bit down: 10 is the first player's disc, 11 the second's, 0 ends a column."""
    keys, cell = np.zeros_like(codes), np.zeros_like(codes)
    for _ in range(BOOK_DISCS + WIDTH):
        is_disc, is_second = codes >> 31 & 1, codes >> 30 & 1
        keys |= (1 - (is_disc & is_second)) << cell
        cell = np.where(is_disc, cell + 1, (cell // STRIDE + 1) * STRIDE)
        codes = codes << 1 + is_disc
    return keys


def _backed_up(keys: Bits, discs: int, next_keys: Bits, next_scores: Scores) -> Scores:
    scores = np.where(_winning_moves(keys), win_score(discs), -board.SCORE_BASE).astype(np.int8)
    for column in range(WIDTH):
        goes_on, children = _children(keys, column)
        replies = next_scores[np.searchsorted(next_keys, children)]
        scores[goes_on] = np.maximum(scores[goes_on], -replies)
    return scores


def _stored_heights(discs: int) -> list[bytes]:
    shapes = product(range(HEIGHT + 1), repeat=WIDTH)
    return [
        bytes(heights) for heights in shapes if sum(heights) == discs and heights <= heights[::-1]
    ]


def _record(heights: bytes, keys: Bits, scores: Scores) -> bytes:
    discs = sum(heights)
    numbers = np.arange(1 << discs, dtype=np.int64)
    colorings = numbers[np.bitwise_count(numbers) == discs // 2]
    wanted = np.zeros_like(colorings)
    for column, height in enumerate(heights):
        wanted |= (colorings & (1 << height) - 1 | 1 << height) << STRIDE * column
        colorings = colorings >> height
    wanted = _canonical(wanted)
    found = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    is_read = (keys[found] == wanted) & (scores[found] != win_score(discs))
    # Filler repeats the score before it, which compresses best.
    latest = np.maximum.accumulate(np.where(is_read, np.arange(len(found)), 0))
    return scores[found[latest]].tobytes()
