"""Groups a picture's colours, and works out what each one means in a game of coloured tiles."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from solvers.screenshots.pixels import Color
from solvers.work import Progress, Work

SAME_COLOR = 26
"""The furthest that noise moves a tile's colour."""
ROLES = "gyb"
_FAMILY_UP_TO_HUE = {
    10: "red",
    30: "orange",
    41: "amber",
    72: "yellow",
    178: "green",
    255: "blue",
    345: "purple",
    361: "red",
}
# How surprising it is for a colour to mean each of `ROLES`. High-contrast themes use orange for
# the right place and blue for the wrong one, while others use orange in place of yellow.
_SURPRISE = {
    "grey": (8, 8, 0),
    "green": (0, 6, 7),
    "yellow": (4, 0, 7),
    "amber": (1, 0, 6),
    "orange": (0, 1.5, 5),
    "red": (2, 1, 0.5),
    "blue": (3.5, 0, 3),
    "purple": (3, 0, 4),
}
_SHARED_ROLE = 3.5
_BROKEN_RULES = 3
_CLEAR_LEAD = 2


@dataclass(frozen=True)
class Meaning:
    roles: Mapping[str, str]
    """One of `ROLES` for each family of colours."""
    unsure: frozenset[str]
    """The families that could well mean something else."""


def family(color: Color) -> str:
    """The everyday name of a colour. Black, white, slate and navy all count as grey.

    >>> family((106, 170, 100)), family((130, 4, 88)), family((51, 65, 85))
    ('green', 'purple', 'grey')
    """
    red, green, blue = color
    chroma = max(color) - min(color)
    hue = math.degrees(math.atan2(math.sqrt(3) * (green - blue), 2 * red - green - blue)) % 360
    name = next(name for limit, name in _FAMILY_UP_TO_HUE.items() if hue < limit)
    least = 52 if name == "blue" else min(30, max(23, max(color) / 3))
    return "grey" if chroma < least or max(color) < 48 else name


def shades(colors: Iterable[Color]) -> list[Color]:
    """One colour for each group of nearly equal ones, with the commonest first."""
    groups: list[list[Color]] = []
    for color in colors:
        for group in groups:
            if math.dist(group[0], color) < SAME_COLOR:
                group.append(color)
                break
        else:
            groups.append([color])
    return [mean_color(group) for group in sorted(groups, key=len, reverse=True)]


def mean_color(colors: Sequence[Color]) -> Color:
    return tuple(sum(channel) / len(colors) for channel in zip(*colors, strict=True))


def nearest(color: Color, among: Iterable[Color]) -> Color:
    return min(among, key=lambda other: math.dist(other, color))


def meaning_of(families: Iterable[str], fits: Callable[[Mapping[str, str]], bool]) -> Work[Meaning]:
    """The least surprising roles. `fits` says whether some answer would give such colours."""
    names = sorted(set(families))
    choices = [dict(zip(names, roles, strict=True)) for roles in product(ROLES, repeat=len(names))]
    tried: list[tuple[float, dict[str, str]]] = []
    for roles in sorted(choices, key=_surprise):
        if tried and _surprise(roles) >= tried[0][0] + _CLEAR_LEAD:
            break
        yield Progress()
        tried.append((_surprise(roles) + (0 if fits(roles) else _BROKEN_RULES), roles))
        tried.sort(key=lambda entry: entry[0])
    least, best = tried[0]
    rivals = [roles for cost, roles in tried if cost < least + _CLEAR_LEAD]
    unsure = {name for roles in rivals for name in names if roles[name] != best[name]}
    unsure |= {name for name in names if name != "grey" and _is_shared(name, best)}
    return Meaning(best, frozenset(unsure))


def _is_shared(name: str, roles: Mapping[str, str]) -> bool:
    return list(roles.values()).count(roles[name]) > 1


def _surprise(roles: Mapping[str, str]) -> float:
    alone = sum(_SURPRISE[name][ROLES.index(role)] for name, role in roles.items())
    return alone + _SHARED_ROLE * (len(roles) - len(set(roles.values())))
