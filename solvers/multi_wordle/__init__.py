"""Wordle on 2 to 32 boards, as in Dordle, Quordle, Octordle, Sedecordle and Duotrigordle."""

from dataclasses import replace
from functools import cache

from solvers.multi_wordle import schema
from solvers.request import Fields
from solvers.tiles import tasks
from solvers.tiles.game.rules import Rules
from solvers.tiles.game.table import Setup
from solvers.tiles.input.questions import read_setup
from solvers.wordle.rules import ANSWER_LISTS, BOARD_COUNTS, VOCABULARIES, bookless_rules
from solvers.wordle.words import word_list

__all__ = ["BOARD_COUNTS", "SOLVER", "steps"]


def _read_setup(fields: Fields) -> Setup:
    boards = fields.one_of("boards", BOARD_COUNTS)
    rules = _rules(
        fields.choice("answers", ANSWER_LISTS), fields.choice("vocabulary", VOCABULARIES)
    )
    return read_setup(fields, rules, boards)


@cache
def _rules(answers: str, vocabulary: str) -> Rules:
    rules = bookless_rules(answers, False, vocabulary)
    if answers != "nyt":
        return rules
    # These games stray further from the classic list than Wordle does, and like past tenses.
    return replace(rules, prior=word_list().prior(classic_share=0.85, plural=0.03, past=0.7))


SOLVER = tasks.tile_solver(
    [
        tasks.TABLE_ADVISE.taking(schema.AdviseRequest, _read_setup),
        tasks.TABLE_READ.taking(schema.ReadRequest, _read_setup),
        tasks.HINT.taking(schema.HintRequest, _read_setup),
        tasks.CHECK.taking(schema.CheckRequest, _read_setup),
        tasks.TABLE_REVIEW.taking(schema.ReviewRequest, _read_setup),
        tasks.TABLE_PRACTICE.taking(schema.PracticeRequest, _read_setup),
        tasks.TABLE_PLAY.taking(schema.PlayRequest, _read_setup),
    ],
    _read_setup,
)
steps = SOLVER.steps
