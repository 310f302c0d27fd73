"""The keys that the requests of the tile games share."""

from collections.abc import Sequence
from typing import Literal, NotRequired, Required, TypedDict

from solvers.schema import Request
from solvers.tiles.schema import Strategy


class RowKeys(Request, total=False):
    guesses: Sequence[str | Sequence[str | None]]
    """Up to 64 rows, each `["salet", "bybbg"]` or `"salet:bybbg"`. Colours may be `gyb`, `gpb`,
    `CME`, `210` or emoji squares, with `.`, `-` or `x` for grey. A task that knows the answer
    needs no colours. A guess that the game would refuse gets a warning and is still used."""
    paste: str
    """A shared result or typed rows, which are laid over `guesses`."""


class StrategyKey(TypedDict, total=False):
    strategy: Strategy
    """How to rank the guesses. The default, `"best"`, finishes soonest on average."""


class ListingKey(TypedDict, total=False):
    top_candidates: int
    """How many candidates to list, if that differs from `top`. It is at most 20,000."""


class SecretKeys(RowKeys, total=False):
    answer: str
    """The hidden answer. In a review it is the last guess by default."""
    puzzle: str
    """A code such as `r2026`, which stands for the answer without showing it."""


class AdviseKeys(RowKeys, StrategyKey, ListingKey, total=False):
    """Lists what can still be the answer, and ranks the next guesses."""

    task: Literal["advise"]


class ReadKeys(RowKeys, total=False):
    """Reads typed or pasted rows, without giving advice."""

    task: Required[Literal["read"]]


class ScoreKeys(RowKeys):
    """Judges a guess of your own against the best one."""

    task: Literal["score"]
    guess: str
    """The guess to judge."""


class NudgeKeys(TypedDict, total=False):
    hints: int
    """How many hints to give, from 0 (the default) to 4: the number of words that are left, a
    letter, a definition or a place, and the likeliest word."""
    guess: str
    """A guess of your own, to be judged without naming a better one."""


class HintKeys(RowKeys, NudgeKeys):
    """Helps with a real game, and gives away no more than is asked for."""

    task: Literal["hint"]


class CheckKeys(RowKeys, total=False):
    """Says whether the game would refuse a guess. Only hard mode looks at the earlier ones."""

    task: Required[Literal["check"]]
    guess: Required[str]
    """The guess to check."""
    puzzle: str
    """A practice game's code, which gives the earlier guesses their colours."""


class DefineKeys(Request):
    """Says what a word means."""

    task: Literal["define"]
    guess: str
    """The word to look up."""


class ReviewKeys(SecretKeys):
    """Gives the skill and the luck of each turn of a game, which has 12 guesses at most. Colours
    that do not go with the answer get a warning."""

    task: Literal["review"]


class PracticeKeys(SecretKeys, total=False):
    """Colours your guesses against a hidden answer, with hints on request."""

    task: Required[Literal["practice"]]
    hints: int
    """How many hints to give, from 0 (the default) to 6."""


class PlayKeys(SecretKeys, StrategyKey):
    """The solver takes over after your guesses, and plays to the end."""

    task: Literal["play"]


class TableKeys(Request, total=False):
    guesses: Sequence[str | Sequence[str | Sequence[str | None] | None]]
    """Up to 64 turns, each `["salet", ["bybbg", null]]` or `"salet:bybbg,"`. Null or empty
    colours mean that the board is solved or was not entered."""
    paste: str
    """A shared result or typed turns, which are laid over `guesses`."""
    sequence: bool
    """Whether only the first unsolved board shows its colours. A later board's answer that was
    guessed early counts once that board is reached."""
    limit: int
    """How many guesses are allowed: from the number of boards up to 64, and by default five more
    than there are boards."""


class TableAdviseKeys(TableKeys, ListingKey, total=False):
    """On several boards, lists what can be each answer, and ranks the next guesses."""

    task: Literal["advise"]


class DealKeys(TableKeys):
    puzzle: str
    """A code such as `r2026`, which deals each board a hidden answer."""


class TablePracticeKeys(DealKeys):
    """On several boards, colours your guesses against hidden answers, with hints on request."""

    task: Literal["practice"]
    hints: NotRequired[int]
    """How many hints to give, from 0 (the default) to 4."""


class TablePlayKeys(DealKeys):
    """On several boards, the solver takes over after your guesses, and plays to the end."""

    task: Literal["play"]


class TableReadKeys(TableKeys):
    """On several boards, reads typed or pasted turns, without giving advice."""

    task: Literal["read"]


class TableHintKeys(TableKeys, NudgeKeys):
    """On several boards, helps with a real game, and gives away no more than is asked for."""

    task: Literal["hint"]


class TableCheckKeys(TableKeys):
    """On several boards, says whether the game would refuse a guess."""

    task: Literal["check"]
    guess: str
    """The guess to check."""


class TableReviewKeys(TableKeys, total=False):
    """On several boards, gives the skill and the luck of each turn of a game."""

    task: Required[Literal["review"]]
    answer: str
    """The boards' answers in order, with spaces or commas between them. Those of the solved boards
    may all be left out, and so may all that the colours settle."""
    puzzle: str
    """A practice game's code, which stands for its answers."""
