"""Wordle. docs/wordle.md describes the request and the answer."""

from collections.abc import Mapping
from typing import Any

from solvers.request import Fields
from solvers.tiles import tasks
from solvers.wordle.rules import ANSWER_LISTS, wordle_rules
from solvers.wordle.words import word_list
from solvers.work import Steps

__all__ = ["ANSWER_LISTS", "steps", "word_list", "wordle_rules"]


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(request, (*tasks.KEYS, "hard", "answers"))
    rules = wordle_rules(fields.choice("answers", ANSWER_LISTS), fields.flag("hard"))
    return tasks.steps(fields, rules)
