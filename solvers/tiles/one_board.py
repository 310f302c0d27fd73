"""The tasks of a game on one board."""

from solvers.tasks import at_once
from solvers.tiles import schema
from solvers.tiles.coaching.advice import advise
from solvers.tiles.coaching.appraisal import score
from solvers.tiles.coaching.coach import OneBoardCoach
from solvers.tiles.coaching.review import review
from solvers.tiles.game.rules import Rules
from solvers.tiles.input import questions
from solvers.tiles.tasks import TileTask


def _reading(typed: questions.Typed) -> schema.Reading:
    rules = typed.setup.rules
    rows: list[schema.PartialRow] = [
        {"guess": guess, "colors": colors and rules.spell(colors)}
        for guess, (colors,) in typed.entries
    ]
    return {"rows": rows, "hard": rules.hard}


def _definition(lookup: tuple[Rules, str]) -> schema.Definition:
    rules, word = lookup
    return {"guess": word, "definition": rules.definition(word)}


_COACH = OneBoardCoach()
_read, _define = at_once(_reading), at_once(_definition)

ADVISE = TileTask("advise", schema.Advice, questions.read_consultation, advise)
READ = TileTask("read", schema.Reading, questions.read_typed, _read)
SCORE = TileTask("score", schema.Score, questions.read_idea, score)
DEFINE = TileTask("define", schema.Definition, questions.read_lookup, _define)
REVIEW = TileTask("review", schema.Review, questions.read_review, review)
PRACTICE = TileTask("practice", schema.Practice, questions.read_practice, _COACH.practice)
PLAY = TileTask("play", schema.Play, questions.read_match, _COACH.play_out)
