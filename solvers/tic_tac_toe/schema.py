"""Tic-tac-toe's requests and answers. Cells are numbered 1 to 9, row by row."""

from typing import Literal, Required, TypeAlias, TypedDict

from solvers.board_games import Outcome
from solvers.schema import Answer, Request

Strength: TypeAlias = Literal["perfect", "medium", "easy"]


class BoardRequest(Request, total=False):
    board: str
    """The nine cells row by row, as in `"X..X.O.O."`. It is empty by default."""
    turn: str
    """`"X"` (the default) or `"O"`: who is next when both have the same number of marks."""


class AdviseRequest(BoardRequest, total=False):
    """Finds the outcome of every move."""

    task: Literal["advise"]


class ReadRequest(BoardRequest, total=False):
    """Checks the board and says whose turn it is, without giving advice."""

    task: Required[Literal["read"]]


class PlayRequest(BoardRequest, total=False):
    """Plays a move as your opponent."""

    task: Required[Literal["play"]]
    strength: Strength
    """`"easy"` takes a win that it is offered, `"medium"` also blocks, and `"perfect"` (the
    default) never errs."""
    seed: int
    """Varies the play, and the same seed repeats it. It is 0 by default."""


class Facts(Answer):
    board: str
    """The board as it was read, in `X`, `O` and `.`."""
    turn: str
    """The side to move."""
    over: bool
    """Whether the game has ended."""
    winner: str | None
    """The side that has three in a row."""
    winning_cells: list[int]
    """The cells of the winner's line."""
    reason: str
    """The answer in a sentence."""


class Move(TypedDict):
    cell: int
    """An empty cell."""
    outcome: Outcome
    """What playing there leads to for the side to move, with best play."""
    distance: int | None
    """How many more moves the winner makes. It is null in a draw."""
    label: str
    """Both in words, such as `"wins in 3"`."""


class Advice(Facts):
    outcome: Outcome
    """The result for the side to move, with best play."""
    distance: int | None
    """How many more moves the winner makes. It is null in a draw."""
    best: list[int]
    """The fastest wins, the draws or the slowest losses."""
    move: int | None
    """The one of `best` that `reason` explains. It is null once the game is over."""
    moves: list[Move]
    """Every legal move."""
    line: list[int]
    """Best play by both sides to the end of the game."""


class Reply(Facts):
    move: int | None
    """The cell that the opponent plays. It is null once the game is over."""
