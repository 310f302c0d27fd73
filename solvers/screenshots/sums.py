"""Nerdle's guesses, in every size."""

from collections.abc import Sequence

import numpy as np

from solvers.nerdle import BOARD_COUNTS, equations
from solvers.nerdle.calculator import evaluate
from solvers.nerdle.rules import LENGTHS, alphabet
from solvers.screenshots.boards import Tile
from solvers.screenshots.glyphs import ARITHMETIC, arithmetic_scores
from solvers.screenshots.guesses import REFUSED, Language
from solvers.screenshots.pixels import Floats, middle

_SYMBOLS = ARITHMETIC + "²³"
_WRONG_SIZE = 4.0
_MOST_OPTIONS = 300


def _scores(tiles: Sequence[Tile]) -> Floats:
    """A power has the shape of its digit, and is told by being smaller or higher than the rest."""
    scores = arithmetic_scores(np.stack([tile.chances for tile in tiles]))
    inks = [tile.cell.ink for tile in tiles]
    heights, ys = np.array([(ink.height, ink.y) if ink else (0, 0) for ink in inks], np.float32).T
    is_digit = (scores.argmax(axis=1) < 10) & (heights > 0)
    is_power = np.zeros(len(tiles), np.bool_)
    if is_digit.any():
        height, y = middle(heights[is_digit]), middle(ys[is_digit])
        is_power = (heights < 0.72 * height) | (ys < y - 0.17 * height)
    powers = scores[:, 2:4] - np.float32(_WRONG_SIZE) * ~is_power[:, None]
    scores[is_power, :10] -= _WRONG_SIZE
    return np.concatenate([scores, powers], axis=1)


def _options(scores: Floats) -> dict[str, float]:
    """The best-looking rows of symbols, found a tile at a time."""
    allowed = alphabet(len(scores))
    texts = [(0.0, "")]
    for row in scores.tolist():
        symbols = [pair for pair in zip(row, _SYMBOLS, strict=True) if pair[1] in allowed]
        longer = [(total + score, text + one) for total, text in texts for score, one in symbols]
        floor = max(longer)[0] - REFUSED - 3
        texts = sorted((pair for pair in longer if pair[0] > floor), reverse=True)[:_MOST_OPTIONS]
    return {text: total - REFUSED * bool(_objection(text)) for total, text in texts}


def _objection(guess: str) -> str | None:
    try:
        left, right = map(evaluate, guess.split("="))
    except (ValueError, ZeroDivisionError):
        return "cannot be calculated"
    return None if left == right else "is not a true equation"


def _could_be(text: str) -> bool:
    """In a rough reading, 0 and 1 look like o and i."""
    is_arithmetic = sum(symbol in ARITHMETIC + "oi" for symbol in text) >= 0.7 * len(text)
    return is_arithmetic and any(symbol in "23456789oi" for symbol in text)


SUMS = Language(
    game="nerdle",
    game_of_several="nerdle",
    board_counts=BOARD_COUNTS,
    lengths=LENGTHS,
    alphabet=_SYMBOLS,
    scores=_scores,
    could_be=_could_be,
    options=_options,
    objection=_objection,
    answers=lambda length: equations.load(length)[0].symbols,
    always_present="=",
    reorders=True,
)
