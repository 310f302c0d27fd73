"""Texas Hold'em: the equity of hands and ranges, and the strength of a hand.

Ask for equities through `solvers.solve("poker", request)`. The tasks are "advise" (the default)
and "read", and `solvers.poker.schema` describes every key.

>>> import solvers
>>> answer = solvers.solve("poker", {"players": ["AcAs", "KhKd"]})
>>> round(answer["players"][0]["equity"], 4)
0.8126

`hand_strength` names and compares hands at a showdown.

>>> hand_strength("9c 9d 9h 5h 5c").name
'a full house, nines over fives'
"""

from solvers.poker.advice.answer import advise
from solvers.poker.advice.made_hands import HandStrength, hand_strength
from solvers.poker.input.draft import describe, read_draft
from solvers.poker.input.question import read_question, read_seed
from solvers.poker.input.stakes import read_stakes
from solvers.poker.schema import AdviseRequest, Equities, Reading, ReadRequest
from solvers.tasks import Solver, Task, at_once

__all__ = ["SOLVER", "HandStrength", "hand_strength", "steps"]

SOLVER = Solver(
    tasks=[
        Task("advise", AdviseRequest, Equities, read_question, advise),
        Task("read", ReadRequest, Reading, read_draft, at_once(describe)),
    ],
    checks={"pot": read_stakes, "bet": read_stakes, "seed": read_seed},
)
steps = SOLVER.steps
