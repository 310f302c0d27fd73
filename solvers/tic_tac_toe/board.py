"""The rules, and the score of every position. A board is nine characters, row by row."""

from functools import cache
from typing import TypeAlias

Board: TypeAlias = str

EMPTY = "."
CELLS = 9
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
OTHER = {"X": "O", "O": "X"}
CENTER_FIRST = (4, 0, 2, 6, 8, 1, 3, 5, 7)


def winning_cells(board: Board, mark: str) -> set[int]:
    """The cells of this mark's complete lines."""
    return {
        cell for a, b, c in LINES if board[a] == board[b] == board[c] == mark for cell in (a, b, c)
    }


def winner(board: Board) -> str | None:
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != EMPTY:
            return board[a]
    return None


def open_cells(board: Board) -> list[int]:
    """Where the next mark may go, the centre first and then the corners."""
    return [] if winner(board) else [cell for cell in CENTER_FIRST if board[cell] == EMPTY]


def place(board: Board, cell: int, mark: str) -> Board:
    return board[:cell] + mark + board[cell + 1 :]


def threats(board: Board, mark: str) -> list[int]:
    """The cells that would give this mark three in a row."""
    return sorted(cell for cell in open_cells(board) if winner(place(board, cell, mark)))


@cache  # Fewer than 11,000 positions can occur.
def score(board: Board, turn: str) -> int:
    """For the side to move: 0 for a draw, otherwise ±(1 + the cells left empty at the end)."""
    if winner(board):
        return -1 - board.count(EMPTY)
    return max(move_scores(board, turn).values(), default=0)


def move_scores(board: Board, turn: str) -> dict[int, int]:
    return {cell: -score(place(board, cell, turn), OTHER[turn]) for cell in open_cells(board)}


def distance(board: Board, final_score: int) -> int | None:
    """How many more marks the winner makes in a game with this score."""
    marks_to_come = board.count(EMPTY) + 1 - abs(final_score)
    return (marks_to_come + 1) // 2 if final_score else None
