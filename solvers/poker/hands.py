"""Names a made hand, and classifies a starting hand."""

from collections.abc import Sequence
from typing import Any

from solvers.poker import ranking
from solvers.poker.book import starting_hands
from solvers.poker.deck import ACE, COMBO_OF, COMBOS, COMBOS_OF, HAND_NAMES, HAND_OF, Card, names
from solvers.poker.evaluator import strength_of

RANK_WORDS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
TEN = 8
TIERS = ((0.04, "premium"), (0.15, "strong"), (0.35, "good"), (0.6, "marginal"), (1.0, "weak"))
"""Each with the share of all combos, from the top, at which it ends."""


def plural(rank: int) -> str:
    return "sixes" if RANK_WORDS[rank] == "six" else f"{RANK_WORDS[rank]}s"


def with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aeo' else 'a'} {words}"


def made_hand(hole: Sequence[Card], board: Sequence[Card]) -> dict[str, Any]:
    cards = [*board, *hole]
    strength = strength_of(cards)
    kind, ranks = int(ranking.CLASS_OF[strength]), ranking.RANKS_OF[strength]
    if kind in (ranking.FLUSH, ranking.STRAIGHT_FLUSH):
        suits = [card % 4 for card in cards]
        cards = [card for card in cards if suits.count(card % 4) >= 5]
    best: list[Card] = []
    for rank in ranks:
        best.append(next(card for card in cards if card // 4 == rank and card not in best))
    return {
        "class": ranking.CLASSES[kind],
        "name": _name(kind, ranks),
        "cards": names(best),
        "strength": strength,
    }


def _name(kind: int, ranks: ranking.Ranks) -> str:
    top, first, second = RANK_WORDS[ranks[0]], plural(ranks[0]), plural(ranks[3])
    if kind == ranking.STRAIGHT_FLUSH and ranks[0] == ACE:
        return "a royal flush"
    return {
        ranking.HIGH_CARD: f"{top} high",
        ranking.PAIR: f"a pair of {first}",
        ranking.TWO_PAIR: f"two pair, {first} and {second}",
        ranking.TRIPS: f"three {first}",
        ranking.FULL_HOUSE: f"a full house, {first} over {second}",
        ranking.QUADS: f"four {first}",
    }.get(kind) or with_article(f"{top}-high {ranking.CLASSES[kind]}")


def starting_hand(hole: Sequence[Card]) -> dict[str, Any]:
    name = HAND_NAMES[HAND_OF[COMBO_OF[hole[0], hole[1]]]]
    best_first = list(starting_hands())
    rank = best_first.index(name) + 1
    top_share = sum(len(COMBOS_OF[hand]) for hand in best_first[:rank]) / len(COMBOS)
    return {
        "name": name,
        "kind": _kind(max(hole) // 4, min(hole) // 4, name.endswith("s")),
        "tier": next(tier for end, tier in TIERS if top_share <= end),
        "rank": rank,
        "top_share": top_share,
        "equity": starting_hands()[name].equity,
    }


def _kind(high: int, low: int, is_suited: bool) -> str:
    if high == low:
        return "pocket pair"
    suits = "suited" if is_suited else "offsuit"
    if low >= TEN:
        return f"{suits} broadway cards"
    if high == ACE:
        return f"{suits} ace"
    gaps = {1: "connectors", 2: "one-gapper", 3: "two-gapper"}
    return f"{suits} {gaps.get(high - low, 'unconnected cards')}"
