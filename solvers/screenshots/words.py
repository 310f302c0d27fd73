"""Wordle's guesses, on one board or several."""

from collections.abc import Sequence

import numpy as np

from solvers.screenshots.boards import Tile
from solvers.screenshots.glyphs import LETTERS, letter_scores
from solvers.screenshots.guesses import REFUSED, Language
from solvers.screenshots.pixels import Floats
from solvers.wordle import word_list
from solvers.wordle.rules import BOARD_COUNTS

_LENGTH = 5
_MOST_OPTIONS = 40


def _scores(tiles: Sequence[Tile]) -> Floats:
    return letter_scores(np.stack([tile.chances for tile in tiles]))


def _options(scores: Floats) -> dict[str, float]:
    lexicon = word_list().lexicon
    totals = np.zeros(len(lexicon), np.float32)
    for tile, row in enumerate(scores):
        totals += row[lexicon.symbols[:, tile] - ord("a")]
    best = np.argsort(-totals, kind="stable")[:_MOST_OPTIONS]
    as_seen = "".join(LETTERS[index] for index in scores.argmax(axis=1).tolist())
    words = dict(zip(lexicon.texts(best), totals[best].tolist(), strict=True))
    return {as_seen: float(scores.max(axis=1).sum()) - REFUSED} | words


def _could_be(text: str) -> bool:
    """A covered tile or two may look like anything."""
    return sum(map(str.isalpha, text)) >= 3 and not any(sign in text for sign in "=+*")


def _objection(guess: str) -> str | None:
    return "is not in the word list" if word_list().lexicon.find(guess) is None else None


WORDS = Language(
    game="wordle",
    game_of_several="multi-wordle",
    board_counts=(1, *sorted(BOARD_COUNTS)),
    lengths=(_LENGTH,),
    alphabet=LETTERS,
    scores=_scores,
    could_be=_could_be,
    options=_options,
    objection=_objection,
    answers=lambda _: word_list().lexicon.symbols,
    spare_rows=5,
)
