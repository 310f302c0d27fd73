"""Tic-tac-toe, with perfect play from any position."""

from solvers.board_games import read_seed
from solvers.tasks import Solver, Task, at_once
from solvers.tic_tac_toe.advice import advise, facts
from solvers.tic_tac_toe.opponent import read_opponent, read_strength, reply
from solvers.tic_tac_toe.reading import read_position
from solvers.tic_tac_toe.schema import Advice, AdviseRequest, Facts, PlayRequest, ReadRequest, Reply

__all__ = ["SOLVER", "steps"]

SOLVER = Solver(
    tasks=[
        Task("advise", AdviseRequest, Advice, read_position, at_once(advise)),
        Task("read", ReadRequest, Facts, read_position, at_once(facts)),
        Task("play", PlayRequest, Reply, read_opponent, at_once(reply)),
    ],
    checks={"strength": read_strength, "seed": read_seed},
)
steps = SOLVER.steps
