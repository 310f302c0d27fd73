"""Nerdle, which is Wordle with equations, in every size and on up to four boards."""

from solvers.errors import InputError
from solvers.nerdle import schema
from solvers.nerdle.equations import MAXI
from solvers.nerdle.rules import LENGTHS, nerdle_rules
from solvers.nerdle.typing_aid import verdict
from solvers.request import Fields
from solvers.tasks import Task, at_once
from solvers.tiles import tasks
from solvers.tiles.game.table import Setup
from solvers.tiles.input.questions import read_setup

__all__ = ["BOARD_COUNTS", "SOLVER", "steps"]

BOARD_COUNTS = (1, 2, 4)


def _read_setup(fields: Fields) -> Setup:
    length, boards = fields.one_of("length", LENGTHS), fields.one_of("boards", BOARD_COUNTS)
    if boards > 1 and length == MAXI:
        raise InputError("boards", "Maxi Nerdle is played on one board")
    return read_setup(fields, nerdle_rules(length, fields.flag("commutative", True)), boards)


def _has_one(fields: Fields) -> bool:
    return fields.one_of("boards", BOARD_COUNTS) == 1


def _has_several(fields: Fields) -> bool:
    return not _has_one(fields)


def _read_sum(fields: Fields) -> str:
    return fields.text("guess")


SOLVER = tasks.tile_solver(
    [
        tasks.ADVISE.taking(schema.AdviseRequest, _read_setup, _has_one),
        tasks.READ.taking(schema.ReadRequest, _read_setup, _has_one),
        tasks.SCORE.taking(schema.ScoreRequest, _read_setup, _has_one),
        tasks.HINT.taking(schema.HintRequest, _read_setup, _has_one),
        tasks.CHECK.taking(schema.CheckRequest, _read_setup, _has_one),
        tasks.DEFINE.taking(schema.DefineRequest, _read_setup, _has_one),
        tasks.REVIEW.taking(schema.ReviewRequest, _read_setup, _has_one),
        tasks.PRACTICE.taking(schema.PracticeRequest, _read_setup, _has_one),
        tasks.PLAY.taking(schema.PlayRequest, _read_setup, _has_one),
        tasks.TABLE_ADVISE.taking(schema.TableAdviseRequest, _read_setup, _has_several),
        tasks.TABLE_READ.taking(schema.TableReadRequest, _read_setup, _has_several),
        tasks.HINT.taking(schema.TableHintRequest, _read_setup, _has_several),
        tasks.CHECK.taking(schema.TableCheckRequest, _read_setup, _has_several),
        tasks.TABLE_REVIEW.taking(schema.TableReviewRequest, _read_setup, _has_several),
        tasks.TABLE_PRACTICE.taking(schema.TablePracticeRequest, _read_setup, _has_several),
        tasks.TABLE_PLAY.taking(schema.TablePlayRequest, _read_setup, _has_several),
        Task("calculate", schema.CalculateRequest, schema.Calculation, _read_sum, at_once(verdict)),
    ],
    _read_setup,
    setup_keys=("length", "commutative", "boards", "limit", "sequence"),
)
steps = SOLVER.steps
