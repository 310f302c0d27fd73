"""What the page takes from Python. In each tuple of choices, the first is the default."""

from typing import get_args

from solvers.globle.clues import MAX_CLUES
from solvers.globle.readings import KM_PER_UNIT
from solvers.globle.schema import Trend
from solvers.globle.world import DIRECTIONS, GAMES, RADIUS_KM

__all__ = ["DIRECTIONS", "GAMES", "KM_PER_UNIT", "MAX_CLUES", "RADIUS_KM", "TRENDS", "UNITS"]

TRENDS = get_args(Trend)
UNITS = tuple(KM_PER_UNIT)
