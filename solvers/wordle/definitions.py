"""What words mean, from WordNet."""

import re
from functools import cache

from solvers import datafiles


@cache
def _lines() -> str:
    return "\n" + datafiles.read("wordle/definitions.tsv.gz").decode()


def definition(word: str) -> str | None:
    _, found, rest = _lines().partition(f"\n{word}\t")
    return rest[: rest.index("\n")] if found else None


def clue(word: str) -> str | None:
    """The definition, with the word and its close relatives blanked out."""
    meaning = definition(word)
    return meaning and re.sub(rf"(?i)\b{word[:3]}\w*|\w*{word}\w*", "…", meaning)
