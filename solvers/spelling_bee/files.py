"""Reads a player's word list or marks. Lines stand alone, so a big file can come in pieces."""

import re
from dataclasses import dataclass, field

from solvers.spelling_bee.puzzle import LETTERS, SHORTEST
from solvers.spelling_bee.text import entries, is_word

MARKS = ("accepted", "refused")
_COMMENT = re.compile(r"#.*|^\W*sep=.*")


@dataclass
class Reading:
    words: dict[str, str] = field(default_factory=dict)
    """Each word, with its mark if the file gives marks."""
    skipped: list[str] = field(default_factory=list)
    """What could not be read."""


def read_word_list(text: str) -> Reading:
    """Words that no puzzle could allow are dropped, which more than halves a big list."""
    reading = Reading()
    for entry in entries("\n".join(_lines(text))):
        if not is_word(entry):
            reading.skipped.append(entry)
        elif len(entry) >= SHORTEST and len(set(entry)) <= LETTERS:
            reading.words[entry] = ""
    return reading


def read_marks(text: str) -> Reading:
    """Lines such as `lanai,accepted`. Of two marks for one word, the later holds."""
    reading = Reading()
    for line in _lines(text):
        match entries(line):
            case [] | ["word", "mark", *_] | ["mark", "word", *_]:
                pass
            case [word, mark, *_] if mark in MARKS and is_word(word):
                reading.words[word] = mark
            case [mark, word, *_] if mark in MARKS and is_word(word):
                reading.words[word] = mark
            case _:
                reading.skipped.append(line.strip())
    return reading


def _lines(text: str) -> list[str]:
    return [_COMMENT.sub("", line) for line in text.splitlines()]
