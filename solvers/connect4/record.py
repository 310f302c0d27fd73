"""A game as the moves that were played: reading them, and what the board then shows."""

import re
import unicodedata
from dataclasses import dataclass
from typing import get_args

from solvers.connect4.board import (
    COLUMNS,
    HEIGHT,
    STRIDE,
    WIDTH,
    Cells,
    Position,
    each,
    fours,
    place,
)
from solvers.connect4.schema import Color, Facts
from solvers.errors import InputError, quoted
from solvers.request import Fields

COLORS: tuple[Color, ...] = get_args(Color)
_SEPARATORS = re.compile(r"[\s,;\-\u200b\ufeff]")
_DIGITS = tuple(str(column + 1) for column in range(WIDTH))


@dataclass(frozen=True)
class Record:
    columns: tuple[int, ...]
    positions: tuple[Position, ...]
    """From the empty board on: one more than there are moves."""
    first: Color

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def color(self, discs: int) -> Color:
        """Who moves when the board holds this many discs."""
        return COLORS[(COLORS.index(self.first) + discs) % 2]

    @property
    def mover(self) -> Color:
        return self.color(len(self.columns))

    @property
    def other(self) -> Color:
        return self.color(len(self.columns) + 1)

    def facts(self) -> Facts:
        """The part of every answer that needs no search."""
        position = self.position
        return {
            "moves": "".join(_DIGITS[column] for column in self.columns),
            "board": [self._row(row) for row in reversed(range(HEIGHT))],
            "turn": self.mover,
            "over": position.is_over,
            "winner": self.other if position.is_lost else None,
            "winning_cells": _places(fours(position.theirs)),
            "threats": {"red": self._threats("red"), "yellow": self._threats("yellow")},
            "reason": self.state_of_play(),
        }

    def state_of_play(self) -> str:
        if self.position.is_lost:
            return f"{self.other.title()} has four in a row."
        if self.position.is_over:
            return "The board is full, so the game is a draw."
        return f"{self.mover.title()} is to move."

    def _threats(self, color: Color) -> list[list[int]]:
        position = self.position
        if position.is_over:
            return []
        return _places(position.my_threats if color == self.mover else position.their_threats)

    def _row(self, row: int) -> str:
        return "".join(self._disc(1 << STRIDE * column + row) for column in range(WIDTH))

    def _disc(self, cell: Cells) -> str:
        if not cell & self.position.filled:
            return "."
        owner = self.mover if cell & self.position.mine else self.other
        return owner[0].upper()


def read_record(fields: Fields) -> Record:
    typed = _SEPARATORS.sub("", unicodedata.normalize("NFKC", fields.text("moves")))
    columns: list[int] = []
    positions = [Position()]
    for number, symbol in enumerate(typed, 1):
        position = positions[-1]
        if symbol not in _DIGITS:
            raise InputError(
                "moves", f"move {number} is {quoted(symbol)}; columns are 1 to {WIDTH}"
            )
        move = f"move {number} (column {symbol})"
        if position.is_over:
            raise InputError("moves", f"{move} comes after the game ended at move {number - 1}")
        column = _DIGITS.index(symbol)
        if not position.playable & COLUMNS[column]:
            raise InputError("moves", f"{move} goes into a full column")
        columns.append(column)
        positions.append(position.play(column))
    return Record(tuple(columns), tuple(positions), fields.choice("first", COLORS))


def _places(cells: Cells) -> list[list[int]]:
    return [[column + 1, row + 1] for column, row in map(place, each(cells))]
