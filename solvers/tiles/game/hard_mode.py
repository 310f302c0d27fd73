"""Hard mode: greens stay in place, and each letter is used at least as often as it was coloured.

Greys may be played again and yellows need not move.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from solvers.phrases import count
from solvers.tiles.game.arrays import Flags, Symbols
from solvers.tiles.game.feedback import Row


def _coloured(row: Row) -> Counter[str]:
    return Counter(symbol for symbol, color in zip(*row, strict=True) if color != "b")


def allowed(guesses: Symbols, row: Row) -> Flags:
    """Which guesses may follow the row."""
    legal = np.ones(len(guesses), np.bool_)
    for tile, (symbol, color) in enumerate(zip(*row, strict=True)):
        if color == "g":
            legal &= guesses[:, tile] == ord(symbol)
    for symbol, needed in _coloured(row).items():
        uses = np.zeros(len(guesses), np.uint8)
        for column in guesses.T:
            uses += column == ord(symbol)
        legal &= uses >= needed
    return legal


def objection(guess: str, rows: Sequence[Row]) -> str | None:
    """Why the guess may not follow the rows, if it may not."""
    for row in rows:
        for tile, (symbol, color) in enumerate(zip(*row, strict=True)):
            if color == "g" and guess[tile] != symbol:
                return f"Hard mode needs {symbol.upper()} in place {tile + 1} of {guess.upper()}."
        for symbol, needed in _coloured(row).items():
            if guess.count(symbol) < needed:
                letters = symbol.upper() if needed == 1 else count(needed, symbol.upper())
                return f"Hard mode needs {letters} in {guess.upper()}."
    return None
