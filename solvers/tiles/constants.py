"""What the tile games' pages take from Python. The first strategy is the default."""

from solvers.tiles.coaching.appraisal import TOP_MARK
from solvers.tiles.game.rules import Rules
from solvers.tiles.input.questions import MAX_HINTS, SPARE_GUESSES, STRATEGIES
from solvers.tiles.input.turns import MAX_TURNS

__all__ = ["MAX_HINTS", "MAX_TURNS", "SPARE_GUESSES", "STRATEGIES", "TOP_MARK", "USUAL_GUESSES"]

USUAL_GUESSES = Rules.max_guesses
