"""Fits rows and columns to regions of one size, so that a missing region still has its place."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice

import numpy as np

from solvers.screenshots.pixels import Floats, Mask, middle
from solvers.screenshots.regions import Regions
from solvers.work import Progress, Work

_MOST_SEEDS = 400
_FEWEST_MEMBERS = 3
_LONGEST_HOP = 2
"""One hop may pass over one missing region."""


@dataclass(frozen=True)
class Lattice:
    xs: tuple[float, ...]
    """The centre of each column."""
    ys: tuple[float, ...]
    pitch_x: float
    """The distance from one column to the next."""
    pitch_y: float
    width: float
    """Of one cell."""
    height: float
    members: frozenset[tuple[int, int]]
    """The row and column of each cell at which a region was found."""

    def x(self, column: int) -> float:
        """The centre of any column, even one beyond those that were found."""
        nearest = min(max(column, 0), len(self.xs) - 1)
        return self.xs[nearest] + (column - nearest) * self.pitch_x

    def y(self, row: int) -> float:
        nearest = min(max(row, 0), len(self.ys) - 1)
        return self.ys[nearest] + (row - nearest) * self.pitch_y


def find_lattices(regions: Regions, usable: Mask, room: int) -> Work[list[Lattice]]:
    """Grows one from each region in turn, starting with the size that covers the most.

    `room` is how many members they may have in all, which bounds the work on a fine pattern.
    """
    sizes = list(zip(regions.width.tolist(), regions.height.tolist(), strict=True))
    times = Counter(sizes)
    seeds = np.flatnonzero(usable).tolist()
    seeds.sort(key=lambda seed: -(times[sizes[seed]] - 0.9) * sizes[seed][0] * sizes[seed][1])
    free, lattices, tries = usable.copy(), [], 0
    for seed in seeds:
        if not free[seed]:
            continue
        if (tries := tries + 1) > _MOST_SEEDS or room <= 0:
            break
        yield Progress()
        peers = np.flatnonzero(free & regions.like(*sizes[seed]))
        free[seed] = False
        if len(peers) < _FEWEST_MEMBERS:
            continue
        if lattice := (yield from _grown(regions, seed, peers.tolist(), room)):
            lattices.append(lattice)
            room -= len(lattice.members)
            free &= ~_within(lattice, regions)
    return lattices


def _grown(regions: Regions, seed: int, peers: list[int], room: int) -> Work[Lattice | None]:
    x, y = regions.x[peers], regions.y[peers]
    width, height = float(regions.width[seed]), float(regions.height[seed])
    start = peers.index(seed)
    near = (abs(x - x[start]) < 4 * width) & (abs(y - y[start]) < 4 * height)
    pitch_x = _pitch(x[near], y[near], width, height)
    if pitch_x is None:
        return None
    pitch_y = _pitch(y[near], x[near], height, width) or height + pitch_x - width
    slack_x, slack_y = (0.05 * pitch + 1.1 * regions.grain for pitch in (pitch_x, pitch_y))

    found: dict[tuple[int, int], list[int]] = {(0, 0): [start]}
    queue, is_new = [(0, 0)], np.ones(len(peers), np.bool_)
    for number, (row, column) in enumerate(islice(queue, room), 1):
        if not number % 64:
            yield Progress()
        origin = found[row, column][0]
        level = np.flatnonzero(is_new & (abs(y - y[origin]) < (_LONGEST_HOP + 0.5) * pitch_y))
        across, down = x[level] - x[origin], y[level] - y[origin]
        columns, rows = np.rint(across / pitch_x), np.rint(down / pitch_y)
        joins = abs(columns) + abs(rows) <= _LONGEST_HOP
        joins &= abs(across - columns * pitch_x) <= slack_x
        joins &= abs(down - rows * pitch_y) <= slack_y
        is_new[level[joins]] = False
        for index in np.flatnonzero(joins).tolist():
            place = (row + int(rows[index]), column + int(columns[index]))
            if place not in found:
                queue.append(place)
            found.setdefault(place, []).append(int(level[index]))
    if len(found) < _FEWEST_MEMBERS:
        return None
    top, left = (min(place[axis] for place in found) for axis in (0, 1))
    joined = np.array(peers, np.intp)[~is_new]
    return Lattice(
        xs=_lines([(column - left, x[found[row, column]]) for row, column in found]),
        ys=_lines([(row - top, y[found[row, column]]) for row, column in found]),
        pitch_x=pitch_x,
        pitch_y=pitch_y,
        width=float(middle(regions.width[joined])),
        height=float(middle(regions.height[joined])),
        members=frozenset((row - top, column - left) for row, column in found),
    )


def _pitch(along: Floats, beside: Floats, length: float, breadth: float) -> float | None:
    """The usual distance from a region to the next one in line with it."""
    ahead = along[None, :] - along[:, None]
    in_line = (abs(beside[None, :] - beside[:, None]) < 0.15 * breadth) & (ahead > 0.85 * length)
    nearest = np.where(in_line, ahead, np.inf).min(axis=1)
    steps = np.sort(nearest[nearest < 2.1 * length])
    if not len(steps):
        return None
    usual = steps[len(steps) // 3]
    # A region that was found twice makes the nearest too near, so all its findings count.
    steps = ahead[in_line & (abs(ahead - usual) <= 0.15 * usual)]
    return float(steps[abs(steps - middle(steps)) <= 0.04 * usual + 1].mean())


def _lines(centers: list[tuple[int, Floats]]) -> tuple[float, ...]:
    """Each line's centre. A line without a region lies halfway between its neighbours."""
    by_line: dict[int, list[Floats]] = {}
    for line, values in centers:
        by_line.setdefault(line, []).append(values)
    known = {line: float(middle(np.concatenate(values))) for line, values in by_line.items()}
    return tuple(
        known[line] if line in known else (known[line - 1] + known[line + 1]) / 2
        for line in range(max(known) + 1)
    )


def _within(lattice: Lattice, regions: Regions) -> Mask:
    """The regions that are a member found again, or a piece of one."""
    to_columns = abs(regions.x[:, None] - np.array(lattice.xs, np.float32))
    to_rows = abs(regions.y[:, None] - np.array(lattice.ys, np.float32))
    inside: Mask = (
        (to_columns.min(axis=1) < lattice.width / 2)
        & (to_rows.min(axis=1) < lattice.height / 2)
        & (regions.width < 1.3 * lattice.width)
        & (regions.height < 1.3 * lattice.height)
    )
    return inside
