"""Multi-board Wordle's requests. Its answers are in `solvers.tiles.table_schema`."""

from solvers.tiles import keys
from solvers.wordle.schema import WordKeys


class Options(WordKeys, total=False):
    boards: int
    """How many boards there are: 2, 4 (the default), 8, 16 or 32."""


class AdviseRequest(keys.TableAdviseKeys, Options): ...


class ReadRequest(keys.TableReadKeys, Options): ...


class HintRequest(keys.TableHintKeys, Options): ...


class CheckRequest(keys.TableCheckKeys, Options): ...


class ReviewRequest(keys.TableReviewKeys, Options): ...


class PracticeRequest(keys.TablePracticeKeys, Options): ...


class PlayRequest(keys.TablePlayKeys, Options): ...
