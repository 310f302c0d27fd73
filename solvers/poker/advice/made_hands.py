"""The best five of some cards: how strong they are, and what players call them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from solvers.errors import InputError
from solvers.poker.advice.words import RANK_WORDS, plural, with_article
from solvers.poker.engine import hand_order
from solvers.poker.engine.deck import ACE, Card, names
from solvers.poker.engine.evaluator import strength_of
from solvers.poker.input.ranges import read_known_cards
from solvers.poker.input.seating import cards_text
from solvers.poker.schema import HandClass
from solvers.request import Fields, check_size


@dataclass(frozen=True, order=True)
class HandStrength:
    """A hand at a showdown. The greater of two wins, and equal ones share the pot."""

    strength: int
    """Its place among the distinct five-card hands, from 1 to 7,462 for a royal flush."""
    hand_class: HandClass = field(compare=False)
    """Its kind, from "high card" to "straight flush"."""
    name: str = field(compare=False)
    """What a player would call it, such as "two pair, kings and eights"."""
    cards: tuple[str, ...] = field(compare=False)
    """The best five cards, in the order in which they are compared."""


def hand_strength(cards: str | Sequence[str]) -> HandStrength:
    """The strength of the best five-card hand among five, six or seven cards.

    `cards` is one text or a list of texts. Each card is a rank and then a suit, in either letter
    case, so "AhKh", "10h 9h" and "A♥, K♥" are all read. `InputError` is raised for anything that is
    not a card, for a card that is given twice, and for too few or too many cards.

    >>> hand = hand_strength("Kd Ks 8c 8h 5d 3c 3d")
    >>> hand.hand_class, hand.name
    ('two pair', 'two pair, kings and eights')
    >>> hand.cards
    ('Kd', 'Ks', '8c', '8h', '5d')
    >>> hand < hand_strength(["A♠", "2♦", "3♣", "4♦", "5♠"])
    True
    >>> hand == hand_strength("KhKc 8s8d 5c")
    True
    """
    fields = Fields(check_size({"cards": cards}), ["cards"])
    known = read_known_cards("cards", cards_text(fields, "cards"))
    if not 5 <= len(known) <= 7:
        raise InputError("cards", f"a hand is made from 5 to 7 cards, not {len(known)}")
    return made_hand(known)


def made_hand(cards: Sequence[Card]) -> HandStrength:
    """Of cards that would do equally well, the earlier ones are used."""
    strength = strength_of(cards)
    kind, ranks = int(hand_order.CLASS_OF[strength]), hand_order.RANKS_OF[strength]
    if kind in (hand_order.FLUSH, hand_order.STRAIGHT_FLUSH):
        suits = [card % 4 for card in cards]
        cards = [card for card in cards if suits.count(card % 4) >= 5]
    best: list[Card] = []
    for rank in ranks:
        best.append(next(card for card in cards if card // 4 == rank and card not in best))
    return HandStrength(strength, hand_order.CLASSES[kind], _name(kind, ranks), tuple(names(best)))


def _name(kind: int, ranks: hand_order.Ranks) -> str:
    top, first, second = RANK_WORDS[ranks[0]], plural(ranks[0]), plural(ranks[3])
    match kind:
        case hand_order.HIGH_CARD:
            return f"{top} high"
        case hand_order.PAIR:
            return f"a pair of {first}"
        case hand_order.TWO_PAIR:
            return f"two pair, {first} and {second}"
        case hand_order.TRIPS:
            return f"three {first}"
        case hand_order.FULL_HOUSE:
            return f"a full house, {first} over {second}"
        case hand_order.QUADS:
            return f"four {first}"
        case hand_order.STRAIGHT_FLUSH if ranks[0] == ACE:
            return "a royal flush"
        case _:
            return with_article(f"{top}-high {hand_order.CLASSES[kind]}")
