"""Reads a player's word list or marks. Lines stand alone, so a big file can come in pieces."""

import re
from dataclasses import dataclass
from typing import get_args

from solvers.errors import printable
from solvers.request import Fields
from solvers.spelling_bee.puzzle import LETTERS, SHORTEST
from solvers.spelling_bee.schema import FileReport, Mark, Marks, WordList
from solvers.spelling_bee.text import entries, is_word

MARKS: tuple[Mark, ...] = get_args(Mark)
_COMMENT = re.compile(r"#.*|^\W*sep=.*")


@dataclass(frozen=True)
class WordFile:
    words: list[str]
    skipped: list[str]
    """What could not be read."""


@dataclass(frozen=True)
class MarksFile:
    marks: dict[str, Mark]
    skipped: list[str]


def read_contents(fields: Fields) -> str:
    return fields.text("text")


def word_list_answer(text: str) -> WordList:
    file = read_word_list(text)
    return {"words": file.words, **_report(file.skipped)}


def marks_answer(text: str) -> Marks:
    file = read_marks(text)
    return {"marks": file.marks, **_report(file.skipped)}


def _report(skipped: list[str]) -> FileReport:
    return {"skipped": len(skipped), "first_skipped": printable(skipped[0]) if skipped else None}


def read_word_list(text: str) -> WordFile:
    """Words that no puzzle could allow are dropped, which more than halves a big list."""
    words, skipped = [], []
    for entry in entries("\n".join(_lines(text))):
        if not is_word(entry):
            skipped.append(entry)
        elif len(entry) >= SHORTEST and len(set(entry)) <= LETTERS:
            words.append(entry)
    return WordFile(list(dict.fromkeys(words)), skipped)


def read_marks(text: str) -> MarksFile:
    """Lines such as `lanai,accepted`. Of two marks for one word, the later holds."""
    marks: dict[str, Mark] = {}
    skipped = []
    for line in _lines(text):
        match entries(line):
            case [] | ["word", "mark", *_] | ["mark", "word", *_]:
                pass
            case [word, mark, *_] if mark in MARKS and is_word(word):
                marks[word] = mark
            case [mark, word, *_] if mark in MARKS and is_word(word):
                marks[word] = mark
            case _:
                skipped.append(line.strip())
    return MarksFile(marks, skipped)


def _lines(text: str) -> list[str]:
    return [_COMMENT.sub("", line) for line in text.splitlines()]
