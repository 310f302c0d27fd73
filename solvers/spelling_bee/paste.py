"""Works out what pasted text is: the official hints, a puzzle's letters or found words."""

from dataclasses import dataclass
from typing import get_args

from solvers.errors import InputError
from solvers.request import Fields
from solvers.spelling_bee.official import Official, looks_official, read_official
from solvers.spelling_bee.position import not_counted
from solvers.spelling_bee.puzzle import Puzzle, read_puzzle
from solvers.spelling_bee.schema import Pasted, PasteKind
from solvers.spelling_bee.text import entries

KINDS: tuple[PasteKind, ...] = get_args(PasteKind)


@dataclass(frozen=True)
class Paste:
    """The parts of a position that the text gives."""

    letters: str | None = None
    """Only for a new puzzle."""
    official: Official | None = None
    found: tuple[str, ...] | None = None
    note: str | None = None
    """About the words that were left out of `found`."""


def read_kind(fields: Fields) -> PasteKind:
    return fields.choice("kind", KINDS)


def read_paste(fields: Fields) -> Paste:
    kind, text, letters = read_kind(fields), fields.text("text"), fields.text("letters")
    puzzle = _puzzle_in(letters)
    if kind == "official" or (kind == "any" and looks_official(text)):
        return _official(text, puzzle)
    if kind == "any" and not puzzle:
        return Paste(letters=read_puzzle(text).letters)
    puzzle = puzzle or read_puzzle(letters)
    words = list(dict.fromkeys(entries(text)))
    allowed = tuple(word for word in words if not puzzle.objection(word))
    if kind == "any" and not allowed and (other := _puzzle_in(text)):
        return Paste(letters=other.letters)
    return Paste(found=allowed, note=not_counted(puzzle, words))


def answer(paste: Paste) -> Pasted:
    pasted: Pasted = {}
    if paste.letters is not None:
        pasted["letters"] = paste.letters
    if paste.official is not None:
        pasted["official"] = paste.official.text()
    if paste.found is not None:
        pasted["found"], pasted["note"] = list(paste.found), paste.note
    return pasted


def _official(text: str, puzzle: Puzzle | None) -> Paste:
    official = read_official(text)
    mismatch = official.mismatch(puzzle) if puzzle else None
    if official.letters and (mismatch or not puzzle):
        return Paste(letters=official.letters, official=official)
    if mismatch:
        raise InputError("official", f"these seem to be another puzzle’s hints: {mismatch}")
    return Paste(official=official)


def _puzzle_in(text: str) -> Puzzle | None:
    try:
        return read_puzzle(text)
    except InputError:
        return None
