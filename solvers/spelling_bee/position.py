"""A request, read once: the puzzle and all that the player knows about it."""

from dataclasses import dataclass
from typing import get_args

from solvers.errors import printable, quoted
from solvers.phrases import listing
from solvers.request import Fields
from solvers.spelling_bee.official import Official, read_official
from solvers.spelling_bee.puzzle import Puzzle, read_puzzle
from solvers.spelling_bee.schema import Mark, OwnWordsAs
from solvers.spelling_bee.text import entries

OWN_WORDS_AS: tuple[OwnWordsAs, ...] = get_args(OwnWordsAs)
MOST_NAMED = 4


@dataclass(frozen=True)
class Position:
    """Every word in it is one that the rules allow."""

    puzzle: Puzzle
    found: frozenset[str]
    accepted: frozenset[str]
    refused: frozenset[str]
    own_words: frozenset[str]
    own_words_as: OwnWordsAs
    official: Official
    warnings: dict[str, str]
    """What was set aside, by the request's key."""

    def mark(self, word: str) -> Mark | None:
        if word in self.accepted:
            return "accepted"
        return "refused" if word in self.refused else None


def read_position(fields: Fields) -> Position:
    official = read_official_hints(fields)
    puzzle = read_puzzle(fields.text("letters") or official.letters, fields.text("center"))
    warnings = {}
    if mismatch := official.mismatch(puzzle):
        warnings["official"] = f"The official hints seem to be another puzzle’s: {mismatch}."
        official = Official()
    found = read_words(fields, "found")
    if message := not_counted(puzzle, found):
        warnings["found"] = message

    def allowed(words: list[str]) -> frozenset[str]:
        return frozenset(word for word in words if not puzzle.objection(word))

    accepted, refused, own_words = (
        allowed(read_words(fields, key)) for key in ("accepted", "refused", "own_words")
    )
    if both := accepted & refused:
        raise fields.error("refused", f"{quoted(min(both))} is also marked as accepted")
    own_words_as = read_own_words_as(fields)
    return Position(
        puzzle, allowed(found), accepted, refused, own_words, own_words_as, official, warnings
    )


def read_official_hints(fields: Fields) -> Official:
    text = fields.text("official")
    return read_official(text) if text.strip() else Official()


def read_own_words_as(fields: Fields) -> OwnWordsAs:
    return fields.choice("own_words_as", OWN_WORDS_AS)


def read_words(fields: Fields, key: str) -> list[str]:
    """Words given as a list, or as one text."""
    value = fields.get(key, "")
    texts = value if isinstance(value, list | tuple) else [value]
    for text in texts:
        if not isinstance(text, str):
            raise fields.error(key, f"expected words, not {quoted(text)}")
    return list(dict.fromkeys(entries("\n".join(texts))))


def not_counted(puzzle: Puzzle, words: list[str]) -> str | None:
    """A sentence about the words that the rules refuse, if there are any."""
    causes = [
        printable(word.upper()) + " " + printable(cause)
        for word in words
        if (cause := puzzle.objection(word))
    ]
    return f"Not counted: {some_of(causes)}." if causes else None


def some_of(items: list[str]) -> str:
    if len(items) <= MOST_NAMED:
        return listing(items)
    return listing([*items[:MOST_NAMED], f"{len(items) - MOST_NAMED:,} more"])
