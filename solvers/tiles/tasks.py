"""The request keys that all one-board games share, and the tasks that they select."""

from collections.abc import Callable
from dataclasses import dataclass

from solvers.errors import InputError
from solvers.request import MAX_TOP, Fields
from solvers.tiles import practice
from solvers.tiles.advice import STRATEGIES, advise
from solvers.tiles.appraisal import score
from solvers.tiles.position import Position
from solvers.tiles.puzzles import secrets_of
from solvers.tiles.review import review
from solvers.tiles.rows import Entry, complete, read_entries, says_hard_mode, with_paste
from solvers.tiles.rules import Rules
from solvers.work import Steps

KEYS = (
    "guesses",
    "strategy",
    "top",
    "top_candidates",
    "paste",
    "task",
    "guess",
    "answer",
    "puzzle",
    "hints",
)
MAX_REVIEWED = 12


@dataclass(frozen=True)
class Request:
    rules: Rules
    entries: list[Entry]
    strategy: str
    top: int
    top_candidates: int
    guess: str | None
    secret: str | None
    hints: int

    @property
    def words(self) -> list[str]:
        """The guesses, where their colours follow from the answer."""
        return [entry.guess for entry in self.entries if entry.guess]

    def needed_guess(self) -> str:
        if self.guess is None:
            raise InputError("guess", f"give the {self.rules.noun} to look at")
        return self.guess

    def possible_secret(self, secret: str | None) -> str:
        if secret is None:
            raise InputError("answer", "give the answer, or a puzzle’s code under puzzle")
        word = self.rules.words.find(secret)
        if word is None or not self.rules.prior[word]:
            raise InputError("answer", f"that {self.rules.noun} is not among the possible answers")
        return secret


def steps(fields: Fields, rules: Rules) -> Steps:
    entries = read_entries(fields, rules)
    if paste := fields.text("paste"):
        entries = with_paste(entries, paste, rules)
        if says_hard_mode(paste):
            rules = rules.in_hard_mode()
    puzzle = fields.text("puzzle").strip().lower()
    request = Request(
        rules=rules,
        entries=entries,
        strategy=fields.choice("strategy", STRATEGIES),
        top=fields.top(),
        top_candidates=fields.integer("top_candidates", fields.top(), 0, MAX_TOP),
        guess=_word(fields, "guess", rules),
        secret=next(secrets_of(puzzle, rules)) if puzzle else _word(fields, "answer", rules),
        hints=fields.integer("hints", 0, 0, practice.MAX_HINTS),
    )
    return _TASKS[fields.choice("task", list(_TASKS))](request)


def _word(fields: Fields, key: str, rules: Rules) -> str | None:
    text = fields.text(key)
    try:
        return rules.clean(text) if text else None
    except ValueError as error:
        raise InputError(key, str(error)) from None


def _advise(request: Request) -> Steps:
    rows = complete(request.entries)
    return advise(request.rules, rows, request.strategy, request.top, request.top_candidates)


def _read(request: Request) -> Steps:
    spell = request.rules.spell
    rows = [{"guess": e.guess, "colors": e.colors and spell(e.colors)} for e in request.entries]
    yield {"rows": rows, "hard": request.rules.hard}


def _score(request: Request) -> Steps:
    position = Position.after(request.rules, complete(request.entries))
    if not len(position.candidates):
        raise InputError("guesses", f"no {request.rules.noun} fits these colours")
    return score(position, request.needed_guess())


def _define(request: Request) -> Steps:
    word = request.needed_guess()
    yield {"guess": word, "definition": request.rules.definition(word)}


def _review(request: Request) -> Steps:
    words = request.words
    if not 0 < len(words) <= MAX_REVIEWED:
        raise InputError("guesses", f"a review takes from 1 to {MAX_REVIEWED} guesses")
    return review(request.rules, words, request.possible_secret(request.secret or words[-1]))


def _practice(request: Request) -> Steps:
    secret = request.possible_secret(request.secret)
    return practice.practice(request.rules, request.words, secret, request.hints)


def _play(request: Request) -> Steps:
    secret = request.possible_secret(request.secret)
    return practice.play_out(request.rules, request.words, secret, request.strategy)


_TASKS: dict[str, Callable[[Request], Steps]] = {
    "advise": _advise,
    "read": _read,
    "score": _score,
    "define": _define,
    "review": _review,
    "practice": _practice,
    "play": _play,
}
