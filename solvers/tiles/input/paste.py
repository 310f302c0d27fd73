"""Reads a shared result or typed rows, and lays them over the guesses."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from solvers.errors import InputError, quoted
from solvers.tiles.game.rules import Rules
from solvers.tiles.game.table import Setup
from solvers.tiles.input.board_grids import read_boards
from solvers.tiles.input.colors import read_colors, tidy
from solvers.tiles.input.grids import HEADING, read_grid
from solvers.tiles.input.turns import MAX_TURNS, Entry, read_entry


def with_paste(entries: Sequence[Entry], text: str, setup: Setup) -> list[Entry]:
    """Squares alone colour the rows from the top. Guesses fill the first rows that have none."""
    pasted, blank = _read_paste(text, setup, len(entries)), Entry(None, (None,) * setup.boards)
    if all(entry.guess is None for entry in pasted):
        pairs = zip_longest(entries, pasted, fillvalue=blank)
        merged = [Entry(old.guess, _colors_over(old, new)) for old, new in pairs]
    else:
        named = [entry for entry in entries if entry.guess]
        pairs = zip_longest(entries[len(named) :], pasted, fillvalue=blank)
        merged = named + [Entry(new.guess, _colors_over(old, new)) for old, new in pairs]
    if len(merged) > MAX_TURNS:
        raise InputError("paste", f"at most {MAX_TURNS} rows are allowed, not {len(merged)}")
    return merged


def _colors_over(old: Entry, new: Entry) -> tuple[str | None, ...]:
    return new.colors if any(new.colors) else old.colors


def says_hard_mode(text: str) -> bool:
    return any(match["hard"] for match in HEADING.finditer(text))


def _read_paste(text: str, setup: Setup, turns: int) -> list[Entry]:
    try:
        if setup.boards > 1:
            entries = read_boards(text, setup, turns) or _read_turns(text, setup)
        else:
            entries = read_grid(text, setup.rules) or _read_lines(text, setup.rules)
    except ValueError as error:
        raise InputError("paste", str(error)) from None
    if not entries:
        raise InputError("paste", "there are no guesses or coloured squares in it")
    return entries


def _read_lines(text: str, rules: Rules) -> list[Entry]:
    entries: list[Entry] = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            entries += [] if HEADING.search(line) else _read_typed(line, rules)
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    return entries


def _read_turns(text: str, setup: Setup) -> list[Entry]:
    """On several boards, guesses alone, or one on a line with its colours on each board."""
    entries: list[Entry] = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            if ":" in line:
                entries.append(read_entry(line, setup))
            elif typed := _read_typed(line, setup.rules):
                entries += _as_turns(line, typed, setup)
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    return entries


def _as_turns(line: str, typed: list[Entry], setup: Setup) -> list[Entry]:
    colors = [entry.colors[0] for entry in typed]
    if not any(colors):
        return [Entry(entry.guess, (None,) * setup.boards) for entry in typed]
    if any(entry.guess for entry in typed[1:]):
        raise ValueError(f"{quoted(line)} should have one guess, and then its colours")
    return [read_entry([typed[0].guess, colors], setup)]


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
            entries.append(Entry(rules.clean(token), (None,)))
        elif entries and not any(entries[-1].colors):
            entries[-1] = Entry(entries[-1].guess, (colors,))
        else:
            entries.append(Entry(None, (colors,)))
    return entries


def _is_unlisted(token: str, rules: Rules) -> bool:
    try:
        return rules.warning(rules.clean(token)) is not None
    except ValueError:
        return True
