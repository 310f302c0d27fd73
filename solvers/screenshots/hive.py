"""Reads the Spelling Bee's hive: six cells in a ring around a seventh."""

import math
from collections.abc import Iterator

import numpy as np

from solvers.screenshots.cells import Cell, look_into
from solvers.screenshots.glyphs import LETTERS, classify, letter_scores
from solvers.screenshots.picture import Picture
from solvers.screenshots.pixels import Floats, middle
from solvers.screenshots.regions import Regions
from solvers.screenshots.schema import Reading, doubt
from solvers.work import Progress, Work

_RING = 6
_MOST_TRIED = 300
_INNER = 0.7
"""The side of a square that fits inside a hexagon, as a share of the hexagon's shorter side."""
_SURE = math.log(0.95)


def read_hive(picture: Picture) -> Work[Reading | None]:
    regions = picture.regions
    is_cell = (regions.fullness > 0.55) & (abs(regions.width / regions.height - 1) < 0.35)
    for center in np.flatnonzero(is_cell)[:_MOST_TRIED].tolist():
        yield Progress()
        side = _INNER * float(min(regions.width[center], regions.height[center]))
        places = list(_places(regions, center)) or _expected_places(regions, center)
        cells = [look_into(picture.pixels, x, y, side, side) for x, y in places]
        if sum(bool(cell.ink) for cell in cells) >= _RING:
            chances = classify(cells)
            scores = letter_scores(chances)
            if middle(scores.max(axis=1)) > math.log(0.5) and _has_own_color(cells):
                return _reading(cells, scores)
    return None


def _places(regions: Regions, center: int) -> Iterator[tuple[float, float]]:
    """The centre and then the ring, clockwise from the top, if most of a ring is there."""
    x, y = float(regions.x[center]), float(regions.y[center])
    width, height = float(regions.width[center]), float(regions.height[center])
    apart = np.hypot(regions.x - x, regions.y - y)
    peers = regions.like(width, height)
    peers &= (apart > 0.8 * min(width, height)) & (apart < 1.5 * max(width, height))
    near = [complex(*xy) for xy in zip(regions.x[peers] - x, regions.y[peers] - y, strict=True)]
    if len(near) < _RING - 1:
        return
    radius = sorted(map(abs, near))[len(near) // 2]
    for is_pointed in (False, True):
        ideal = _ring(radius, is_pointed)
        closest = [near[int(abs(np.array(near, np.complex64) - z).argmin())] for z in ideal]
        found = [abs(z - place) < 0.17 * radius for z, place in zip(closest, ideal, strict=True)]
        if sum(found) >= _RING - 1:
            ring = [closest[turn] if found[turn] else ideal[turn] for turn in range(_RING)]
            yield from ((x + z.real, y + z.imag) for z in [0j, *ring])
            return


def _expected_places(regions: Regions, center: int) -> list[tuple[float, float]]:
    """Where the ring would be around a hexagon, since faint cells may be no regions."""
    width, height = float(regions.width[center]), float(regions.height[center])
    short, long = sorted([width, height])
    if not (short > 30 and 1.08 < long / short < 1.22 and regions.fullness[center] < 0.78):
        return []
    ring = _ring(1.1 * short, is_pointed=height > width)
    return [(regions.x[center] + z.real, regions.y[center] + z.imag) for z in [0j, *ring]]


def _ring(radius: float, is_pointed: bool) -> list[complex]:
    """Hexagons with a point at the top have no neighbour straight above them."""
    turns = (math.radians(60 * turn + 30 * is_pointed) for turn in range(_RING))
    return [radius * complex(math.sin(turn), -math.cos(turn)) for turn in turns]


def _has_own_color(cells: list[Cell]) -> bool:
    """A keyboard's staggered keys also make rings, but not of one colour around another."""
    ring = np.array([cell.color for cell in cells[1:]], np.float32)
    usual = middle(ring).tolist()
    alike = sum(math.dist(cell.color, usual) < 20 for cell in cells[1:])
    return alike >= _RING - 1 and math.dist(cells[0].color, usual) > 25


def _reading(cells: list[Cell], scores: Floats) -> Reading:
    """No letter comes twice, so the clearest cells choose first."""
    letters: dict[int, str] = {}
    for tile in np.argsort(-scores.max(axis=1), kind="stable").tolist():
        ranked = (LETTERS[index] for index in np.argsort(-scores[tile], kind="stable").tolist())
        letters[tile] = next(letter for letter in ranked if letter not in letters.values())
    doubts = []
    for tile, letter in sorted(letters.items()):
        if scores[tile, LETTERS.index(letter)] < _SURE or cells[tile].clutter > 0.1:
            name = f"Letter {tile}, clockwise from the top," if tile else "The centre letter"
            message = f"{name} is hard to read, and was taken as “{letter.upper()}”."
            doubts.append(doubt("symbol", message, tile=tile))
    ring = "".join(letters[tile] for tile in range(1, _RING + 1))
    request = {"center": letters[0], "letters": ring}
    return {"game": "spelling-bee", "request": request, "doubts": doubts}
