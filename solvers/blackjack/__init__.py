"""Blackjack: the exact value of every play, the strategy chart and the house edge.

Ask through `solvers.solve("blackjack", request)`. The default task, "advise", answers about a
`hand`, grades a `choice`, deals a `practice` hand or, with none of those, gives the chart. The
other tasks are "count" and "read", and `solvers.blackjack.schema` describes every key.

>>> import solvers
>>> solvers.solve("blackjack", {"hand": ["9", "2"], "dealer": "6"})["best"]
'double'
"""

from solvers.blackjack import advice, questions, schema, trainer
from solvers.blackjack.position import read_ranks
from solvers.blackjack.rules import read_rules
from solvers.tasks import Solver, Task, at_once, at_the_end

__all__ = ["SOLVER", "steps"]

SOLVER = Solver(
    tasks=[
        Task(
            "advise",
            schema.GradeDealRequest,
            schema.GradedHand,
            questions.read_attempt,
            at_the_end(trainer.graded),
            when=lambda fields: fields.has("practice") and fields.has("choice"),
        ),
        Task(
            "advise",
            schema.DealRequest,
            schema.DealtHand,
            questions.read_playable_deal,
            at_once(trainer.question),
            when=lambda fields: fields.has("practice"),
        ),
        Task(
            "advise",
            schema.GradeRequest,
            schema.GradedHand,
            questions.read_attempt,
            at_the_end(trainer.graded),
            when=lambda fields: fields.has("choice"),
        ),
        Task(
            "advise",
            schema.HandRequest,
            schema.HandAdvice,
            questions.read_playable_deal,
            at_the_end(advice.about_hand),
            when=lambda fields: bool(read_ranks(fields, "hand")),
        ),
        Task(
            "advise",
            schema.ChartRequest,
            schema.Chart,
            questions.read_next_round,
            at_the_end(advice.about_game),
        ),
        Task(
            "count",
            schema.CountRequest,
            schema.Table,
            questions.read_table,
            at_once(advice.about_table),
        ),
        Task(
            "read",
            schema.ReadRequest,
            schema.ReadCards,
            questions.read_written_cards,
            at_once(advice.as_read),
        ),
    ],
    checks={
        **dict.fromkeys(
            ("hand", "dealer", "seen", "split_hands", "practice"), questions.read_table
        ),
        **dict.fromkeys(("preset", "rules"), read_rules),
        "drill": questions.read_drill,
        "choice": questions.read_choice,
        "text": questions.refuse_text,
    },
)
steps = SOLVER.steps
