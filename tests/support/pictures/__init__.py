"""Seeded pictures of games, each with the request that it shows."""

from random import Random

from support.pictures import discs, hives, tiles
from support.pictures.screens import Drawn, photographed

KINDS = {
    "wordle": tiles.wordle,
    "multi-wordle": tiles.multi_wordle,
    "nerdle": tiles.nerdle,
    "spelling-bee": hives.hive,
    "connect-4": discs.board,
}


def drawn(game, seed):
    """A picture after a screen's scaling and a file's compression."""
    chance = Random(f"{game} {seed}")
    image, request = KINDS[game](chance)
    return Drawn(photographed(image, chance), request)
