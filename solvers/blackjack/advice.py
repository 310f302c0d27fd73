"""The answers: about one hand, and about the whole game."""

from dataclasses import asdict

from solvers.blackjack import chart, odds, reasons
from solvers.blackjack.dealer import dealer_showing
from solvers.blackjack.paybacks import paybacks
from solvers.blackjack.plays import Values, gains, played_out, ranked
from solvers.blackjack.position import Position
from solvers.blackjack.rules import PRESETS
from solvers.blackjack.shoe import ACE, LABELS, UPCARDS, summary, too_small, without
from solvers.errors import InputError
from solvers.work import Answer, Work


def about_table(position: Position) -> Answer:
    """What every answer says."""
    return {
        "rules": asdict(position.rules),
        "rules_text": str(position.rules),
        "shoe": summary(position.shoe),
    }


def about_cards(position: Position) -> Answer:
    """What a player can see without advice."""
    hand = position.hand
    return about_table(position) | {
        "hand": list(position.ranks),
        "dealer": position.dealer,
        "total": hand.total,
        "soft": hand.soft,
        "name": reasons.hand_name(hand, position.rules),
        "status": "bust" if hand.total > 21 else "blackjack" if hand.is_blackjack else "live",
        "actions": hand.actions(position.rules),
    }


def about_hand(position: Position) -> Work[Answer]:
    hand, upcard, rules, shoe = position.hand, position.upcard, position.rules, position.shoe
    if len(hand.cards) < 2:
        raise InputError("hand", "a hand has at least two cards")
    answer: Answer = about_cards(position) | {"best": None, "ev": {}}
    answer |= dict.fromkeys(
        ["bust_on_hit", "standing", "dealer_outcomes", "insurance", "cell", "chart_note"]
    )
    if hand.total > 21:
        return answer | {"reason": f"{hand.total} is over 21, so this hand is bust."}

    if not any(shoe):
        raise too_small("the hand is finished")
    outcomes = odds.dealer_outcomes(shoe, upcard, rules)
    if outcomes is None:
        raise InputError("seen", "every card that is left gives the dealer blackjack")
    values = yield from _values(position)
    answer |= {
        "best": ranked(values)[0],
        "ev": values,
        "standing": odds.standing(hand, outcomes),
        "dealer_outcomes": outcomes,
        "cell": (yield from chart.look_up(hand, upcard, rules)),
    }
    if "hit" in values:
        answer["bust_on_hit"] = odds.bust_on_hit(shoe, hand, upcard, rules)
    if upcard == ACE and hand.is_first_deal:
        offer = odds.insurance(shoe)
        answer["insurance"] = offer | {"reason": reasons.insurance_note(offer)}
    return answer | {
        "reason": reasons.reason(hand, rules, answer),
        "chart_note": reasons.chart_note(answer, bool(position.seen)),
    }


def _values(position: Position) -> Work[Values]:
    hand, rules = position.hand, position.rules
    # From a full shoe, the chart needs every hand anyway, and they are kept for the next request.
    holding = hand.cards[: 1 if "split" in hand.actions(rules) else None] if position.seen else ()
    dealer = dealer_showing(position.upcard, rules.hit_soft_17)
    table = yield from paybacks(position.shoe_before_hand, dealer, holding)
    found = yield from gains(table, rules, hand)
    given = played_out(table, rules, hand)
    return {action: odds.tidy(gain / given) for action, gain in found.items()}


def about_game(position: Position) -> Work[Answer]:
    """The next round, before any card of it is dealt."""
    rules = position.rules
    position = Position(rules, (), None, position.seen)
    shoe = position.shoe
    cells, expectation = yield from chart.whole_game(shoe, rules)
    return about_table(position) | {
        "chart": cells,
        "house_edge_pct": odds.tidy(-100 * odds.tidy(expectation)),
        "reason": reasons.edge_note(-expectation, bool(position.seen)),
        "dealer_by_upcard": {
            LABELS[card]: odds.dealer_outcomes(without(shoe, [card]), card, rules)
            for card in UPCARDS
            if shoe[card]
        },
        "presets": [
            {"preset": name, "title": preset.title, "rules": asdict(preset.rules)}
            for name, preset in PRESETS.items()
        ],
    }
