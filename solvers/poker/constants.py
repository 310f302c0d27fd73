"""What the page takes from Python."""

from solvers import cards
from solvers.poker.engine.deck import FULL_BOARD
from solvers.poker.engine.deck import HAND_NAMES as HANDS
from solvers.poker.engine.tally import MAX_PLAYERS

__all__ = ["FULL_BOARD", "HANDS", "MAX_PLAYERS", "RANKS", "SUIT_LETTERS"]

RANKS = tuple(reversed(cards.RANKS))
SUIT_LETTERS = cards.SUITS
