"""Deals numbered practice hands, and grades a choice by what it costs."""

from random import Random

from solvers.blackjack import advice, reasons
from solvers.blackjack.odds import tidy
from solvers.blackjack.position import Position
from solvers.blackjack.rules import Action, Rules
from solvers.cards import RANKS
from solvers.errors import InputError
from solvers.phrases import listing
from solvers.work import Answer, Work

MAX_SEED = 999_999_999
DRILLS = ("all", "hard", "soft", "pairs")
CLOSE = 0.01
"""A choice that costs less than this share of the bet is no mistake."""

_MIX = ("hard", "hard", "soft", "pairs")
_THREE_CARD_SHARE = 0.2
_WORTH_ASKING = {"hard": range(8, 18), "soft": range(13, 21), "pairs": range(4, 21)}


def deal(seed: int, drill: str, rules: Rules) -> Position:
    """Links name a deal by its seed, so this uses only `random()`, which never changes."""
    chance = Random(seed).random
    kind = _MIX[int(chance() * len(_MIX))] if drill == "all" else drill
    size = 3 if kind != "pairs" and chance() < _THREE_CARD_SHARE else 2
    # Each value is as likely as any other here, or most pairs would be tens.
    pool = "A23456789T" if kind == "pairs" else RANKS
    while True:
        dealer = RANKS[int(chance() * len(RANKS))]
        ranks = tuple(pool[int(chance() * len(pool))] for _ in range(size))
        position = Position(rules, ranks, dealer)
        hand, first_two = position.hand, Position(rules, ranks[:2], dealer).hand
        found = "pairs" if hand.is_pair else "soft" if hand.soft else "hard"
        would_draw = size == 2 or first_two.total < 17
        if found == kind and hand.total in _WORTH_ASKING[kind] and would_draw:
            return position


def question(position: Position) -> Answer:
    cards = advice.about_cards(position)
    upcard = reasons.upcard_name(position.dealer or "")
    return cards | {"reason": f"You have {cards['name']} against {upcard}. What is your play?"}


def graded(position: Position, choice: Action) -> Work[Answer]:
    answer = yield from advice.about_hand(position)
    values, best = answer["ev"], answer["best"]
    if choice not in values:
        allowed = f"; it can {listing(list(values), 'or')}" if values else ""
        raise InputError("choice", f"this hand cannot {choice}{allowed}")
    cost = tidy(values[best] - values[choice])
    follows_chart = answer["cell"] is not None and answer["cell"]["action"] == choice
    verdict = (
        "best" if round(cost, 9) == 0 else "close" if cost < CLOSE or follows_chart else "miss"
    )
    why = reasons.reason(position.hand, position.rules, answer, rival=choice)
    return answer | {
        "grade": {"choice": choice, "cost": cost, "verdict": verdict},
        "reason": f"{reasons.DOING[best].capitalize()} is best. {why}",
    }
