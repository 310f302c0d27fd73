"""What the page takes from Python. The first length and the first count are the defaults."""

from solvers.nerdle import BOARD_COUNTS
from solvers.nerdle.calculator import ALIASES
from solvers.nerdle.equations import MAXI
from solvers.nerdle.rules import LENGTHS, alphabet
from solvers.tiles.input.colors import read_colors

__all__ = ["ALPHABET", "BOARD_COUNTS", "COLOR_KEYS", "LENGTHS", "SYMBOL_KEYS"]

ALPHABET = alphabet(MAXI)
COLOR_KEYS = {key: read_colors(key, 1) for key in "bpyg"}

# A keyboard has no key for squared or cubed, so their initials stand in.
_KEYS = {"s": "²", "c": "³"}
_KEYS |= {key: key.translate(ALIASES) for key in [*ALPHABET, *map(chr, ALIASES)]}
SYMBOL_KEYS = {
    length: {key: symbol for key, symbol in _KEYS.items() if symbol in alphabet(length)}
    for length in LENGTHS
}
