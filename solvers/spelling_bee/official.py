"""Reads the game's own hints from pasted text, however the copying has laid it out."""

import re
from collections import Counter
from dataclasses import dataclass, field

from solvers.errors import InputError
from solvers.phrases import count, listing
from solvers.spelling_bee.puzzle import LETTERS, PANGRAM_BONUS, SHORTEST, Puzzle, length_score
from solvers.spelling_bee.tally import Cell
from solvers.spelling_bee.text import plain

_NUMBER = r"[0-9]{1,4}\b"
_CELLS = rf"(?: (?:{_NUMBER}|-))+"
_SUM = r"(?:σ|ς|∑|tot|total|sum)"
_LETTER_LINE = re.compile(r"(?<![\w’'])[a-z](?: [a-z]){6}(?![\w:’'])")
_FIGURE = re.compile(rf"\b(words|points|pangrams) ?: ?({_NUMBER})(?: \(({_NUMBER}) perfect\))?")
_PAIR = re.compile(rf"\b([a-z]{{2}}) ?[-x×:] ?({_NUMBER})")
_PAIRS = re.compile(rf"(?:{_PAIR.pattern}[ ,;]*)+")
_ROW = re.compile(rf" ([a-z]) ?:?({_CELLS})")
_GRID = re.compile(
    rf"(?P<lengths>(?: [0-9]{{1,2}}){{1,20}})(?P<summed> {_SUM})?(?P<rows>(?:{_ROW.pattern})+)"
    rf"(?: {_SUM} ?:?(?P<sums>{_CELLS}))?"
)


@dataclass(frozen=True)
class Official:
    """Whatever was pasted. A missing part is None or empty."""

    letters: str = ""
    words: int | None = None
    points: int | None = None
    pangrams: int | None = None
    perfect_pangrams: int | None = None
    grid: Counter[Cell] = field(default_factory=Counter)
    pairs: Counter[str] = field(default_factory=Counter)

    @property
    def is_given(self) -> bool:
        return bool(self.grid or self.pairs) or self.points is not None

    def mismatch(self, puzzle: Puzzle) -> str | None:
        """Why these are not the hints of this puzzle, if that shows."""
        used = {*self.letters, *"".join(self.pairs), *(letter for letter, _ in self.grid)}
        if strays := sorted(used - set(puzzle.letters)):
            return f"they use {listing([letter.upper() for letter in strays])}"
        if self.letters and self.letters[0] != puzzle.center:
            return f"their centre is {self.letters[0].upper()}"
        return None

    def text(self) -> str:
        """The same hints on one short line, which `read_official` reads back."""
        figures = {"words": self.words, "points": self.points, "pangrams": self.pangrams}
        parts = [" ".join(self.letters)]
        parts += [f"{name}:{value}" for name, value in figures.items() if value is not None]
        if self.perfect_pangrams is not None:
            parts.append(f"({self.perfect_pangrams} perfect)")
        lengths = sorted({length for _, length in self.grid})
        parts += map(str, lengths)
        for letter in sorted({letter for letter, _ in self.grid}):
            parts += [f"{letter}:", *(str(self.grid[letter, length]) for length in lengths)]
        parts += [f"{pair}-{number}" for pair, number in sorted(self.pairs.items())]
        return " ".join(parts).strip()


def looks_official(text: str) -> bool:
    flat = _flatten(text)
    return bool(_FIGURE.search(flat) or _PAIR.search(flat) or re.search(r" [a-z]: [\d-]", flat))


def read_official(text: str) -> Official:
    flat = _flatten(text)
    letter_line = _LETTER_LINE.search(flat)
    letters = letter_line[0].replace(" ", "") if letter_line else ""
    figures: dict[str, int] = {}
    for name, value, perfect in _FIGURE.findall(flat):
        figures.setdefault(name, int(value))
        if perfect and name == "pangrams":
            figures.setdefault("perfect", int(perfect))
    flat = _LETTER_LINE.sub("|", _FIGURE.sub("|", flat))
    grid, pairs = _read_grid(flat), _read_pairs(flat)
    if not (grid or pairs or "points" in figures):
        raise _error("there is no grid (rows such as A: 2 1 - 3) or two-letter list (AC-2) here")
    words = _agreed_count(figures.get("words"), grid, pairs)
    points, pangrams = figures.get("points"), figures.get("pangrams")
    if points is None and grid and pangrams is not None:
        plain_points = sum(length_score(length) * number for (_, length), number in grid.items())
        points = plain_points + PANGRAM_BONUS * pangrams
    letters = letters if len(set(letters)) == LETTERS else ""
    return Official(letters, words, points, pangrams, figures.get("perfect"), grid, pairs)


def _flatten(text: str) -> str:
    dashed = re.sub("[‐-―−]", "-", plain(text).lower())
    # A spreadsheet leaves a cell empty where the game prints a dash.
    filled = re.sub(r"(?m)^[a-z]:?\t.*\d", lambda row: re.sub(r"\t(?=\t)", "\t-", row[0]), dashed)
    return " " + " ".join(filled.replace("*", "").replace("|", " ").split())


def _read_pairs(flat: str) -> Counter[str]:
    longest = max((run[0] for run in _PAIRS.finditer(flat)), key=len, default="")
    return +Counter({pair: int(number) for pair, number in _PAIR.findall(longest)})


def _read_grid(flat: str) -> Counter[Cell]:
    match = max(_GRID.finditer(flat), key=lambda found: len(found["rows"]), default=None)
    if not match:
        if re.search(r" [a-z]: [\d-]", flat):
            raise _error("the grid lacks its top row, which gives the lengths")
        return Counter()
    lengths = _numbers(match["lengths"])
    if lengths != sorted(set(lengths)) or lengths[0] < SHORTEST:
        raise _error("the grid’s top row should give the lengths, rising from 4")
    grid: Counter[Cell] = Counter()
    for letter, cells in _ROW.findall(match["rows"]):
        numbers = _numbers(cells)
        counts, total = numbers[: len(lengths)], numbers[len(lengths) :]
        if len(counts) < len(lengths) or len(total) > 1 or (match["summed"] and not total):
            raise _error(f"row {letter.upper()} of the grid does not have a figure for each length")
        if total and total[0] != sum(counts):
            raise _error(f"row {letter.upper()} adds up to {sum(counts)}, not {total[0]}")
        for length, number in zip(lengths, counts, strict=True):
            grid[letter, length] = number
    if match["sums"] and sum(_numbers(match["sums"])[: len(lengths)]) != grid.total():
        raise _error("the grid’s rows do not add up to its last line, so one may be missing")
    return +grid


def _agreed_count(stated: int | None, grid: Counter[Cell], pairs: Counter[str]) -> int | None:
    """A list that was cut short would rule out good words, so the parts must agree."""
    counts = {"heading": stated, "grid": grid.total(), "two-letter list": pairs.total()}
    known = {part: number for part, number in counts.items() if number}
    if len(set(known.values())) > 1:
        claims = [f"the {part} has {count(number, 'word')}" for part, number in known.items()]
        raise _error(f"{listing(claims)}, so part of the hints may be missing")
    return next(iter(known.values()), None)


def _numbers(cells: str) -> list[int]:
    return [0 if cell == "-" else int(cell) for cell in cells.split()]


def _error(cause: str) -> InputError:
    return InputError("official", cause)
