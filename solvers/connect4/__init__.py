"""Connect 4. docs/connect-4.md describes the request and the answer."""

from collections.abc import Mapping
from typing import Any

from solvers.board_games import MAX_SEED
from solvers.connect4.advice import advise
from solvers.connect4.best_line import best_line
from solvers.connect4.board import SIZE
from solvers.connect4.findings import DETAILS, state_of_play
from solvers.connect4.opponent import STRENGTHS, reply
from solvers.connect4.record import read_record
from solvers.connect4.review import review
from solvers.request import Fields
from solvers.work import Steps

TASKS = ("advise", "read", "line", "review", "play")


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(request, ("moves", "detail", "first", "task", "length", "strength", "seed"))
    record = read_record(fields)
    detail = fields.choice("detail", DETAILS)
    length = fields.integer("length", SIZE, 1, SIZE)
    strength = fields.choice("strength", STRENGTHS)
    seed = fields.integer("seed", 0, 0, MAX_SEED)
    match fields.choice("task", TASKS):
        case "read":
            return iter([record.facts() | {"reason": state_of_play(record)}])
        case "line":
            return best_line(record, length)
        case "review":
            return review(record)
        case "play":
            return reply(record, strength, seed)
        case _:
            return advise(record, detail)
