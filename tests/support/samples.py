"""Sample requests, a file a game. Between them they should reach every feature of its solver."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent.parent / "samples"


def samples(game):
    return json.loads((FOLDER / f"{game}.json").read_bytes())


def released_links(game):
    """Fragments as releases have written them. They must always open, so only ever add to them."""
    return (FOLDER / f"{game}.links").read_text("utf-8").split()


def approximately(value):
    """Equal to an answer whose figures differ only as they may between platforms."""
    if isinstance(value, dict):
        return {key: approximately(item) for key, item in value.items()}
    if isinstance(value, list):
        return [approximately(item) for item in value]
    return pytest.approx(value, abs=2e-9) if isinstance(value, float) else value
