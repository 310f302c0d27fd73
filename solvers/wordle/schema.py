"""Wordle's requests. Its answers are in `solvers.tiles.schema`."""

from typing import Literal, TypeAlias, TypedDict

from solvers.tiles import schema as tiles

AnswerList: TypeAlias = Literal["nyt", "classic", "any"]


class AnswersKey(TypedDict, total=False):
    answers: AnswerList
    """Which words can be the answer. `"nyt"`, the default, allows every word but favours likely
    ones; `"classic"` is the original 2,315; and `"any"` is all 14,855 alike."""


class Options(AnswersKey, total=False):
    hard: bool
    """Whether to play hard mode: greens stay in place, and each letter appears at least as often
    as it was coloured."""


class AdviseRequest(tiles.AdviseKeys, Options): ...


class ReadRequest(tiles.ReadKeys, Options): ...


class ScoreRequest(tiles.ScoreKeys, Options): ...


class DefineRequest(tiles.DefineKeys, Options): ...


class ReviewRequest(tiles.ReviewKeys, Options): ...


class PracticeRequest(tiles.PracticeKeys, Options): ...


class PlayRequest(tiles.PlayKeys, Options): ...
