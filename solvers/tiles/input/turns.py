"""Reads a request's `guesses`: each a word, and its colours on each board."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.errors import InputError, quoted
from solvers.phrases import count
from solvers.request import Fields
from solvers.tiles.game.table import Setup, Turn
from solvers.tiles.input.colors import read_colors

MAX_TURNS = 64


class Entry(NamedTuple):
    """A turn that may still lack its guess."""

    guess: str | None
    colors: tuple[str | None, ...]


def read_entries(fields: Fields, setup: Setup) -> list[Entry]:
    entries = []
    for number, item in enumerate(fields.items("guesses", MAX_TURNS), 1):
        try:
            entries.append(read_entry(item, setup))
        except ValueError as error:
            raise InputError("guesses", f"row {number}: {error}") from None
    return entries


def complete(entries: Sequence[Entry]) -> tuple[Turn, ...]:
    """One of several boards may be skipped, but a lone board needs all its colours."""
    turns = []
    for number, (guess, colors) in enumerate(entries, 1):
        if guess is None:
            raise InputError("guesses", f"row {number} has colours but no guess")
        if colors == (None,):
            raise InputError("guesses", f"row {number}: {quoted(guess)} has no colours")
        turns.append(Turn(guess, colors))
    return tuple(turns)


def read_entry(item: object, setup: Setup) -> Entry:
    match item.partition(":")[::2] if isinstance(item, str) else item:
        case [str() | None as word, None | ""]:
            marks: Sequence[object] = [None] * setup.boards
        case [str() | None as word, str() as text]:
            marks = text.split(",") if setup.boards > 1 else [text]
        case [str() | None as word, [*listed]]:
            marks = listed
        case _:
            raise ValueError(f"expected a guess and its colours, both text, not {quoted(item)}")
    if len(marks) != setup.boards:
        raise ValueError(f"it has colours for {count(len(marks), 'board')}, not {setup.boards}")
    guess = None if word is None else setup.rules.clean(word)
    return Entry(guess, tuple(_colors(text, board, setup) for board, text in enumerate(marks, 1)))


def _colors(text: object, board: int, setup: Setup) -> str | None:
    where = f"board {board}: " if setup.boards > 1 else ""
    if text is not None and not isinstance(text, str):
        raise ValueError(f"{where}expected text or null, not {quoted(text)}")
    try:
        return read_colors(text, setup.rules.length) if text and text.strip() else None
    except ValueError as error:
        raise ValueError(f"{where}{error}") from None
