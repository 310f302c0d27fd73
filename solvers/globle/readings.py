"""Distances and directions, from and to the text that players see."""

import re
import unicodedata

from solvers.errors import quoted
from solvers.globle.schema import Unit
from solvers.globle.world import DIRECTIONS

KM_PER_UNIT: dict[Unit, float] = {"km": 1.0, "miles": 1.609344}
MAX_KM = 20_100
"""Half way round the Earth, and a little for rounding."""
ARROWS = ("⬆↑", "↗", "➡→", "↘", "⬇↓", "↙", "⬅←", "↖")

_DISTANCE = re.compile(
    r"""[~≈]?
    (?P<whole> [1-9]\d{0,2} (?:[,.'’]\d{3})+ | \d+ )
    (?: [.,] (?P<fraction>\d+) )?
    (?: (?P<km> kms? | k | kilomet(?:er|re)s? ) | (?P<miles> mi | miles? ) )? \.?""",
    re.VERBOSE | re.ASCII,
)


def read_distance(value: object, unit: Unit) -> float:
    """Kilometres, from a number or from text such as `4.650` or `2890 mi`."""
    if isinstance(value, str) and (parts := _DISTANCE.fullmatch(_squeezed(value))):
        whole = re.sub(r"\D", "", parts["whole"])
        amount = float(f"{whole}.{parts['fraction'] or 0}")
        if parts["km"]:
            unit = "km"
        elif parts["miles"]:
            unit = "miles"
    elif isinstance(value, int | float) and not isinstance(value, bool):
        amount = value
    else:
        raise ValueError(f"{quoted(value)} is not a distance such as 4,650 or 2890 mi")
    if not 0 <= amount <= MAX_KM / KM_PER_UNIT[unit]:
        limit = show_distance(MAX_KM, unit)
        raise ValueError(f"a distance on Earth is from 0 to {limit}, not {quoted(value)}")
    return amount * KM_PER_UNIT[unit]


def show_distance(km: float, unit: Unit) -> str:
    return f"{km / KM_PER_UNIT[unit]:,.0f} {'km' if unit == 'km' else 'mi'}"


def read_direction(text: str) -> int:
    """An index into DIRECTIONS, from `NE`, `north-east` or an arrow."""
    short = re.sub("orth|outh|ast|est|[-\ufe0f]", "", _squeezed(text)).upper()
    for index, (direction, arrows) in enumerate(zip(DIRECTIONS, ARROWS, strict=True)):
        if short in (direction, *arrows):
            return index
    raise ValueError(f"{quoted(text)} is not a direction; use {', '.join(DIRECTIONS)}")


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).lower().split())
