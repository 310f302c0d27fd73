"""Tic-tac-toe. docs/tic-tac-toe.md describes the request and the answer."""

from collections.abc import Mapping
from typing import Any

from solvers.board_games import MAX_SEED
from solvers.request import Fields
from solvers.tic_tac_toe.advice import advise, facts
from solvers.tic_tac_toe.opponent import STRENGTHS, reply
from solvers.tic_tac_toe.reading import read_position
from solvers.work import Steps

TASKS = ("advise", "read", "play")


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(request, ("board", "turn", "task", "strength", "seed"))
    board, turn = read_position(fields)
    strength = fields.choice("strength", STRENGTHS)
    seed = fields.integer("seed", 0, 0, MAX_SEED)
    match fields.choice("task", TASKS):
        case "read":
            yield facts(board, turn)
        case "play":
            yield reply(board, turn, strength, seed)
        case _:
            yield advise(board, turn)
