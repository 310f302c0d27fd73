"""Reads a Connect 4 board, whose discs may have any two colours."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solvers.connect4.board import HEIGHT, WIDTH
from solvers.connect4.diagram import is_turn_open, starts_of
from solvers.errors import InputError
from solvers.screenshots.colors import family, mean_color, nearest
from solvers.screenshots.holes import find_holes
from solvers.screenshots.picture import Picture
from solvers.screenshots.pixels import Color
from solvers.screenshots.schema import Doubt, Reading, doubt
from solvers.work import Progress, Work

_RED, _YELLOW = (255, 0, 0), (255, 255, 0)
_LINKS = (20, 35, 55, 80)
"""How far apart two shades of one disc may be. The least that gives a real position is used."""
_ODD_SHADE = 50
_MOST_FLOATING = 3


@dataclass(frozen=True)
class _Sorting:
    """One way to tell the cells' colours apart."""

    palette: dict[str, Color]
    """The colour of `.`, and of `R` and `Y` if there are any."""
    cells: str

    @property
    def rows(self) -> list[str]:
        return [self.cells[start : start + WIDTH] for start in range(0, len(self.cells), WIDTH)]

    @property
    def floating(self) -> list[int]:
        pairs = enumerate(zip(self.cells, self.cells[WIDTH:], strict=False))
        return [cell for cell, (upper, lower) in pairs if upper != "." and lower == "."]


def read_discs(picture: Picture) -> Work[Reading | None]:
    holes = yield from find_holes(picture)
    if not holes:
        return None
    sortings = []
    for link in _LINKS:
        yield Progress()
        sortings.append(_sorted(holes.colors, link))
    # The first of the best is the one that merges the fewest shades.
    best = min(sortings, key=lambda one: (bool(_objection(one)), len(_strays(holes.colors, one))))
    strays = _strays(holes.colors, best)
    if len(best.floating) > _MOST_FLOATING or len(strays) > len(holes.colors) / 3:
        return None
    # A calendar is also seven squares by six, so squares must show a real game.
    if not holes.are_round and (_objection(best) or len(best.palette) < 3):
        return None
    doubts = [*holes.doubts, *_doubts(best, strays)]
    return {"game": "connect-4", "request": {"board": best.rows}, "doubts": doubts}


def _sorted(colors: Sequence[Color], link: float) -> _Sorting:
    """The three largest groups of shades are the empty cells and the two sides."""
    groups = sorted(_chains(colors, link), key=len, reverse=True)
    highest = min(groups[:3], key=lambda group: sum(cell // WIDTH for cell in group) / len(group))
    is_full = len(groups) == 2 and min(map(len, groups)) >= len(colors) // 2 - 1
    sides = [_usual(colors, group) for group in groups[:3] if is_full or group is not highest]
    sides.sort(key=lambda color: math.dist(color, _RED) - math.dist(color, _YELLOW))
    names = "Y" if len(sides) == 1 and family(sides[0]) == "yellow" else "RY"
    palette = dict(zip(names, sides, strict=False))
    if not is_full:
        palette["."] = _usual(colors, highest)
    name_of = {color: name for name, color in palette.items()}
    cells = [""] * len(colors)
    for group in groups:
        for cell in group:
            cells[cell] = name_of[nearest(_usual(colors, group), name_of)]
    return _Sorting(palette, "".join(cells))


def _chains(colors: Sequence[Color], link: float) -> list[list[int]]:
    """Groups in which each colour is near another, as those of a shaded background are."""
    groups: list[list[int]] = []
    for cell, color in enumerate(colors):
        near = [g for g in groups if any(math.dist(color, colors[other]) < link for other in g)]
        groups = [group for group in groups if group not in near]
        groups.append([cell, *(other for group in near for other in group)])
    return groups


def _usual(colors: Sequence[Color], cells: Sequence[int]) -> Color:
    return mean_color([colors[cell] for cell in cells])


def _strays(colors: Sequence[Color], sorting: _Sorting) -> list[int]:
    pairs = enumerate(zip(colors, sorting.cells, strict=True))
    return [at for at, (seen, name) in pairs if math.dist(seen, sorting.palette[name]) > _ODD_SHADE]


def _objection(sorting: _Sorting) -> str | None:
    try:
        starts_of(sorting.rows)
    except InputError as error:
        return error.cause
    return None


def _doubts(sorting: _Sorting, strays: Sequence[int]) -> Iterator[Doubt]:
    for cell in sorted({*strays, *sorting.floating}):
        row, column = divmod(cell, WIDTH)
        taken = {"R": "red", "Y": "yellow", ".": "empty"}[sorting.cells[cell]]
        where = f"column {column + 1}, row {HEIGHT - row} from the bottom"
        message = f"The cell in {where} is unclear, and was taken as {taken}."
        yield doubt("color", message, row=row, tile=column)
    seen = {name: _name(color) for name, color in sorting.palette.items() if name != "."}
    if seen.get("R", "red") != "red" or seen.get("Y", "yellow") not in ("yellow", "amber"):
        sides = {"R": "Red", "Y": "Yellow"}
        pairs = " and ".join(f"the {seen[name]} discs as {sides[name]}" for name in seen)
        yield doubt("color", f"The board shows {pairs}.")
    if objection := _objection(sorting):
        yield doubt("rules", f"The board cannot be right: {objection}.")
    elif is_turn_open(starts_of(sorting.rows)):
        message = "Both sides have as many discs, so the picture cannot tell who moves next."
        yield doubt("turn", message)


def _name(color: Color) -> str:
    if family(color) != "grey":
        return family(color)
    return "black" if max(color) < 80 else "white" if min(color) > 200 else "grey"
