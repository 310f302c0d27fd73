"""Wordle on several boards. docs/multi-wordle.md describes the request and the answer."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from solvers import tile_boards
from solvers.request import Fields
from solvers.tiles.rules import Rules
from solvers.wordle import ANSWER_LISTS, word_list, wordle_rules
from solvers.work import Steps

BOARD_COUNTS = (4, 2, 8, 16, 32)


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(request, (*tile_boards.KEYS, "answers"))
    boards = fields.one_of("boards", BOARD_COUNTS)
    return tile_boards.steps(fields, _rules(fields.choice("answers", ANSWER_LISTS)), boards)


@cache
def _rules(answers: str) -> Rules:
    rules = replace(wordle_rules(answers), openings=())
    if answers != "nyt":
        return rules
    # These games stray further from the classic list than Wordle does, and like past tenses.
    return replace(rules, prior=word_list().prior(classic_share=0.85, plural=0.03, past=0.7))
