"""Reads a board as people type it, and says why if no game can reach it."""

import re
import unicodedata
from typing import NamedTuple

from solvers.errors import InputError, quoted
from solvers.request import Fields
from solvers.tic_tac_toe.board import CELLS, EMPTY, OTHER, Board, winner, winning_cells

_SYMBOLS = {
    **dict.fromkeys("Xx×✕✖❌", "X"),
    **dict.fromkeys("Oo0○◯⭕", "O"),
    **dict.fromkeys("._-*?·⬜", EMPTY),
}
_SEPARATORS = re.compile(r"[\s/|,;\ufe0f\u200b\ufeff]")


class Position(NamedTuple):
    board: Board
    turn: str


def read_position(fields: Fields) -> Position:
    board = _read_board(fields.text("board"))
    asked = fields.choice("turn", tuple(OTHER)) if fields.has("turn") else None
    _check_reachable(board)
    lead = board.count("X") - board.count("O")
    if lead:
        moved_last = "X" if lead > 0 else "O"
        evidence = "has more marks"
    elif won := winner(board):
        moved_last, evidence = won, "has three in a row"
    else:
        return Position(board, asked or "X")
    if asked == moved_last:
        raise InputError("turn", f"{asked} {evidence}, so {asked} moved last and cannot be next")
    return Position(board, OTHER[moved_last])


def _read_board(text: str) -> Board:
    # Phones turn three dots into an ellipsis, and normalising turns it back.
    text = unicodedata.normalize("NFKC", text)
    symbols = _SEPARATORS.sub("", text)
    for symbol in symbols:
        if symbol not in _SYMBOLS:
            raise InputError("board", f"{quoted(symbol)} is not a mark; use X, O and . for empty")
    spaced = _SEPARATORS.sub("", text.replace(" ", EMPTY))
    if len(symbols) < CELLS == len(spaced):
        symbols = spaced
    if len(symbols) not in (0, CELLS):
        raise InputError("board", f"a board has {CELLS} cells, not {len(symbols):,}")
    return "".join(_SYMBOLS[symbol] for symbol in symbols) or EMPTY * CELLS


def _check_reachable(board: Board) -> None:
    crosses, noughts = board.count("X"), board.count("O")
    winners = [mark for mark in OTHER if winning_cells(board, mark)]
    if abs(crosses - noughts) > 1:
        cause = (
            f"X has {crosses} and O has {noughts}, but players who take turns differ by one at most"
        )
    elif len(winners) > 1:
        cause = "both X and O have three in a row, but the game ends at the first"
    elif winners and board.count(winners[0]) < board.count(OTHER[winners[0]]):
        cause = f"{OTHER[winners[0]]} has moved after {winners[0]} made three in a row"
    else:
        return
    raise InputError("board", cause)
