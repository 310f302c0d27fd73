"""Multi-board Wordle's requests. Its answers are in `solvers.tiles.schema`."""

from solvers.tiles import schema as tiles
from solvers.wordle.schema import AnswersKey


class Options(AnswersKey, total=False):
    boards: int
    """How many boards there are: 2, 4 (the default), 8, 16 or 32."""


class AdviseRequest(tiles.TableAdviseKeys, Options): ...


class PracticeRequest(tiles.TablePracticeKeys, Options): ...


class PlayRequest(tiles.TablePlayKeys, Options): ...
