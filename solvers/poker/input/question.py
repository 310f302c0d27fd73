"""A request for equities, read once."""

from dataclasses import dataclass

from solvers.poker.engine.situation import Situation
from solvers.poker.input.seating import read_situation
from solvers.poker.input.stakes import Stakes, read_stakes
from solvers.request import Fields

MAX_SEED = 2**32 - 1


@dataclass(frozen=True)
class Question:
    situation: Situation
    stakes: Stakes | None
    seed: int


def read_seed(fields: Fields) -> int:
    return fields.integer("seed", 0, 0, MAX_SEED)


def read_question(fields: Fields) -> Question:
    seed, stakes = read_seed(fields), read_stakes(fields)
    return Question(read_situation(fields), stakes, seed)
