"""Nerdle's requests. Most of its answers are in `solvers.tiles.schema`."""

from typing import Literal, NotRequired, TypedDict

from solvers.schema import Request
from solvers.tiles import keys
from solvers.tiles.schema import TileNotice


class Options(TypedDict, total=False):
    length: int
    """How many symbols an equation has: 5, 6, 7, 8 (the default) or 10. Equations may be written
    with `×`, `x`, `÷`, `−`, `^2`, `^3` and spaces."""
    commutative: bool
    """Whether a rearrangement of the answer also wins, as it does by default. Either way,
    `candidates` lists every equation."""


class OneBoard(Options, total=False):
    boards: Literal[1]
    """One board is the default."""


class SeveralBoards(Options):
    boards: Literal[2, 4]
    """How many boards there are. Maxi has only one."""


class AdviseRequest(keys.AdviseKeys, OneBoard): ...


class ReadRequest(keys.ReadKeys, OneBoard): ...


class ScoreRequest(keys.ScoreKeys, OneBoard): ...


class HintRequest(keys.HintKeys, OneBoard): ...


class CheckRequest(keys.CheckKeys, OneBoard): ...


class DefineRequest(keys.DefineKeys, OneBoard): ...


class ReviewRequest(keys.ReviewKeys, OneBoard): ...


class PracticeRequest(keys.PracticeKeys, OneBoard): ...


class PlayRequest(keys.PlayKeys, OneBoard): ...


class TableAdviseRequest(keys.TableAdviseKeys, SeveralBoards): ...


class TableReadRequest(keys.TableReadKeys, SeveralBoards): ...


class TableHintRequest(keys.TableHintKeys, SeveralBoards): ...


class TableCheckRequest(keys.TableCheckKeys, SeveralBoards): ...


class TableReviewRequest(keys.TableReviewKeys, SeveralBoards): ...


class TablePracticeRequest(keys.TablePracticeKeys, SeveralBoards): ...


class TablePlayRequest(keys.TablePlayKeys, SeveralBoards): ...


class CalculateRequest(Request):
    """Works out a guess, whole or half typed."""

    task: Literal["calculate"]
    guess: NotRequired[str]
    """The arithmetic, with up to 32 symbols a side."""


class Calculation(TypedDict):
    value: str | None
    """The left side's value, as a whole number or a fraction, if it has one yet."""
    true: bool | None
    """Whether the two sides are equal. It is null until there are two."""
    reason: str
    """The answer in a sentence."""
    warnings: NotRequired[list[TileNotice]]
    """Present when the request has a valid key that had no effect."""
