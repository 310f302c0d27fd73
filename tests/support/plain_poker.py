"""Equity the slow and obvious way, with phevaluator's ranks."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import prod

from phevaluator import evaluate_cards

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
WEAKEST_RANKS = {
    "straight flush": 10,
    "four of a kind": 166,
    "full house": 322,
    "flush": 1599,
    "straight": 1609,
    "three of a kind": 2467,
    "two pair": 3325,
    "one pair": 6185,
    "high card": 7462,
}


def cards_in(text):
    """As phevaluator numbers them, which spares it reading their names for every showdown."""
    return [DECK.index(text[start : start + 2]) for start in range(0, len(text), 2)]


@cache
def class_of(rank):
    return next(name for name, weakest in WEAKEST_RANKS.items() if rank <= weakest)


def plain_figures(ranges, board="", dead=""):
    """Each range is {"AhKh": weight}. For each player: equity, win, tie and each class's chance."""
    total, sums = 0, [Counter() for _ in ranges]
    for deal in product(*ranges):
        used = cards_in("".join(deal) + board + dead)
        if len(set(used)) < len(used):
            continue
        weight = prod(weights[hand] for weights, hand in zip(ranges, deal, strict=True))
        hands = [cards_in(hand + board) for hand in deal]
        for runout in combinations([c for c in range(52) if c not in used], 5 - len(board) // 2):
            ranks = [evaluate_cards(*hand, *runout) for hand in hands]
            winners = ranks.count(min(ranks))
            total += weight
            for figures, rank in zip(sums, ranks, strict=True):
                figures[class_of(rank)] += weight
                if rank == min(ranks):
                    figures["equity"] += weight / winners
                    figures["win" if winners == 1 else "tie"] += weight
    keys = ("equity", "win", "tie", *WEAKEST_RANKS)
    return [{key: figures[key] / total for key in keys} for figures in sums]
