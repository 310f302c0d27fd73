"""What the pages that use Wordle's words take from Python. The first list is the default."""

from solvers.tiles.input.colors import read_colors
from solvers.wordle.rules import ANSWER_LISTS, FEW_PAST, wordle_rules

__all__ = ["ALPHABET", "ANSWER_LISTS", "COLOR_KEYS", "FEW_PAST", "LENGTH"]

_RULES = wordle_rules(ANSWER_LISTS[0])

ALPHABET = bytes(sorted(set(_RULES.words.symbols.tobytes()))).decode()
LENGTH = _RULES.length
# Only marks that are not letters can colour a tile, since letters type the next guess.
COLOR_KEYS = {key: read_colors(key, 1) for key in "012.-"}
