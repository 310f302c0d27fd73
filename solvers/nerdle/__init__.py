"""Nerdle. docs/nerdle.md describes the request and the answer."""

from collections.abc import Mapping
from typing import Any

from solvers import tile_boards
from solvers.errors import InputError
from solvers.nerdle.rules import LENGTHS, MAXI, nerdle_rules
from solvers.nerdle.typing_aid import verdict
from solvers.request import Fields
from solvers.tiles import tasks
from solvers.work import Answer, Progress, Steps

__all__ = ["steps"]

OPENING_PAIR = ("12/3-4=0", "9+8*7=65")
"""Between them these test every symbol of the classic game."""
BOARD_COUNTS = (1, 2, 4)


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(
        request, dict.fromkeys((*tasks.KEYS, *tile_boards.KEYS, "length", "commutative"))
    )
    if fields.get("task") == "calculate":
        return iter([verdict(fields.text("guess"))])
    length, boards = fields.one_of("length", LENGTHS), fields.one_of("boards", BOARD_COUNTS)
    if boards > 1 and length == MAXI:
        raise InputError("boards", "Maxi Nerdle is played on one board")
    rules = nerdle_rules(length, fields.flag("commutative", True))
    if boards > 1:
        return tile_boards.steps(fields, rules, boards)
    answers = tasks.steps(fields, rules)
    return map(_with_opening, answers) if length == len(OPENING_PAIR[0]) else answers


def _with_opening(step: Answer | Progress) -> Answer | Progress:
    """Offer what is left of the opening pair, for as long as the player has followed it."""
    if isinstance(step, Progress) or not step.get("suggestions"):
        return step
    played = tuple(row["guess"] for row in step["rows"])
    if played in ((), OPENING_PAIR[:1]):
        return step | {"opening": list(OPENING_PAIR[len(played) :])}
    return step
