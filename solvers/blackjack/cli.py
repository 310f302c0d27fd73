"""`puzzle-mastermind blackjack`"""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import asdict
from typing import Any

from solvers.blackjack.plays import ranked
from solvers.blackjack.position import read_deal
from solvers.blackjack.rules import ACTIONS, DOUBLE_ON, PAYOUTS, PRESETS, Rules
from solvers.blackjack.shoe import LABELS, UPCARDS
from solvers.blackjack.trainer import DRILLS
from solvers.cli.table import table
from solvers.phrases import count
from solvers.request import DEFAULT_TOP
from solvers.work import Answer

EXAMPLE = "10 2 v 4 --decks 8"

_SWITCHES = {
    "hit-soft-17": "the dealer hits soft 17",
    "double-after-split": "a split hand may double",
    "late-surrender": "the first two cards may be given up for half the bet",
    "resplit-aces": "aces may be split again",
    "dealer-peeks": "the dealer checks for blackjack first; European tables do not",
}
_LEGEND = (
    "H hit, S stand, P split, D double, R surrender; "
    "a small letter is the play where that is not allowed."
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("cards", nargs="*", metavar="CARD", help="your cards, v, the dealer’s; none for the chart")
    add("--seen", action="append", metavar="CARDS", help="other cards that have left the shoe")
    add("--split-hands", type=int, metavar="N", help="the hand is one of N from a split")
    add("--practice", type=int, metavar="N", help="deal practice hand N")
    add("--drill", choices=DRILLS, help="the kind of practice hand")
    add("--choice", choices=ACTIONS, help="grade this play")
    add("--top", type=int, default=DEFAULT_TOP, help="accepted, but every play is always listed")

    add = parser.add_argument_group("rules", f"By default: {Rules()}.").add_argument
    add("--preset", choices=list(PRESETS), help="a common table, which the other options change")
    add("--decks", type=int, metavar="N", help="1 to 8")
    for name, meaning in _SWITCHES.items():
        add(f"--{name}", action=BooleanOptionalAction, help=meaning)
    add("--double-on", choices=list(DOUBLE_ON))
    add("--max-split-hands", type=int, metavar="N", help="1 (no splitting) to 4")
    add("--blackjack-pays", choices=list(PAYOUTS))


def request(options: Namespace) -> dict[str, Any]:
    hand, dealer = read_deal("hand", " ".join(options.cards))
    passed = ("seen", "split_hands", "preset", "practice", "drill", "choice", "top")
    return {key: getattr(options, key) for key in passed} | {
        "hand": list(hand),
        "dealer": dealer,
        "rules": {key: getattr(options, key) for key in asdict(Rules())},
    }


def render(answer: Answer) -> str:
    if "chart" in answer:
        parts = [answer["reason"], *_chart(answer["chart"]), _LEGEND]
    elif "ev" in answer:
        parts = _advice(answer)
    else:
        parts = [f"{_deal(answer)}\n{answer['reason']}"]
    return "\n\n".join(filter(None, [*parts, f"{answer['rules_text']}.\n{_count(answer['shoe'])}"]))


def _deal(answer: Answer) -> str:
    return f"{' '.join(answer['hand'])} v {answer['dealer']}"


def _advice(answer: Answer) -> list[str]:
    values = answer["ev"]
    verdict = answer["best"] if answer["status"] == "live" else answer["status"]
    lines = [
        f"{verdict.capitalize()} ({_deal(answer)}: {answer['name']})",
        answer["reason"],
        answer["chart_note"],
        (answer["insurance"] or {}).get("reason"),
    ]
    summary = "\n".join(filter(None, lines))
    if not values:
        return [summary]
    plays = [
        [action, f"{values[action]:+.6f}", f"{values[answer['best']] - values[action]:.6f}"]
        for action in ranked(values)
    ]
    outcomes = answer["dealer_outcomes"]
    chances = [f"{chance:.1%}" if chance else "" for chance in outcomes.values()]
    return [
        summary,
        table(["play", "value", "cost"], plays),
        table(["dealer", *outcomes], [["chance", *chances]]),
    ]


def _chart(sections: dict[str, dict[str, str]]) -> list[str]:
    heads = [f"{LABELS[card]:2}" for card in UPCARDS]
    return [
        table(
            [f"{section:5}", *heads],
            [[label, *(f"{code:2}" for code in codes.split())] for label, codes in rows.items()],
        )
        for section, rows in sections.items()
    ]


def _count(shoe: Answer) -> str:
    hi_lo = f"running {shoe['running_count']:+}, true {shoe['true_count']:+.1f}"
    return f"{count(shoe['cards'], 'card')} unseen. Hi-Lo count: {hi_lo}."
