"""What the tile games' pages take from Python. The first strategy is the default."""

from solvers.tiles.coaching.appraisal import TOP_MARK
from solvers.tiles.game.rules import Rules
from solvers.tiles.input.questions import MAX_HINTS, MAX_NUDGES, SPARE_GUESSES, STRATEGIES
from solvers.tiles.input.turns import MAX_TURNS

__all__ = [
    "MAX_HINTS",
    "MAX_NUDGES",
    "MAX_TURNS",
    "SPARE_GUESSES",
    "SPARE_IN_SEQUENCE",
    "STRATEGIES",
    "TOP_MARK",
    "USUAL_GUESSES",
]

USUAL_GUESSES = Rules.max_guesses
# By the number of boards. Quordle and Octordle reportedly allow these, and the rest follow them.
SPARE_IN_SEQUENCE = {2: 6, 4: 6, 8: 7, 16: 7, 32: 7}
