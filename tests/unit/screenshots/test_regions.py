import numpy as np
import pytest

from solvers.screenshots.pixels import shrunk
from solvers.screenshots.regions import patches


def flooded(mask):
    left = {(int(y), int(x)) for y, x in np.argwhere(mask)}
    while left:
        patch = [left.pop()]
        for y, x in patch:
            touching = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= touching
            patch += touching
        ys, xs = zip(*patch, strict=True)
        yield min(xs), min(ys), max(xs) + 1, max(ys) + 1, len(patch)


@pytest.mark.parametrize("density", [0, 0.3, 0.6, 0.8, 1])
def test_patches_are_those_of_a_flood_fill(density):
    mask = np.random.default_rng(1).random((40, 57)) < density
    found = patches(mask)
    boxes = zip(found.left, found.top, found.right, found.bottom, found.area, strict=True)
    assert sorted(boxes) == sorted(flooded(mask))


@pytest.mark.parametrize("factor", [1, 2, 3, 20])
def test_shrinking_takes_the_mean_of_each_square(factor):
    pixels = np.random.default_rng(1).integers(150, 256, (61, 60, 3), np.uint8)
    squares = pixels[: 61 // factor * factor].reshape(-1, factor, 60 // factor, factor, 3)
    assert (shrunk(pixels, factor) == squares.sum(axis=(1, 3)) // factor**2).all()
