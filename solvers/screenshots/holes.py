"""Finds the 42 cells of a Connect 4 board, and the colour in each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

import numpy as np

from solvers.connect4.board import HEIGHT, WIDTH
from solvers.screenshots.lattice import Lattice, find_lattices
from solvers.screenshots.picture import Picture
from solvers.screenshots.pixels import Color, Floats, Pixels, usual_color
from solvers.screenshots.schema import Doubt, doubt
from solvers.work import Progress, Work

_Place: TypeAlias = tuple[int, int]
"""A row and a column of a lattice."""

_FEWEST_FOUND = 7
_MOST_MEMBERS = 600
_MOST_UNSEEN = 5
_LARGEST_LATTICE = 12
_APART = 22
"""How far a cell's colour must be from the board's for its edge to be seen."""

_TURNS = np.arange(24, dtype=np.float32) * np.float32(math.pi / 12)
_CIRCLE = np.stack([np.cos(_TURNS), np.sin(_TURNS)], axis=1)
# More of the points lie towards the rim, since a disc's middle often has a mark or a shine.
_DISC = np.concatenate([_CIRCLE * radius for radius in (0.3, 0.5, 0.6, 0.7, 0.78)]) / 2
_CORNERS = np.array(list(product((-0.47, -0.44, 0.44, 0.47), repeat=2)), np.float32)


@dataclass(frozen=True)
class Holes:
    colors: Sequence[Color]
    """Row by row from the top."""
    are_round: bool
    doubts: Sequence[Doubt]


def find_holes(picture: Picture) -> Work[Holes | None]:
    regions = picture.regions
    is_even = abs(regions.width / regions.height - 1) < 0.25
    for is_round in (True, False):
        usable = is_even & ((regions.fullness < 0.9) == is_round)
        for lattice in (yield from find_lattices(regions, usable, _MOST_MEMBERS)):
            is_small = max(len(lattice.xs), len(lattice.ys)) <= _LARGEST_LATTICE
            if is_small and len(lattice.members) >= _FEWEST_FOUND:
                colors, seen = yield from _survey(picture.pixels, lattice)
                if holes := _best_placed(lattice, colors, seen, is_round):
                    return holes
    return None


def _survey(pixels: Pixels, lattice: Lattice) -> Work[tuple[dict[_Place, Color], set[_Place]]]:
    """The colour at each place on or near the lattice, and the places that hold a cell.

    A patterned disc is no region, but it still has the board's colour at its corners.
    """
    rows = range(min(-1, len(lattice.ys) - HEIGHT), max(len(lattice.ys) + 1, HEIGHT))
    columns = range(min(-1, len(lattice.xs) - WIDTH), max(len(lattice.xs) + 1, WIDTH))
    size = np.array([lattice.width, lattice.height], np.float32)
    pitch = np.array([lattice.pitch_x, lattice.pitch_y], np.float32)
    colors, corners = {}, {}
    for row in rows:
        yield Progress()
        for column in columns:
            center = np.array([lattice.x(column), lattice.y(row)], np.float32)
            if 0 <= center[0] < pixels.shape[1] and 0 <= center[1] < pixels.shape[0]:
                colors[row, column] = usual_color(_samples(pixels, center + _DISC * size))
                corners[row, column] = _samples(pixels, center + _CORNERS * pitch)
    frame = usual_color(np.stack([corners[at] for at in corners if at in lattice.members]))
    seen = set(lattice.members)
    for at, color in colors.items():
        apart = math.dist(color, frame)
        framed = [math.dist(p, frame) < min(3 * _APART, apart / 2) for p in corners[at].tolist()]
        if apart > _APART and sum(framed) > 0.6 * len(framed):
            seen.add(at)
    return colors, seen


def _best_placed(
    lattice: Lattice, colors: dict[_Place, Color], seen: set[_Place], is_round: bool
) -> Holes | None:
    def cells(top: int, left: int) -> list[_Place]:
        return list(product(range(top, top + HEIGHT), range(left, left + WIDTH)))

    def evidence(corner: _Place) -> tuple[int, int]:
        """Among equals the lowest wins, since buttons and a waiting disc stand above a board."""
        return len(seen.intersection(cells(*corner))), corner[0]

    top, left = max(colors, key=evidence)
    board = cells(top, left)
    above = seen & set(product([top - 1], range(left, left + WIDTH)))
    is_larger = len(lattice.members - set(board) - above) >= HEIGHT - 1
    is_smaller = len(set(board) - seen) > _MOST_UNSEEN or not colors.keys() >= set(board)
    if is_larger or is_smaller:
        return None
    message = "A seventh row at the top was taken for buttons, and left out."
    doubts = [doubt("rows", message)] if len(above) == WIDTH else []
    return Holes([colors[at] for at in board], is_round, doubts)


def _samples(pixels: Pixels, points: Floats) -> Pixels:
    height, width = pixels.shape[:2]
    x, y = points.astype(np.int32).T
    samples: Pixels = pixels[np.clip(y, 0, height - 1), np.clip(x, 0, width - 1)]
    return samples
