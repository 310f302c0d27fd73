"""Reads a request's `guesses`: each a word, and its colours on each board."""

from typing import NamedTuple

from solvers.errors import InputError, quoted
from solvers.phrases import count
from solvers.request import Fields
from solvers.tiles.colors import read_colors
from solvers.tiles.rows import MAX_ROWS
from solvers.tiles.rules import Rules


class Turn(NamedTuple):
    guess: str
    colors: tuple[str | None, ...]
    """None where the board was solved already, or its colours were not entered."""


def read_turns(fields: Fields, rules: Rules, boards: int) -> list[Turn]:
    turns = []
    for number, item in enumerate(fields.items("guesses", MAX_ROWS), 1):
        try:
            turns.append(_read_turn(item, rules, boards))
        except ValueError as error:
            raise InputError("guesses", f"row {number}: {error}") from None
    return turns


def _read_turn(item: object, rules: Rules, boards: int) -> Turn:
    if isinstance(item, str):
        word, _, listing = item.partition(":")
        item = [word, listing.split(",") if listing else None]
    match item:
        case [str() as guess, None]:
            return Turn(rules.clean(guess), (None,) * boards)
        case [str() as guess, [*marks]] if len(marks) == boards:
            colors = (_read_colors(text, board, rules) for board, text in enumerate(marks, 1))
            return Turn(rules.clean(guess), tuple(colors))
        case [str(), [*marks]]:
            raise ValueError(f"it has colours for {count(len(marks), 'board')}, not {boards}")
    raise ValueError(f"expected a guess and a list of colours, one a board, not {quoted(item)}")


def _read_colors(text: object, board: int, rules: Rules) -> str | None:
    if text is not None and not isinstance(text, str):
        raise ValueError(f"board {board}: expected text or null, not {quoted(text)}")
    try:
        return read_colors(text, rules.length) if text and text.strip() else None
    except ValueError as error:
        raise ValueError(f"board {board}: {error}") from None
