"""Works out what pasted text is: the official hints, a puzzle's letters or found words."""

from solvers.errors import InputError
from solvers.spelling_bee.official import looks_official, read_official
from solvers.spelling_bee.position import not_counted
from solvers.spelling_bee.puzzle import Puzzle, read_puzzle
from solvers.spelling_bee.text import entries
from solvers.work import Answer

KINDS = ("any", "found", "official")


def read_paste(text: str, letters: str, kind: str) -> Answer:
    """The parts of a request that the text gives. `letters` comes back only for a new puzzle."""
    puzzle = _puzzle_in(letters)
    if kind == "official" or (kind == "any" and looks_official(text)):
        return _official(text, puzzle)
    if kind == "any" and not puzzle:
        return {"letters": read_puzzle(text).letters}
    puzzle = puzzle or read_puzzle(letters)
    words = list(dict.fromkeys(entries(text)))
    allowed = [word for word in words if not puzzle.objection(word)]
    if kind == "any" and not allowed and (other := _puzzle_in(text)):
        return {"letters": other.letters}
    return {"found": allowed, "note": not_counted(puzzle, words)}


def _official(text: str, puzzle: Puzzle | None) -> Answer:
    official = read_official(text)
    mismatch = official.mismatch(puzzle) if puzzle else None
    if official.letters and (mismatch or not puzzle):
        return {"letters": official.letters, "official": official.text()}
    if mismatch:
        raise InputError("official", f"these seem to be another puzzle’s hints: {mismatch}")
    return {"official": official.text()}


def _puzzle_in(text: str) -> Puzzle | None:
    try:
        return read_puzzle(text)
    except InputError:
        return None
