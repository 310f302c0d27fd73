"""Sample requests, a file a game. Between them they should reach every feature of its solver."""

import json
from pathlib import Path


def samples(game):
    return json.loads((Path(__file__).parent.parent / "samples" / f"{game}.json").read_bytes())
