"""A game as the moves that were played: reading them, and what the board then shows."""

import re
import unicodedata
from dataclasses import dataclass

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
from solvers.errors import InputError, quoted
from solvers.request import Fields
from solvers.work import Answer

COLORS = ("red", "yellow")
_SEPARATORS = re.compile(r"[\s,;\-\u200b\ufeff]")
_DIGITS = tuple(str(column + 1) for column in range(WIDTH))


@dataclass(frozen=True)
class Record:
    columns: tuple[int, ...]
    positions: tuple[Position, ...]
    """From the empty board on: one more than there are moves."""
    first: str

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def color(self, discs: int) -> str:
        """Who moves when the board holds this many discs."""
        return COLORS[(COLORS.index(self.first) + discs) % 2]

    @property
    def mover(self) -> str:
        return self.color(len(self.columns))

    @property
    def other(self) -> str:
        return self.color(len(self.columns) + 1)

    def facts(self) -> Answer:
        """The part of every answer that needs no search."""
        position = self.position
        threats = {self.mover: position.my_threats, self.other: position.their_threats}
        return {
            "moves": "".join(_DIGITS[column] for column in self.columns),
            "board": [self._row(row) for row in reversed(range(HEIGHT))],
            "turn": self.mover,
            "over": position.is_over,
            "winner": self.other if position.is_lost else None,
            "winning_cells": _places(fours(position.theirs)),
            "threats": {c: [] if position.is_over else _places(threats[c]) for c in COLORS},
        }

    def _row(self, row: int) -> str:
        mine, theirs = self.position.mine, self.position.theirs
        cells = (1 << STRIDE * column + row for column in range(WIDTH))
        return "".join(
            self.mover[0] if cell & mine else self.other[0] if cell & theirs else "."
            for cell in cells
        ).upper()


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
