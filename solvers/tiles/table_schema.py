"""The answers of the tile games on several boards. Boards and rows count from 0."""

from typing import NotRequired, TypedDict

from solvers.tiles.schema import (
    BoardState,
    Forecast,
    Judgement,
    Marks,
    Moves,
    PracticeState,
    TileAnswer,
    TileNotice,
)


class AdvisedBoard(BoardState):
    rows: list[str]
    """The colours of each turn, with `?` for a tile that is not entered and not certain."""
    missing: list[int]
    """The rows whose colours are worth entering."""
    assumed: NotRequired[bool]
    """True when it counts as solved only because its one candidate has been played."""


class TableSuggestion(Forecast):
    guess: str
    """The guess."""
    bits: float
    """The information that it gives, summed over the boards."""
    probability: float
    """Its chance of solving some board now."""
    solves: list[int]
    """The boards that it is sure to solve."""
    may_solve: list[int]
    """The boards that it might solve. In a sequence, only the one in sight counts."""


class TableAdvice(TileAnswer):
    boards: list[AdvisedBoard]
    """Each board's state. One that nothing fits is left out of the advice."""
    solved: bool
    """Whether every board is solved."""
    guesses_left: int
    """How many more guesses are allowed. It is never below 0."""
    enter_next: int | None
    """The board whose missing colours would help most."""
    suggestions: list[TableSuggestion]
    """The guesses to play next, best first."""


class PracticeBoard(TypedDict):
    solved: bool
    """Whether its answer has been guessed."""
    rows: list[str]
    """The colours that it shows for each guess."""
    answer: str | None
    """Its answer, once it is solved or the game is over."""


class TablePractice(PracticeState):
    guesses: list[str]
    """The guesses, up to the end of the game."""
    boards: list[PracticeBoard]
    """Each board's state."""


class TablePlay(TablePractice, Moves): ...


class PartialTurn(TypedDict):
    guess: str | None
    """The guess, or null if only colours were given."""
    colors: list[str | None]
    """Its colours on each board, or null where none were given."""


class TableReading(TypedDict):
    rows: list[PartialTurn]
    """The turns as they were read."""
    warnings: NotRequired[list[TileNotice]]
    """Present when the request has a valid key that had no effect."""


class ReviewedBoard(TypedDict):
    board: int
    """Its number."""
    colors: str
    """The colours that the guess got there."""
    before: int
    """How many candidates it had before the guess."""
    after: int
    """How many the guess left, or 0 if it solved the board."""
    left: list[str]
    """The likeliest of those, as many as `top` asks for."""


class ReviewedTableTurn(Judgement):
    guess: str
    """The guess."""
    boards: list[ReviewedBoard]
    """The boards that showed its colours when it was played."""
    luck: int | None
    """From 0 to 99, how kind its colours were on all boards. It is null if they were certain."""


class SolversGuesses(TypedDict, total=False):
    solver: list[str]
    """The solver's own guesses against the same answers. They come last."""


class TableReview(Marks, SolversGuesses):
    answers: list[str]
    """The answers that the game was judged against."""
    turns: list[ReviewedTableTurn]
    """Each guess, up to the end of the game."""
