"""Playing cards as people write them: `AhKh`, `ah kh`, `10h`, `A♥`, `K,Q`."""

import re
import unicodedata
from typing import NamedTuple

from solvers.errors import InputError, quoted

RANKS = "23456789TJQKA"
SUITS = "cdhs"

_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "ccddhhhss", "\ufe0e\ufe0f\u200b\ufeff")
_SEPARATORS = re.compile(r"[\s,;/|+\[\]()-]+")
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs]?)")


class WrittenCard(NamedTuple):
    rank: str
    """One of RANKS."""
    suit: str
    """One of SUITS, or empty if none was given."""


def plain_text(text: str) -> str:
    """In lower case, with letters for the suits' signs."""
    return unicodedata.normalize("NFKC", text).lower().translate(_SUIT_SIGNS)


def read_cards(field: str, text: str) -> list[WrittenCard]:
    cards = []
    for word in _SEPARATORS.split(plain_text(text)):
        if _CARD.sub("", word):
            hint = "a rank (2–10, J, Q, K or A) and then any suit (c, d, h or s)"
            raise InputError(field, f"{quoted(word)} is not a card; write {hint}")
        cards += [
            WrittenCard("T" if rank == "10" else rank.upper(), suit)
            for rank, suit in _CARD.findall(word)
        ]
    return cards
