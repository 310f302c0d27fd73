"""Blackjack. docs/blackjack.md describes the request and the answer."""

from collections.abc import Mapping
from typing import Any

from solvers.blackjack import advice, trainer
from solvers.blackjack.position import Position, read_deal, read_position, read_ranks
from solvers.blackjack.rules import ACTIONS, read_rules
from solvers.errors import InputError
from solvers.request import Fields
from solvers.work import Answer, Progress, Steps

__all__ = ["steps"]

CARD_KEYS = ("hand", "dealer", "seen", "split_hands")
KEYS = (*CARD_KEYS, "rules", "preset", "practice", "drill", "choice", "task", "text", "top")
TASKS = ("advise", "count", "read")


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(request, KEYS)
    fields.top()
    task, position = fields.choice("task", TASKS), _position(fields)
    choice = None if fields.get("choice") is None else fields.choice("choice", ACTIONS)
    if task != "read" and fields.get("text") is not None:
        raise InputError("text", "it is only for the task “read”; use hand and dealer")
    yield Progress()

    if task == "read":
        yield _reading(fields)
    elif task == "count":
        yield advice.about_table(position)
    elif choice is not None:
        yield (yield from trainer.graded(position, choice))
    elif fields.get("practice") is not None:
        yield trainer.question(position)
    elif position.ranks:
        yield (yield from advice.about_hand(position))
    else:
        yield (yield from advice.about_game(position))


def _position(fields: Fields) -> Position:
    rules, drill = read_rules(fields), fields.choice("drill", trainer.DRILLS)
    position = read_position(fields, rules)
    if fields.get("practice") is None:
        return position
    if position != Position(rules, (), None):
        raise InputError("practice", "a practice hand is dealt for you, so give no cards with it")
    return trainer.deal(fields.integer("practice", 0, 0, trainer.MAX_SEED), drill, rules)


def _reading(fields: Fields) -> Answer:
    hand, dealer = read_deal("text", fields.text("text"))
    return {"hand": list(hand), "dealer": dealer, "seen": list(read_ranks(fields, "seen"))}
