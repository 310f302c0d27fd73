"""A game at a prompt: advice turn by turn, or practice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from solvers.cli.command import render
from solvers.cli.reading import prompt
from solvers.errors import InputError
from solvers.tasks import AnswerT, Solver
from solvers.tiles import schema, table_schema
from solvers.tiles.cli.views import VIEWS, squares
from solvers.tiles.input.questions import MAX_HINTS, MAX_TABLE_HINTS
from solvers.work import final

_COMMANDS = "“undo” takes a guess back, and “quit” leaves.\n"
_SHORT_LIST = 5


@dataclass(frozen=True)
class Dialogue(Generic[AnswerT]):
    """What differs with the type of answer."""

    answer: type[AnswerT]
    greeting: Callable[[AnswerT], str]
    is_over: Callable[[AnswerT], bool]
    most_hints: int = 0
    brief: Callable[[AnswerT], str] | None = None
    """What to print after a turn, in place of the whole answer."""
    advised: Callable[[AnswerT], str | None] | None = None
    """Where a line may hold colours alone, the guess that they belong to."""


def _last_row(answer: schema.Practice) -> str:
    rows = answer["rows"]
    return f"{squares(rows[-1])}  {answer['reason']}" if rows else answer["reason"]


_DIALOGUES: list[Dialogue[Any]] = [
    Dialogue(
        schema.Advice,
        lambda _: (
            "Enter each guess and its colours, or only colours if you played the top guess.\n"
            "“undo” takes a row back, and “quit” leaves.\n"
        ),
        lambda answer: answer["solved"],
        advised=lambda answer: next((entry["guess"] for entry in answer["suggestions"]), None),
    ),
    Dialogue(
        schema.Practice,
        lambda answer: f"Puzzle {answer['puzzle']}. Enter a guess, “?” for a hint, or “quit”.",
        lambda answer: answer["over"],
        MAX_HINTS,
        brief=_last_row,
    ),
    Dialogue(
        table_schema.TableAdvice,
        lambda _: f"Enter GUESS:COLOURS,COLOURS,… (empty to skip a board). {_COMMANDS}",
        lambda answer: answer["solved"],
    ),
    Dialogue(
        table_schema.TablePractice,
        lambda _: f"Enter a guess, or “?” for a hint. {_COMMANDS}",
        lambda answer: answer["over"],
        MAX_TABLE_HINTS,
    ),
]


def converse(solver: Solver, request: dict[str, Any]) -> None:
    (dialogue,) = (d for d in _DIALOGUES if d.answer is solver.task_for(request).answer)
    if dialogue.advised:
        request = {"top": _SHORT_LIST} | request
    answer, lines = final(solver.steps(request)), prompt()
    print(dialogue.greeting(answer))
    if not dialogue.brief:
        print(render(solver, VIEWS, request, answer))
    if "paste" in request and "paste" in solver.task_for(request).keys:
        request = _with_paste_read(solver, request)

    while not dialogue.is_over(answer) and (line := next(lines, None)):
        try:
            following = request | _changes(solver, dialogue, request, answer, line)
            answer, request = final(solver.steps(following)), following
        except InputError as error:
            print(f"{error.cause}. Try again.")
            continue
        if request["hints"]:
            print(answer["hints"][-1])
        elif dialogue.brief:
            print(dialogue.brief(answer))
        else:
            print(render(solver, VIEWS, request, answer))


def _changes(
    solver: Solver, dialogue: Dialogue[AnswerT], request: dict[str, Any], answer: AnswerT, line: str
) -> dict[str, object]:
    if line == "?" and dialogue.most_hints:
        return {"hints": min((request.get("hints") or 0) + 1, dialogue.most_hints)}
    guesses = request["guesses"]
    if line.lower() == "undo":
        return {"guesses": guesses[:-1], "hints": None}
    if dialogue.most_hints:
        _check_guess(solver, request, answer, line)
    if not dialogue.advised:
        return {"guesses": [*guesses, line], "hints": None}
    typed = _with_paste_read(solver, request | {"guesses": [], "paste": line})["guesses"]
    rows = [[guess or dialogue.advised(answer), colors] for guess, colors in typed]
    return {"guesses": [*guesses, *rows], "hints": None}


def _check_guess(
    solver: Solver, request: dict[str, Any], answer: Mapping[str, object], guess: str
) -> None:
    """Practice refuses what the real game would."""
    check = {"task": "check", "guess": guess, "puzzle": answer.get("puzzle"), "answer": None}
    if refusal := final(solver.steps(request | check))["refusal"]:
        raise InputError("guess", refusal.removesuffix("."))


def _with_paste_read(solver: Solver, request: dict[str, Any]) -> dict[str, Any]:
    """The same request, with its paste turned into rows so that more can follow them."""
    read = final(solver.steps(request | {"task": "read"}))
    rows = [[row["guess"], row["colors"]] for row in read["rows"]]
    return request | {"guesses": rows, "paste": None} | ({"hard": True} if read.get("hard") else {})
