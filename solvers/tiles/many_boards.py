"""The tasks of a game in which each guess goes to several boards."""

from solvers.tiles import schema
from solvers.tiles.coaching.table_advice import advise
from solvers.tiles.coaching.table_coach import TableCoach
from solvers.tiles.input import questions
from solvers.tiles.tasks import TileTask

_COACH = TableCoach()

ADVISE = TileTask("advise", schema.TableAdvice, questions.read_consultation, advise)
PRACTICE = TileTask("practice", schema.TablePractice, questions.read_practice, _COACH.practice)
PLAY = TileTask("play", schema.TablePlay, questions.read_match, _COACH.play_out)
