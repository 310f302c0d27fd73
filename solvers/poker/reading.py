"""What each piece of text says on its own, so that a page can draw it before it all adds up."""

from typing import Any

import numpy as np

from solvers.errors import InputError
from solvers.poker.deck import COMBOS, HAND_OF, names
from solvers.poker.range_text import write_range
from solvers.poker.ranges import FULL_WEIGHT, read_known_cards, read_range, written_hand
from solvers.poker.situation import cards_text, player_texts
from solvers.poker.tally import sum_by
from solvers.request import Fields
from solvers.work import Answer


def read_loosely(fields: Fields) -> Answer:
    """Text that cannot be read gives None."""
    return {
        "players": [_player(text) for text in player_texts(fields)],
        "board": _cards(cards_text(fields, "board")),
        "dead": _cards(cards_text(fields, "dead")),
    }


def _cards(text: str) -> list[str] | None:
    try:
        return names(read_known_cards("cards", text))
    except InputError:
        return None


def _player(text: str) -> dict[str, Any] | None:
    cards = names(written_hand(text))
    try:
        weights = read_range("" if len(cards) == 1 else text)
    except InputError:
        return None
    grid = sum_by(HAND_OF, weights / FULL_WEIGHT, 0) / np.bincount(HAND_OF)
    return {
        "text": "".join(cards) or write_range(weights),
        "cards": cards,
        "combos": int(np.count_nonzero(weights)),
        "share": int(weights.sum()) / FULL_WEIGHT / len(COMBOS),
        "grid": grid.round(9).tolist(),
    }
