"""A picture, with what every game's reader needs of it worked out once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.errors import InputError
from solvers.screenshots.boards import Board, find_boards
from solvers.screenshots.limits import check_pixels
from solvers.screenshots.pixels import Pixels
from solvers.screenshots.regions import Regions, find_regions
from solvers.work import Progress, Work

_SMALLEST_SIDE = 16
_BAND_PIXELS = 500_000


@dataclass(eq=False)
class Picture:
    pixels: Pixels
    regions: Regions
    _boards: Sequence[Board] | None = None

    def boards(self) -> Work[Sequence[Board]]:
        if self._boards is None:
            self._boards = yield from find_boards(self.pixels, self.regions)
        return self._boards


def checked(image: object) -> NDArray[np.uint8]:
    """An RGB or RGBA array within the limits."""
    if not isinstance(image, np.ndarray):
        kind = type(image).__name__
        raise InputError("image", f"expected a path, a file’s bytes or an array, not {kind}")
    if image.ndim != 3 or image.shape[2] not in (3, 4) or image.dtype != np.uint8:
        given = f"{image.dtype} in the shape {image.shape}"
        raise InputError("image", f"expected uint8 as (height, width, 3 or 4), not {given}")
    height, width = image.shape[:2]
    check_pixels(width, height, "the picture")
    if min(height, width) < _SMALLEST_SIDE:
        raise InputError("image", f"a picture of {width} × {height} pixels is too small to read")
    return image


def examine(image: NDArray[np.uint8]) -> Work[Picture]:
    pixels = yield from _on_white(image)
    return Picture(pixels, (yield from find_regions(pixels)))


def _on_white(image: NDArray[np.uint8]) -> Work[Pixels]:
    """A transparent pixel may hold any colour, and is seen as the page behind it."""
    if image.shape[2] == 3 or image[:, :, 3].min() == 255:
        return image[:, :, :3]
    pixels = np.empty((*image.shape[:2], 3), np.uint8)
    rows = _BAND_PIXELS // image.shape[1] + 1
    for top in range(0, len(image), rows):
        yield Progress(top / len(image))
        band = image[top : top + rows]
        for channel in range(3):
            darkness = (255 - band[:, :, channel]).astype(np.uint16) * band[:, :, 3] // 255
            pixels[top : top + rows, :, channel] = 255 - darkness
    return pixels
