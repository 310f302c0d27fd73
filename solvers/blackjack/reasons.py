"""The advice in words. Every figure is taken from the answer that it explains."""

from solvers.blackjack.plays import Hand, ranked
from solvers.blackjack.position import PLURALS
from solvers.blackjack.rules import Action, Rules
from solvers.phrases import percent
from solvers.work import Answer

DOING: dict[Action, str] = {
    "stand": "standing",
    "hit": "hitting",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
}


def share(value: float) -> str:
    """The size of a gain or loss, as a percentage of the bet."""
    size = abs(value)
    if 0 < size < 0.00005:
        return "under 0.01%"
    return f"{size:.2%}" if 0 < size < 0.00995 else f"{size:.1%}"


def hand_name(hand: Hand, rules: Rules) -> str:
    if hand.is_blackjack:
        return "blackjack"
    if "split" in hand.actions(rules):
        return f"a pair of {PLURALS[hand.cards[0]]}"
    return f"{'soft' if hand.soft else 'hard'} {hand.total}"


def upcard_name(rank: str) -> str:
    names = {"A": "an ace", "8": "an 8", "T": "a 10", "J": "a jack", "Q": "a queen", "K": "a king"}
    return names.get(rank, f"a {rank}")


def reason(hand: Hand, rules: Rules, answer: Answer, rival: Action | None = None) -> str:
    """Why the best play beats `rival`, or else the next best."""
    values = answer["ev"]
    if hand.is_blackjack:
        if push := answer["standing"]["push"]:
            return f"You win unless the dealer also has blackjack, a chance of {percent(push)}."
        return f"Blackjack wins {rules.blackjack_pays:g} times your bet, unless the dealer has one."
    if len(values) == 1:
        return "A split ace gets only one card, so this hand is finished."
    best, second, *_ = ranked(values)
    second = rival if rival and rival != best else second
    margin = values[best] - values[second]
    if round(margin, 9) == 0:
        return f"{_cause(best, hand, answer)}; {DOING[second]} is just as good."
    return f"{_cause(best, hand, answer)}; {DOING[second]} costs {share(margin)} of your bet."


def _cause(best: Action, hand: Hand, answer: Answer) -> str:
    values, bust = answer["ev"], answer["bust_on_hit"]
    wins = percent(answer["standing"]["win"])
    dealer_busts = percent(answer["dealer_outcomes"]["bust"])
    risk = f"A card busts you {percent(bust or 0)} of the time"
    match best:
        case "stand" if hand.total < 17:
            return f"{risk}, and the dealer busts {dealer_busts}"
        case "stand" if bust and values["stand"] < 0:
            return f"{risk}, while {hand.total} still wins {wins}"
        case "stand":
            return f"{hand.total} already wins {wins} of the time"
        case "hit" if bust:
            return f"{risk}, but {hand.total} wins only {wins}"
        case "hit":
            return f"No card can bust you, and {hand.total} wins {wins} of the time"
        case "double":
            return f"One card at twice the stake {_result(values[best])} on average"
        case "split":
            return f"Played apart, the {PLURALS[hand.cards[0]]} {_result(values[best], '')} in all"
        case _:
            playing = max(value for action, value in values.items() if action != best)
            return f"Even played at its best, this hand {_result(playing)} on average"


def _result(value: float, ending: str = "s") -> str:
    return f"{'gain' if value >= 0 else 'lose'}{ending} {share(value)}"


def chart_note(answer: Answer, has_seen: bool) -> str | None:
    """A sentence, if the chart's play is worse than the best."""
    if answer["cell"] is None:
        return None
    play, values = answer["cell"]["action"], answer["ev"]
    cost = values[answer["best"]] - values[play]
    if round(cost, 9) == 0:
        return None
    cards = "the cards seen" if has_seen else "these exact cards"
    return f"The chart says {play}, but with {cards} that costs {share(cost)} of your bet."


def insurance_note(offer: Answer) -> str:
    verdict = "Take" if offer["take"] else "Decline"
    return f"{verdict} insurance: it {_result(offer['ev'])} of its stake."


def edge_note(house_edge: float, has_seen: bool) -> str:
    side = "The house has" if house_edge >= 0 else "You have"
    when = "on the next round" if has_seen else "under these rules"
    return f"{side} an edge of {abs(house_edge):.2%} {when}, with exact play."
