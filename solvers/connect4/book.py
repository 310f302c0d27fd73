"""Exact scores up to twelve discs. data/recipes/connect4.py writes the files.

Only positions with an even number of discs are stored; the others follow from their children.
A file is a run of records: seven column heights, then one signed byte for each way to colour
those discs, in order of `rank`. Of two mirror images, the one with the smaller heights is stored.
A colouring that no game reaches, or that has a `plain_score`, holds filler.
"""

from functools import lru_cache
from math import comb
from typing import TypeAlias

from solvers import datafiles
from solvers.connect4.board import COLUMNS, HEIGHT, STRIDE, WIDTH, Position

Heights: TypeAlias = bytes

BOOK_DISCS = 12
OPENING_DISCS = 8
FILES_KEPT = 32


def file_name(heights: Heights) -> str:
    """Positions that are a move or two apart mostly share a file."""
    discs = sum(heights)
    if discs <= OPENING_DISCS:
        return "connect4/opening.gz"
    beside_center = f"-{heights[2] + heights[4]}" if discs == BOOK_DISCS else ""
    return f"connect4/book/{discs}-{heights[3]}{beside_center}.gz"


def rank(coloring: int) -> int:
    """A number's place among those with as many set bits, in increasing order."""
    bits = (bit for bit in range(coloring.bit_length()) if coloring >> bit & 1)
    return sum(comb(bit, seen) for seen, bit in enumerate(bits, 1))


def score(position: Position) -> int:
    """The score of a position with at most `BOOK_DISCS` discs."""
    if (plain := position.plain_score()) is not None:
        return plain
    if position.discs % 2:
        return max(-score(position.play(column)) for column in position.columns())
    heights, coloring = _address(position)
    stored = _records(file_name(heights))[heights]
    return stored[rank(coloring)]


def require(*positions: Position) -> None:
    """Ask at once for the files that score these positions and their moves."""
    names = set()
    for position in positions:
        reach = min(BOOK_DISCS, position.discs + 2 - position.discs % 2)
        layer = {_heights(position)}
        for discs in range(position.discs, reach + 1):
            if discs % 2 == 0:
                names |= {file_name(heights) for heights in layer}
            if discs < reach:
                layer = {taller for heights in layer for taller in _one_taller(heights)}
    datafiles.require(*sorted(names))


def _heights(position: Position) -> Heights:
    filled = position.filled
    return bytes((filled & column).bit_count() for column in COLUMNS)


def _one_taller(heights: Heights) -> list[Heights]:
    return [
        heights[:column] + bytes([height + 1]) + heights[column + 1 :]
        for column, height in enumerate(heights)
        if height < HEIGHT
    ]


def _address(position: Position) -> tuple[Heights, int]:
    """The stored heights, and a bit for each disc from the bottom left: set for the mover's."""
    heights = _heights(position)
    is_mirrored = heights[::-1] < heights
    coloring = 0
    for column in range(WIDTH) if is_mirrored else reversed(range(WIDTH)):
        discs = (position.mine & COLUMNS[column]) >> STRIDE * column
        coloring = coloring << heights[column] | discs
    return min(heights, heights[::-1]), coloring


@lru_cache(FILES_KEPT)
def _records(name: str) -> dict[Heights, memoryview]:
    content = datafiles.read(name)
    scores = memoryview(content).cast("b")
    records = {}
    start = 0
    while start < len(content):
        heights = content[start : start + WIDTH]
        end = start + WIDTH + comb(sum(heights), sum(heights) // 2)
        records[heights] = scores[start + WIDTH : end]
        start = end
    return records
