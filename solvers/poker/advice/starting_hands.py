"""How good two cards are before the flop."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.poker.engine import book
from solvers.poker.engine.deck import ACE, COMBO_OF, COMBOS, COMBOS_OF, HAND_NAMES, HAND_OF, Card
from solvers.poker.schema import Tier

TEN = 8
TIER_ENDS: dict[Tier, float] = {
    "premium": 0.04,
    "strong": 0.15,
    "good": 0.35,
    "marginal": 0.6,
    "weak": 1.0,
}
"""The share of all combos, from the top, at which each tier ends."""


@dataclass(frozen=True)
class Rating:
    name: str
    kind: str
    tier: Tier
    rank: int
    top_share: float
    equity: float


def rate(hole: Sequence[Card]) -> Rating:
    name = HAND_NAMES[HAND_OF[COMBO_OF[hole[0], hole[1]]]]
    best_first = list(book.starting_hands())
    rank = best_first.index(name) + 1
    top_share = sum(len(COMBOS_OF[hand]) for hand in best_first[:rank]) / len(COMBOS)
    return Rating(
        name=name,
        kind=_kind(max(hole) // 4, min(hole) // 4, name.endswith("s")),
        tier=next(tier for tier, end in TIER_ENDS.items() if top_share <= end),
        rank=rank,
        top_share=top_share,
        equity=book.starting_hands()[name].equity,
    )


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
