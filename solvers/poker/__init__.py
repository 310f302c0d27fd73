"""Texas Hold'em equity. docs/poker.md describes the request and the answer."""

from collections.abc import Mapping
from typing import Any

from solvers.poker import advice
from solvers.poker.pot_odds import read_stakes
from solvers.poker.reading import read_loosely
from solvers.poker.situation import read_situation
from solvers.request import Fields
from solvers.work import Steps

__all__ = ["steps"]

KEYS = ("players", "board", "dead", "pot", "bet", "seed", "task", "top")
MAX_SEED = 2**32 - 1


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(request, KEYS)
    fields.top()
    seed, stakes = fields.integer("seed", 0, 0, MAX_SEED), read_stakes(fields)
    if fields.choice("task", ("advise", "read")) == "read":
        yield read_loosely(fields)
    else:
        yield from advice.steps(read_situation(fields), stakes, seed)
