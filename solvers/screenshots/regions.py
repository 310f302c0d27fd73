"""Finds the patches of flat colour in a picture, among which are its tiles, cells and discs."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.screenshots.pixels import Floats, Mask, Numbers, Pixels, shrunk
from solvers.work import Progress, Work

_WORKING_PIXELS = 2_200_000
# A low step finds faint tiles, and a high one finds tiles through a JPEG's noise or a shading.
_STEPS = (4, 11, 28)
_SMALLEST_SIDE = 8
_MOST_REGIONS = 12_000


@dataclass(frozen=True, eq=False)
class Regions:
    """The boxes around some patches, in the picture's own pixels. `x` and `y` are their centres."""

    x: Floats
    y: Floats
    width: Floats
    height: Floats
    fullness: Floats
    """The share of its box that a patch covers."""
    grain: int
    """How many pixels a box's edge may be out by."""

    def like(self, width: float, height: float) -> Mask:
        """Which are of about this size."""
        slack = 2 * self.grain
        alike: Mask = (abs(self.width - width) <= 0.14 * width + slack) & (
            abs(self.height - height) <= 0.14 * height + slack
        )
        return alike


@dataclass(frozen=True, eq=False)
class Patches:
    """The connected parts of a mask. `right` and `bottom` are one past the end."""

    left: Numbers
    top: Numbers
    right: Numbers
    bottom: Numbers
    area: Numbers


def find_regions(pixels: Pixels) -> Work[Regions]:
    """Every patch that could be a tile. A tile may be found twice, in slightly different sizes."""
    grain = math.ceil(math.sqrt(pixels.shape[0] * pixels.shape[1] / _WORKING_PIXELS))
    small = shrunk(pixels, grain)
    yield Progress()
    steps = yield from _color_steps(small)
    boxes: dict[tuple[int, ...], float] = {}
    for step in _STEPS:
        found = patches(steps <= step, shortest_run=2)
        yield Progress()
        # The last pixel before an edge is not flat, but belongs to the patch.
        width, height = found.right - found.left + 1, found.bottom - found.top + 1
        fullness = found.area / ((width - 1) * (height - 1))
        fits = (np.minimum(width, height) >= _SMALLEST_SIDE) & (fullness > 0.25)
        fits &= (width < 3.5 * height) & (height < 2 * width)
        sides = np.stack([found.left, found.top, width, height], axis=1)[fits]
        boxes.update(zip(map(tuple, sides.tolist()), fullness[fits].tolist(), strict=True))
    largest = sorted(boxes, key=lambda box: -box[2] * box[3])[:_MOST_REGIONS]
    left, top, wide, high = (np.array(largest, np.float32).reshape(-1, 4) * np.float32(grain)).T
    full = np.array([boxes[box] for box in largest], np.float32)
    return Regions(left + wide / 2, top + high / 2, wide, high, full, grain)


def _color_steps(pixels: Pixels) -> Work[NDArray[np.int16]]:
    """How much each pixel differs from the next across or down. Hue is noisy, and counts half."""
    red, green, blue = (pixels[:, :, channel].astype(np.int16) for channel in range(3))
    light = (2 * red + 5 * green + blue) >> 3
    steps = np.zeros(light.shape, np.int16)
    for plane in (light, (red - light) >> 1, (blue - light) >> 1):
        yield Progress()
        np.maximum(steps[:, :-1], abs(plane[:, 1:] - plane[:, :-1]), out=steps[:, :-1])
        np.maximum(steps[:-1], abs(plane[1:] - plane[:-1]), out=steps[:-1])
    return steps


def patches(mask: Mask, shortest_run: int = 1) -> Patches:
    """Joins the runs of set pixels in each row to those that they touch in the row above.

    >>> found = patches(np.array([[1, 1, 0, 1], [0, 1, 0, 1]], np.bool_))
    >>> found.left.tolist(), found.area.tolist()
    ([0, 3], [3, 2])
    """
    stride = mask.shape[1] + 1
    line = np.zeros(mask.shape[0] * stride + 1, np.bool_)
    line[1:].reshape(-1, stride)[:, :-1] = mask
    changes = np.flatnonzero(line[1:] != line[:-1]).astype(np.int32)
    starts, ends = changes[::2], changes[1::2]
    is_long = ends - starts >= shortest_run
    starts, ends = starts[is_long], ends[is_long]

    owners = _owners(starts, ends, stride)
    is_first = owners == np.arange(len(owners), dtype=np.int32)
    numbers = (np.cumsum(is_first, dtype=np.int32) - 1)[owners]
    rows = starts // stride
    top = rows[is_first]
    left, right, bottom = np.full(len(top), stride, np.int32), np.zeros_like(top), top.copy()
    area = np.zeros_like(top)
    np.minimum.at(left, numbers, starts - rows * stride)
    np.maximum.at(right, numbers, ends - rows * stride)
    np.maximum.at(bottom, numbers, rows + 1)
    np.add.at(area, numbers, ends - starts)
    return Patches(left, top, right, bottom, area)


def _owners(starts: Numbers, ends: Numbers, stride: int) -> Numbers:
    """For each run, the first run of its patch."""
    first = np.searchsorted(ends, starts - stride, side="right").astype(np.int32)
    counts = np.searchsorted(starts, ends - stride).astype(np.int32) - first
    owners = np.arange(len(starts), dtype=np.int32)
    lower = np.repeat(owners, counts)
    skipped = np.cumsum(counts, dtype=np.int32) - counts
    upper = np.arange(len(lower), dtype=np.int32) + (first - skipped)[lower]
    while len(lower):
        np.minimum.at(owners, np.maximum(lower, upper), np.minimum(lower, upper))
        while ((jumped := owners[owners]) != owners).any():
            owners = jumped
        lower, upper = owners[lower], owners[upper]
        apart = lower != upper
        lower, upper = lower[apart], upper[apart]
    return owners
