"""Spelling Bee. docs/spelling-bee.md describes the request and the answer."""

from collections.abc import Callable, Mapping
from typing import Any

from solvers.errors import printable, quoted
from solvers.request import Fields
from solvers.spelling_bee import files, paste, position, solution
from solvers.spelling_bee.definitions import define
from solvers.spelling_bee.text import is_word
from solvers.work import Answer, Steps

__all__ = ["steps"]


def steps(request: Mapping[str, Any]) -> Steps:
    task = Fields({"task": request.get("task")}, ["task"]).choice("task", list(_TASKS))
    keys, run = _TASKS[task]
    yield run(Fields(request, (*keys, "task")))


def _solve(fields: Fields) -> Answer:
    wants_definitions = fields.flag("definitions")
    answer = solution.solve(position.read_position(fields))
    if wants_definitions:
        defined = define([entry["word"] for entry in answer["words"]])
        for entry in answer["words"]:
            entry |= defined.get(entry["word"], {"definition": None, "clue": None})
    return answer


def _define(fields: Fields) -> Answer:
    words = position.read_words(fields, "words")
    for word in words:
        if not is_word(word):
            raise fields.error("words", f"{quoted(word)} is not made of the letters A to Z")
    return {"definitions": define(words)}


def _read_paste(fields: Fields) -> Answer:
    kind = fields.choice("kind", paste.KINDS)
    return paste.read_paste(fields.text("text"), fields.text("letters"), kind)


def _read_words(fields: Fields) -> Answer:
    reading = files.read_word_list(fields.text("text"))
    return {"words": list(reading.words), **_skipped(reading)}


def _read_marks(fields: Fields) -> Answer:
    reading = files.read_marks(fields.text("text"))
    return {"marks": reading.words, **_skipped(reading)}


def _skipped(reading: files.Reading) -> Answer:
    first = printable(reading.skipped[0]) if reading.skipped else None
    return {"skipped": len(reading.skipped), "first_skipped": first}


_TASKS: dict[str, tuple[tuple[str, ...], Callable[[Fields], Answer]]] = {
    "solve": ((*position.KEYS, "definitions"), _solve),
    "define": (("words",), _define),
    "read-paste": (("text", "letters", "kind"), _read_paste),
    "read-words": (("text",), _read_words),
    "read-marks": (("text",), _read_marks),
}
