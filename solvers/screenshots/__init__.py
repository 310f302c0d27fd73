"""Reads a game from a picture of it.

Programs call `solvers.read_screenshot`. A page, which decodes the picture itself, calls `read`.

`regions` finds patches of flat colour, and `lattice` fits rows and columns to them. `cells` cuts
out each glyph, `glyphs` names it, and `colors` says what the colours mean. The readers are `hive`,
`discs` and `tile_games`, which checks what it sees against the rules in `words` and `sums`.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solvers import games
from solvers.errors import InputError
from solvers.phrases import listing
from solvers.screenshots.discs import read_discs
from solvers.screenshots.hive import read_hive
from solvers.screenshots.picture import Picture, checked, examine
from solvers.screenshots.schema import Doubt, Reading
from solvers.screenshots.sums import SUMS
from solvers.screenshots.tile_games import read_tiles
from solvers.screenshots.words import WORDS
from solvers.work import Work

__all__ = ["READABLE", "Doubt", "Reading", "check_game", "read"]

_Reader = Callable[[Picture], Work[Reading | None]]
_READERS: dict[str, _Reader] = {
    "wordle": partial(read_tiles, WORDS),
    "multi-wordle": partial(read_tiles, WORDS, several=True),
    "nerdle": partial(read_tiles, SUMS),
    "spelling-bee": read_hive,
    "connect-4": read_discs,
}
READABLE = tuple(game.id for game in games.GAMES if game.reads_pictures)
"""The ids of the games that can be read."""


def read(game: str | None, image: object) -> Work[Reading]:
    """Read an RGB or RGBA array, with pauses. With None for the game, work out which it is.

    The arguments are checked at the call. That there is no game is known only at the end.

    >>> from solvers.work import finish
    >>> finish(read("wordle", np.zeros((600, 400, 4), np.uint8)))
    Traceback (most recent call last):
    solvers.errors.InputError: image: no game of Wordle was found in the picture
    """
    check_game(game)
    return _read(game, checked(image))


def check_game(game: str | None) -> None:
    """Refuse a game that has no reader.

    >>> check_game("poker")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    solvers.errors.InputError: game: Texas Hold’em cannot be read from a picture; use wordle, ...
    """
    if game is not None and (found := games.find(game)).id not in READABLE:
        cause = f"{found.title} cannot be read from a picture; use {listing(READABLE, 'or')}"
        raise InputError("game", cause)


def _read(game: str | None, image: NDArray[np.uint8]) -> Work[Reading]:
    picture = yield from examine(image)
    # Wordle's reader also knows several boards.
    others = [other for other in READABLE if other not in (game, "multi-wordle")]
    for name in [game, *others] if game else others:
        if reading := (yield from _READERS[name](picture)):
            if game in (None, reading["game"]):
                return reading
            shown, asked = games.find(reading["game"]).title, games.find(game).title
            raise InputError("image", f"the picture shows {shown}, not {asked}")
    wanted = f"game of {games.find(game).title}" if game else "game that can be read"
    raise InputError("image", f"no {wanted} was found in the picture")
