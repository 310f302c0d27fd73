"""Arrays of pixels, and the few things that every stage does with them."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
"""`pixels[y, x]` is red, green and blue."""
Floats: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int32]
Color: TypeAlias = tuple[float, ...]
"""Red, green and blue, from 0 to 255."""


def shrunk(pixels: Pixels, factor: int) -> Pixels:
    """Each square of `factor` pixels a side as its mean, so that thin lines leave a trace."""
    if factor == 1:
        return pixels
    height, width = (side // factor for side in pixels.shape[:2])
    kind = np.uint32 if factor > 16 else np.uint16
    rows: NDArray[Any] = np.zeros((height, pixels.shape[1], 3), kind)
    for offset in range(factor):
        rows += pixels[offset : height * factor : factor]
    total: NDArray[Any] = np.zeros((3, height, width), kind)
    for offset in range(factor):
        total += rows[:, offset : width * factor : factor].transpose(2, 0, 1)
    means: Pixels = (total // factor**2).astype(np.uint8)
    return means.transpose(1, 2, 0)


def middle(values: NDArray[Any]) -> Any:
    """The median along the first axis. numpy's own would add to every page's download."""
    return np.sort(values, axis=0)[len(values) // 2]


def usual_color(samples: NDArray[Any]) -> Color:
    """The colour that most of these pixels have."""
    return tuple(middle(samples.reshape(-1, 3).astype(np.float32)).tolist())


def color_around(pixels: Pixels, x: float, y: float, across: float, down: float) -> Color:
    """The usual colour within these distances of a point, or at the nearest edge."""
    height, width = pixels.shape[:2]
    left, top = min(max(round(x - across), 0), width - 1), min(max(round(y - down), 0), height - 1)
    right, bottom = max(round(x + across), left + 1), max(round(y + down), top + 1)
    return usual_color(pixels[top:bottom, left:right])
