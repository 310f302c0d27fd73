"""What the page takes from Python."""

from dataclasses import asdict

from solvers import cards
from solvers.blackjack import chart, rules, shoe
from solvers.blackjack.rules import MAX_DECKS, MAX_SPLIT_HANDS, PAYOUTS
from solvers.blackjack.trainer import DRILLS

__all__ = [
    "CHART_LETTERS",
    "DECK",
    "DOUBLE_ON",
    "DRILLS",
    "MAX_DECKS",
    "MAX_SPLIT_HANDS",
    "PAYOUTS",
    "RANKS",
    "UPCARDS",
    "USUAL_RULES",
    "VALUES",
]

USUAL_RULES = asdict(rules.Rules())
DOUBLE_ON = tuple(rules.DOUBLE_ON)
RANKS = cards.RANKS
VALUES = tuple(shoe.LABELS)
UPCARDS = [shoe.LABELS[card] for card in shoe.UPCARDS]
DECK = dict(zip(shoe.LABELS, shoe.DECK, strict=True))
CHART_LETTERS = chart.LETTERS
