"""The engine as an opponent. A seed varies its play; the same seed repeats it."""

from dataclasses import dataclass
from random import Random
from typing import get_args

from solvers.board_games import read_seed
from solvers.request import Fields
from solvers.tic_tac_toe.advice import CELL_NAMES, best_cells, facts
from solvers.tic_tac_toe.board import OTHER, open_cells, threats
from solvers.tic_tac_toe.reading import Position, read_position
from solvers.tic_tac_toe.schema import Reply, Strength

STRENGTHS: tuple[Strength, ...] = get_args(Strength)


@dataclass(frozen=True)
class Opponent:
    position: Position
    strength: Strength
    seed: int


def read_strength(fields: Fields) -> Strength:
    return fields.choice("strength", STRENGTHS)


def read_opponent(fields: Fields) -> Opponent:
    return Opponent(read_position(fields), read_strength(fields), read_seed(fields))


def reply(opponent: Opponent) -> Reply:
    position, strength = opponent.position, opponent.strength
    board, turn = position
    if not open_cells(board):
        return {**facts(position), "move": None}
    blocks = [] if strength == "easy" else threats(board, OTHER[turn])
    quiet = best_cells(board, turn) if strength == "perfect" else open_cells(board)
    cells = threats(board, turn) or blocks or quiet
    cell = cells[int(Random(f"{opponent.seed} {board}").random() * len(cells))]
    return {**facts(position), "move": cell + 1, "reason": f"{turn} plays the {CELL_NAMES[cell]}."}
