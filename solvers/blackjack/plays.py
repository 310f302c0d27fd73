"""Which plays a hand has, and the value of each."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from solvers.blackjack.hands import all_hands
from solvers.blackjack.paybacks import Paybacks
from solvers.blackjack.rules import ACTIONS, Rules
from solvers.blackjack.schema import Action, Status
from solvers.blackjack.shoe import ACE, Card, best_total
from solvers.blackjack.splits import split_gain
from solvers.work import Work

Values: TypeAlias = Mapping[Action, float]


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...]
    """After a split, the card that was split comes first."""
    split_hands: int = 1
    """How many hands the player has in this round."""

    @property
    def pips(self) -> int:
        return sum(self.cards) + len(self.cards)

    @property
    def total(self) -> int:
        return best_total(self.pips, ACE in self.cards)

    @property
    def soft(self) -> bool:
        return self.total != self.pips

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0] == self.cards[1]

    @property
    def is_first_deal(self) -> bool:
        return len(self.cards) == 2 and self.split_hands == 1

    @property
    def is_blackjack(self) -> bool:
        return self.is_first_deal and self.total == 21

    @property
    def is_bust(self) -> bool:
        return self.total > 21

    @property
    def status(self) -> Status:
        if self.is_bust:
            return "bust"
        return "blackjack" if self.is_blackjack else "live"

    @property
    def is_split_ace(self) -> bool:
        return self.split_hands > 1 and self.cards[0] == ACE

    def room_to_split(self, rules: Rules) -> int:
        """How many hands this one may become."""
        return rules.most_hands(aces=self.cards[0] == ACE) - self.split_hands + 1

    def actions(self, rules: Rules) -> list[Action]:
        if self.is_bust:
            return []
        may_draw = not (self.is_blackjack or self.is_split_ace)
        may_double = len(self.cards) == 2 and rules.may_double(self.total, self.split_hands > 1)
        allowed = {
            "stand": True,
            "hit": may_draw,
            "double": may_draw and may_double,
            "split": self.is_pair and self.room_to_split(rules) > 1,
            "surrender": may_draw and self.is_first_deal and rules.late_surrender,
        }
        return [action for action in ACTIONS if allowed[action]]


def played_out(table: Paybacks, rules: Rules, hand: Hand) -> float:
    """The chance that the hand is played at all, rather than ended by a peek."""
    return float(table.no_blackjack[all_hands().row(hand.cards)]) if rules.dealer_peeks else 1.0


def gains(table: Paybacks, rules: Rules, hand: Hand) -> Work[Values]:
    """The mean gain of each legal play, in which a round ended by a peek counts as no gain."""
    row = all_hands().row(hand.cards)
    stake, no_blackjack = played_out(table, rules, hand), float(table.no_blackjack[row])
    if hand.is_blackjack:
        return {"stand": rules.blackjack_pays * no_blackjack}
    found: dict[Action, float] = {
        "stand": float(table.stand[row]) - stake,
        "hit": float(table.hit[row]) - stake,
        "double": 2 * (float(table.one_card[row]) - stake),
        "surrender": no_blackjack / 2 - stake,
    }
    actions = hand.actions(rules)
    if "split" in actions:
        room = hand.room_to_split(rules)
        found["split"] = yield from split_gain(table, rules, hand.cards[0], room)
    return {action: found[action] for action in actions}


def ranked(values: Values) -> list[Action]:
    """Best first. Equal plays keep their order."""
    return sorted(values, key=lambda action: -round(values[action], 9))
