"""Reads a request's `guesses`, and lays pasted text over them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from solvers.errors import InputError, quoted
from solvers.request import Fields
from solvers.tiles.colors import SQUARES, read_colors, tidy
from solvers.tiles.feedback import Row
from solvers.tiles.rules import Rules

MAX_ROWS = 64

# "Wordle 1,234 4/6*", where the star means hard mode.
_HEADING = re.compile(r"^[^=\n]*(?<!\S)[\dXx]/\d{1,2}(?P<hard>\*)?(?!\S)[^=\n]*$", re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    """A row that may still lack its guess or its colours."""

    guess: str | None
    colors: str | None


def read_entries(fields: Fields, rules: Rules) -> list[Entry]:
    entries = []
    for number, item in enumerate(fields.items("guesses", MAX_ROWS), 1):
        try:
            entries.append(_read_entry(item, rules))
        except ValueError as error:
            raise InputError("guesses", f"row {number}: {error}") from None
    return entries


def complete(entries: Sequence[Entry]) -> list[Row]:
    rows = []
    for number, entry in enumerate(entries, 1):
        if entry.guess is None:
            raise InputError("guesses", f"row {number} has colours but no guess")
        if entry.colors is None:
            raise InputError("guesses", f"row {number}: {quoted(entry.guess)} has no colours")
        rows.append(Row(entry.guess, entry.colors))
    return rows


def _read_entry(item: object, rules: Rules) -> Entry:
    if isinstance(item, str):
        guess, colon, colors = item.partition(":")
        item = [guess, colors if colon else None]
    match item:
        case [str() | None as word, str() | None as marks]:
            return Entry(
                None if word is None else rules.clean(word),
                None if marks is None else read_colors(marks, rules.length),
            )
    raise ValueError(f"expected a guess and its colours, both text, not {quoted(item)}")


def with_paste(entries: Sequence[Entry], text: str, rules: Rules) -> list[Entry]:
    """Squares alone colour the rows from the top. Guesses fill the first rows that have none."""
    pasted = _read_paste(text, rules)
    if all(entry.guess is None for entry in pasted):
        pairs = zip_longest(entries, pasted, fillvalue=Entry(None, None))
        merged = [Entry(old.guess, new.colors or old.colors) for old, new in pairs]
    else:
        named = [entry for entry in entries if entry.guess]
        pairs = zip_longest(entries[len(named) :], pasted, fillvalue=Entry(None, None))
        merged = named + [Entry(new.guess, new.colors or old.colors) for old, new in pairs]
    if len(merged) > MAX_ROWS:
        raise InputError("paste", f"at most {MAX_ROWS} rows are allowed, not {len(merged)}")
    return merged


def says_hard_mode(text: str) -> bool:
    return any(match["hard"] for match in _HEADING.finditer(text))


def _read_paste(text: str, rules: Rules) -> list[Entry]:
    # Next to a grid of squares, other lines are the game's heading or the sender's chat.
    has_squares = not SQUARES.isdisjoint(text)
    entries: list[Entry] = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            if not SQUARES.isdisjoint(line):
                entries += _read_squares(line, rules)
            elif not has_squares and not _HEADING.search(line):
                entries += _read_typed(line, rules)
        except ValueError as error:
            raise InputError("paste", f"line {number}: {error}") from None
    if not entries:
        raise InputError("paste", "there are no guesses or coloured squares in it")
    return entries


def _read_squares(line: str, rules: Rules) -> list[Entry]:
    """A line's rows of squares: several where the line ends were lost. One may carry its guess."""
    squares = "".join(character for character in line if character in SQUARES)
    if len(squares) % rules.length:
        raise ValueError(f"it has {len(squares)} squares, and a row has {rules.length}")
    grid = [
        read_colors(squares[start : start + rules.length], rules.length)
        for start in range(0, len(squares), rules.length)
    ]
    label = "".join(character for character in line if character not in SQUARES)
    try:
        guess = rules.clean(tidy(label).strip(":|,")) if len(grid) == 1 else None
    except ValueError:
        guess = None
    return [Entry(guess, colors) for colors in grid]


def _read_typed(line: str, rules: Rules) -> list[Entry]:
    """Guesses, each perhaps followed by its colours."""
    entries: list[Entry] = []
    unnumbered = re.sub(r"^\s*\d+[.)]\s", "", line)
    # In an equation, the spaces around an operator do not end the guess.
    joined = re.sub(r"(?<=[\d)²³])\s*([-+*/=x×÷−])\s*(?=[\d(])", r"\1", unnumbered)
    for token in filter(tidy, re.split(r"[\s:,;]+", joined)):
        try:
            colors = read_colors(token, rules.length)
        except ValueError:
            colors = None
        # EMCEE could be colours, but is more likely the word.
        if not colors or not _is_unlisted(token, rules):
            entries.append(Entry(rules.clean(token), None))
        elif entries and entries[-1].colors is None:
            entries[-1] = Entry(entries[-1].guess, colors)
        else:
            entries.append(Entry(None, colors))
    return entries


def _is_unlisted(token: str, rules: Rules) -> bool:
    try:
        return rules.warning(rules.clean(token)) is not None
    except ValueError:
        return True
