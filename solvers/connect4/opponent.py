"""The engine as an opponent. A seed varies its play; the same seed repeats it."""

from dataclasses import dataclass
from random import Random
from typing import get_args

from solvers.board_games import read_seed
from solvers.connect4 import book
from solvers.connect4.board import Position
from solvers.connect4.estimate import column_values, ranked_columns
from solvers.connect4.proofs import proven_move, top_columns
from solvers.connect4.record import Record, read_record
from solvers.connect4.schema import Reply, Strength
from solvers.request import Fields
from solvers.work import Work

STRENGTHS: tuple[Strength, ...] = get_args(Strength)
_DEPTH_AND_NOISE = {"hard": (5, 4), "medium": (2, 25), "easy": (1, 150)}
_EASY_OVERSIGHTS = 0.25
"""How often the easy opponent ignores what the other side could do next."""
_CHEAP_DISTANCES_FROM = 20


@dataclass(frozen=True)
class Opponent:
    record: Record
    strength: Strength
    seed: int


def read_strength(fields: Fields) -> Strength:
    return fields.choice("strength", STRENGTHS)


def read_opponent(fields: Fields) -> Opponent:
    return Opponent(read_record(fields), read_strength(fields), read_seed(fields))


def reply(opponent: Opponent) -> Work[Reply]:
    record, strength = opponent.record, opponent.strength
    position = record.position
    if position.is_over:
        return {**record.facts(), "move": None}
    chance = Random(f"{opponent.seed} {record.columns}")
    if strength == "perfect":
        columns = yield from _perfect_columns(position)
    elif strength == "easy" and chance.random() < _EASY_OVERSIGHTS:
        columns = position.columns(position.my_threats) or position.columns()
    else:
        depth, noise = _DEPTH_AND_NOISE[strength]
        values = yield from column_values(position, depth)
        columns = [max(values, key=lambda column: values[column] + noise * chance.random())]
    move = columns[int(chance.random() * len(columns))] + 1
    reason = f"{record.mover.title()} plays column {move}."
    return {**record.facts(), "move": move, "reason": reason}


def _perfect_columns(position: Position) -> Work[list[int]]:
    """Just past the book it proves the outcome only: distances would keep the player waiting."""
    book.require(position)
    if not book.BOOK_DISCS <= position.discs < _CHEAP_DISTANCES_FROM:
        return (yield from top_columns(position))
    _, column = yield from proven_move(position, (yield from ranked_columns(position)))
    return [column]
