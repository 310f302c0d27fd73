"""What the pages take from the reader."""

from solvers.games import GAMES
from solvers.screenshots.limits import MAX_IMAGE_MEGABYTES, MAX_MEGAPIXELS

__all__ = ["MAX_IMAGE_MEGABYTES", "MAX_MEGAPIXELS", "TITLES"]

TITLES = {game.id: game.title for game in GAMES if game.reads_pictures}
