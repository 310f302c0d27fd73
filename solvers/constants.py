"""What every page takes from Python. Only the builder reads a `constants` module."""

from solvers.decoding import MAX_FILE_MEGABYTES
from solvers.games import GAMES
from solvers.request import MAX_LIST_MEGABYTES, MAX_REQUEST_BYTES
from solvers.screenshots.limits import MAX_IMAGE_MEGABYTES, MAX_MEGAPIXELS

__all__ = [
    "MAX_FILE_MEGABYTES",
    "MAX_IMAGE_MEGABYTES",
    "MAX_LIST_MEGABYTES",
    "MAX_MEGAPIXELS",
    "MAX_REQUEST_BYTES",
    "TITLES",
]

TITLES = {game.id: game.title for game in GAMES}
