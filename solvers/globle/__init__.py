"""Globle and Worldle: which country is hidden, and what to guess next.

Ask through `solvers.solve("globle", request)`. A request gets advice, unless one of the keys
`complete`, `check` or `practice` asks for something else. `solvers.globle.schema` describes
every key.

>>> import solvers
>>> answer = solvers.solve("globle", {"clues": [{"country": "Brazil", "km": 6770}]})
>>> answer["candidates"][0]["answer"]
'South Sudan'
"""

from solvers.globle import schema
from solvers.globle.advice import advise, checked_clues, practice_report
from solvers.globle.names import complete
from solvers.globle.questions import (
    read_advice_question,
    read_game,
    read_partial_name,
    read_practice_question,
)
from solvers.tasks import Solver, Task, at_once

__all__ = ["SOLVER", "steps"]

SOLVER = Solver(
    tasks=[
        Task(
            "advise",
            schema.CompleteRequest,
            schema.Completions,
            read_partial_name,
            at_once(complete),
            when=lambda fields: fields.has("complete"),
        ),
        Task(
            "advise",
            schema.CheckRequest,
            schema.CheckedClues,
            read_game,
            at_once(checked_clues),
            when=lambda fields: fields.flag("check"),
        ),
        Task(
            "advise",
            schema.HintRequest,
            schema.Advice,
            read_advice_question,
            advise,
            when=lambda fields: fields.has("practice") and fields.flag("hint"),
        ),
        Task(
            "advise",
            schema.PracticeRequest,
            schema.PracticeReport,
            read_practice_question,
            at_once(practice_report),
            when=lambda fields: fields.has("practice"),
        ),
        Task("advise", schema.AdviseRequest, schema.Advice, read_advice_question, advise),
    ],
    checks={
        **dict.fromkeys(("clues", "labels", "unit", "practice"), read_game),
        "check": lambda fields: fields.flag("check"),
        "hint": lambda fields: fields.flag("hint"),
        "complete": read_partial_name,
    },
)
steps = SOLVER.steps
