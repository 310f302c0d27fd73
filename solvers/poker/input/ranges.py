"""Reads a player's text: a hand, a range or `random`."""

import re
from collections.abc import Iterable
from functools import cache

import numpy as np

from solvers.cards import RANKS, plain_text, read_cards
from solvers.errors import InputError, quoted
from solvers.phrases import count
from solvers.poker.engine.book import starting_hands
from solvers.poker.engine.deck import (
    CARD_NAMES,
    COMBO_OF,
    COMBOS,
    COMBOS_OF,
    Card,
    Indices,
    hand_name,
)

FULL_WEIGHT = 1_000_000
"""Weights are whole numbers, so that sums of them are exact on every platform."""
MAX_TOKENS = 2_000

_RANK = "[2-9tjqka]"
_CARD = f"(?:10|{_RANK})[cdhs]"
_NUMBER = r"(?:[0-9]{1,3}(?:\.[0-9]*)?|\.[0-9]+)"
_HAND = re.compile(f"({_RANK})({_RANK})([so]?)")
_DASHES = str.maketrans("‐‑‒–—−", "------")
_EXAMPLES = "try AhKh, QQ, TT+, ATs+, KQo, 99-22, A5s-A2s, 15%, JTo:0.2 or random"


class _TokenError(ValueError):
    """The message completes a sentence that starts with the token."""


def read_known_cards(field: str, text: str) -> tuple[Card, ...]:
    """Cards with suits, all different."""
    cards: list[Card] = []
    for rank, suit in read_cards(field, text):
        if not suit:
            raise InputError(field, f"{quoted(rank)} needs a suit: c, d, h or s, as in {rank}h")
        if (card := CARD_NAMES.index(rank + suit)) in cards:
            raise InputError(field, f"{rank + suit} is used twice")
        cards.append(card)
    return tuple(cards)


def written_hand(text: str) -> list[Card]:
    """The cards in the order written, if the text is nothing but one or two different cards."""
    try:
        cards = read_known_cards("players", text)
    except InputError:
        return []
    return list(cards) if len(cards) <= 2 and not text.rstrip().endswith(("+", "-")) else []


def read_range(text: str) -> Indices:
    """The weight of each combo. Where tokens overlap, the later one sets the weight."""
    weights = np.zeros(len(COMBOS), np.intp)
    if len(cards := written_hand(text)) == 2:
        weights[COMBO_OF[cards[0], cards[1]]] = FULL_WEIGHT
        return weights
    tokens = _tokens(text)
    if len(tokens) > MAX_TOKENS:
        raise InputError("players", f"a range has at most {count(MAX_TOKENS, 'token')}")
    for token in tokens:
        hands, colon, weight = token.partition(":")
        try:
            weights[_combos(hands)] = _weight(weight) if colon else FULL_WEIGHT
        except _TokenError as error:
            raise InputError("players", f"{quoted(_as_usually_written(token))} {error}") from None
    return weights


def as_written(text: str) -> str:
    """A range in its writer's own terms, with the usual capitals and commas."""
    return ",".join(map(_as_usually_written, _tokens(text)))


def _tokens(text: str) -> list[str]:
    text = " ".join(plain_text(text).translate(_DASHES).split())
    text = re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", text)
    text = re.sub(rf"\b({_CARD}) ({_CARD})\b", r"\1\2", text)
    return re.findall(r"[^ ,;\[\]{}()]+", text)


def _as_usually_written(token: str) -> str:
    is_ranks = re.fullmatch(r"[0-9tjqkacdhsox+:.%-]+", token)
    return re.sub(_RANK, lambda rank: rank[0].upper(), token) if is_ranks else token


def _weight(text: str) -> int:
    if re.fullmatch(f"{_NUMBER}%?", text):
        fraction = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if fraction <= 1:
            # However small a weight is, it keeps its combos in the range.
            return max(round(fraction * FULL_WEIGHT), 1) if fraction else 0
    raise _TokenError("needs a weight from 0 to 1 after its colon, as in JTo:0.2")


def _combos(token: str) -> Indices:
    if token in ("random", "any", "xx"):
        return np.arange(len(COMBOS), dtype=np.intp)
    if re.fullmatch(f"{_NUMBER}%", token):
        return _top_combos(float(token[:-1]))
    if re.fullmatch(f"(?:{_CARD})+", token):
        return _of_cards(token)
    return _of_hands(_hands(token.replace("10", "t")))


def _of_hands(hands: Iterable[str]) -> Indices:
    return np.concatenate([COMBOS_OF[name] for name in hands])


def _of_cards(token: str) -> Indices:
    cards = [CARD_NAMES.index(rank + suit) for rank, suit in read_cards("players", token)]
    if len(cards) != 2:
        raise _TokenError(f"is {count(len(cards), 'card')}, and a hand has two")
    if cards[0] == cards[1]:
        raise _TokenError(f"uses {CARD_NAMES[cards[0]]} twice")
    return np.array([COMBO_OF[cards[0], cards[1]]], np.intp)


def _top_combos(percentage: float) -> Indices:
    """Of the best starting hands, as many as come nearest to that share of all combos."""
    if not 0 < percentage <= 100:
        raise _TokenError("must be above 0% and at most 100%")
    combos, ends = _best_first()
    return combos[: int(ends[np.abs(ends - percentage * len(COMBOS) / 100).argmin()])]


@cache
def _best_first() -> tuple[Indices, Indices]:
    """Every combo, and where each starting hand ends among them."""
    hands = starting_hands()
    return _of_hands(hands), np.cumsum([len(COMBOS_OF[name]) for name in hands], dtype=np.intp)


def _hands(token: str) -> list[str]:
    if any_kicker := re.fullmatch(f"({_RANK})x([so]?)", token):
        high, suits = RANKS.index(any_kicker[1].upper()), any_kicker[2]
        pairs = [(max(high, low), min(high, low)) for low in range(13) if low != high]
    elif "-" in token:
        pairs, suits = _span(*token.split("-", 1))
    else:
        high, low, suits = _hand(token.removesuffix("+"))
        if not token.endswith("+"):
            pairs = [(high, low)]
        elif high == low:
            pairs = [(rank, rank) for rank in range(low, 13)]
        else:
            pairs = [(high, kicker) for kicker in range(low, high)]
    return [hand_name(high, low, suit == "s") for high, low in pairs for suit in suits or "so"]


def _hand(text: str) -> tuple[int, int, str]:
    """The higher rank, the lower, and "s", "o" or "" for both."""
    if not (match := _HAND.fullmatch(text)):
        raise _TokenError(f"is not a hand or a range; {_EXAMPLES}")
    low, high = sorted(RANKS.index(rank.upper()) for rank in match.group(1, 2))
    if high == low and match[3] == "s":
        raise _TokenError("names a suited pair, which does not exist")
    return high, low, "" if high == low else match[3]


def _span(first: str, last: str) -> tuple[list[tuple[int, int]], str]:
    (high, low, suits), (top, top_low, top_suits) = sorted([_hand(first), _hand(last)])
    if suits == top_suits and high - low == top - top_low:
        return [(high + step, low + step) for step in range(top - high + 1)], suits
    if suits == top_suits and high == top > top_low:
        return [(high, kicker) for kicker in range(low, top_low + 1)], suits
    raise _TokenError("needs two ends of the same kind, as in 99-22, A5s-A2s or T9s-65s")
