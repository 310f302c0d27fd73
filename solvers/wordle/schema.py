"""Wordle's requests. Most of its answers are in `solvers.tiles.schema`."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from solvers.schema import Request
from solvers.tiles import keys
from solvers.tiles.schema import TileNotice

AnswerList: TypeAlias = Literal["nyt", "classic", "any"]
Vocabulary: TypeAlias = Literal["all", "familiar"]


class WordKeys(TypedDict, total=False):
    answers: AnswerList
    """Which words can be the answer. `"nyt"`, the default, allows every word but favours likely
    ones; `"classic"` is the original 2,315; and `"any"` is all 14,855 alike."""
    vocabulary: Vocabulary
    """Which words may be suggested. `"all"` is the default. `"familiar"` keeps to 4,689 that most
    people know, and to any other that has become a likely answer."""


class Options(WordKeys, total=False):
    hard: bool
    """Whether to play hard mode: greens stay in place, and each letter appears at least as often
    as it was coloured."""
    past: str | Sequence[str]
    """Earlier answers of the daily game, as a list or as the text of an archive page, in 4 MB at
    most. Each becomes about 40 times less likely, and none is ruled out."""


class AdviseRequest(keys.AdviseKeys, Options): ...


class ReadRequest(keys.ReadKeys, Options): ...


class ScoreRequest(keys.ScoreKeys, Options): ...


class HintRequest(keys.HintKeys, Options): ...


class CheckRequest(keys.CheckKeys, Options): ...


class DefineRequest(keys.DefineKeys, Options): ...


class ReviewRequest(keys.ReviewKeys, Options): ...


class PracticeRequest(keys.PracticeKeys, Options): ...


class PlayRequest(keys.PlayKeys, Options): ...


class ArchiveRequest(Request):
    """Finds the past answers in the text of an archive page, without giving advice."""

    task: Literal["archive"]
    past: str | Sequence[str]
    """The page's text or HTML, a table or a plain list, in 4 MB at most."""


class Archive(TypedDict):
    past: list[str]
    """The answers, each once, in the order of the text."""
    skipped: list[str]
    """The other five-letter words, which were taken for prose or dates."""
    reason: str
    """The answer in a sentence."""
    warnings: NotRequired[list[TileNotice]]
    """Present when the request has a valid key that had no effect."""
