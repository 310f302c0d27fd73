"""Recipes that rebuild the files in data/. A module with a `make()` function is a recipe."""

from pathlib import Path

DATA = Path(__file__).parent.parent
