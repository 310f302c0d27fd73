"""What words mean, and clues that say so without giving the word away."""

import re
from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from solvers import datafiles
from solvers.errors import quoted
from solvers.request import Fields
from solvers.spelling_bee.position import read_words
from solvers.spelling_bee.schema import Definitions
from solvers.spelling_bee.text import is_word

BLANK = "___"
_AFFIXES = re.compile("^(un|non|in|re|de|out|mid)(?=....)|(?<=...)(ing|ed|ly|er|ic|al|[aeiosy])$")


@dataclass(frozen=True)
class Meaning:
    definition: str
    clue: str


def read_words_to_define(fields: Fields) -> tuple[str, ...]:
    words = read_words(fields, "words")
    for word in words:
        if not is_word(word):
            raise fields.error("words", f"{quoted(word)} is not made of the letters A to Z")
    return tuple(words)


def answer(words: Collection[str]) -> Definitions:
    return {
        "definitions": {
            word: {"definition": meaning.definition, "clue": meaning.clue}
            for word, meaning in define(words).items()
        }
    }


def define(words: Collection[str]) -> dict[str, Meaning]:
    """The meaning of each word that has one."""
    datafiles.require(*sorted({_shard_name(word[0]) for word in words}))
    defined = {}
    for word in words:
        lines = _shard(word[0])
        place = bisect_left(lines, f"{word}\t")
        if place < len(lines) and lines[place].startswith(f"{word}\t"):
            _, stem, gloss, *clearer = lines[place].split("\t")
            definition = f"from {stem}: {gloss}" if stem else gloss
            defined[word] = Meaning(definition, clue(word, *(clearer or (stem, gloss))))
    return defined


def clue(word: str, stem: str, gloss: str) -> str:
    """The gloss with a blank for each word that looks like a relative of this one."""
    forms = {word, stem or word}
    roots = forms | {_AFFIXES.sub("", form) for form in forms} | {form[:4] for form in forms}
    roots |= {re.sub("(?<=..)i(ly|er|est|ed|es|ness)$", "y", form) for form in forms}

    def hidden(match: re.Match[str]) -> str:
        other = match[0].lower()
        has_root = any(root in other if len(root) > 3 else other.startswith(root) for root in roots)
        # A part of a compound gives it away too: LIGHT in DAYLIGHT, DAY in MIDDAY.
        is_part = len(other) > 3 and other.rstrip("eys") in word and len(other.rstrip("eys")) > 2
        is_short_part = len(other) == 3 and other in (word[:3], word[-3:])
        return BLANK if has_root or is_part or is_short_part else match[0]

    masked = re.sub("[A-Za-z]{2,}", hidden, gloss)
    return f"a form of a word meaning: {masked}" if stem else masked


def _shard_name(letter: str) -> str:
    return f"spelling_bee/definitions/{letter}.txt.gz"


@cache
def _shard(letter: str) -> list[str]:
    return datafiles.read(_shard_name(letter)).decode().splitlines()
