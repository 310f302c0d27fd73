"""Finds the grid of a shared result among its heading and the chat around it."""

import re
from contextlib import suppress
from typing import NamedTuple

from solvers.errors import quoted
from solvers.tiles.game.rules import Rules
from solvers.tiles.input.colors import ORNAMENTS, SQUARES, read_colors, tidy, with_emoji
from solvers.tiles.input.turns import Entry

# "Wordle 1,234 4/6*", where the star means hard mode.
HEADING = re.compile(r"^[^=\n]*(?<!\S)[\dXx]/\d{1,2}(?P<hard>\*)?(?![\w/])[^=\n]*$", re.MULTILINE)
_MOST_IN_CHAT = 2
"""So few squares together are a flourish, and more are a row that was cut short."""
_ROWS_IN_A_LOSS = 6
_SYMBOLS = "[\u25a0-\u2bff\U0001f000-\U0001faff]+"


class _Line(NamedTuple):
    number: int
    text: str
    rows: list[str]


def read_grid(text: str, rules: Rules) -> list[Entry]:
    """The rows, each with its guess if the sender gave it. Raises ValueError with the cause."""
    texts = with_emoji(text).splitlines()
    # Some people share a grid of hearts or circles, but beside real squares those are chat.
    lines = _lines(texts, SQUARES, rules) or _lines(texts, ORNAMENTS, rules)
    if not lines:
        return []
    _check_is_one_result(lines, texts)
    if len(lines) > 1 and not any(re.match(r"\s*\w", line.text) for line in lines[1:]):
        # A chat program puts the sender's name before the first row.
        lines[0] = lines[0]._replace(text=re.sub("[A-Z][a-z]+:", "", lines[0].text))
    # The winning row may withhold its guess.
    told = [bool(re.search(r"\w", line.text)) for line in lines if not _wins(line.rows[-1])]
    has_guesses = 2 * sum(told) > len(told) or not told
    return [
        Entry(_guess_on(line, rules, has_guesses), (colors,))
        for line in lines
        for colors in line.rows
    ]


def _lines(texts: list[str], marks: str, rules: Rules) -> list[_Line]:
    """Empty unless some row is made of these marks."""
    lines: list[_Line] = []
    has_marks = False
    for number, text in enumerate(texts, 1):
        try:
            rows = _rows_in(text, marks, rules.length)
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
        if rows:
            has_marks = True
        elif not lines or not (_wins(lines[-1].rows[-1]) or len(lines) == _ROWS_IN_A_LOSS):
            if lines and lines[-1].number == number - 1:
                rows = _rows_in(text, ORNAMENTS, rules.length)
            if not rows:
                text, rows = _typed_row(text, rules)
        if rows:
            lines.append(_Line(number, text, rows))
    return lines if has_marks else []


def _typed_row(text: str, rules: Rules) -> tuple[str, list[str]]:
    """The guess and the colours of a line such as `sloth bgybb`."""
    guess, _, colors = re.sub(r"^\d+[.)] |[:,\s]+", " ", text).strip().rpartition(" ")
    with suppress(ValueError):
        is_row = as_guess(guess, rules) or re.fullmatch("[gyb]+", text)
        if is_row and re.search("(?i)[gyb]", colors):  # “score 21000” is chat.
            return guess, [read_colors(colors, rules.length)]
    return guess, []


def _rows_in(text: str, marks: str, length: int) -> list[str]:
    """A line has several rows where the line ends were lost."""
    for run in re.findall(_SYMBOLS, tidy(text)):
        if len(run) == length and re.search(f"[{SQUARES}🟥🟫]", run):
            read_colors(run, length)  # It refuses an unknown square by name.
    rows = []
    every = SQUARES + ORNAMENTS
    for run in re.findall(f"[{every}](?:.?[{every}])*", tidy(text)):
        wanted = re.findall(f"[{marks}]", run)
        mixed = re.findall(f"[{every}]", run)
        found = mixed if wanted and len(mixed) == length else wanted
        is_chat = len(found) <= _MOST_IN_CHAT or marks == ORNAMENTS
        if len(found) % length == 0:
            starts = range(0, len(found), length)
            rows += [read_colors("".join(found[at : at + length]), length) for at in starts]
        elif not is_chat:
            raise ValueError(f"it has {len(found)} squares, and a row has {length}")
    return rows


def _check_is_one_result(lines: list[_Line], texts: list[str]) -> None:
    if sum(len(line.rows) > 1 for line in lines) > 1:
        raise ValueError("its lines are too long for this game, or show several boards")
    rows = [row for line in lines for row in line.rows]
    between = texts[lines[0].number : lines[-1].number]
    if any(map(_wins, rows[:-1])) or any(map(HEADING.search, between)):
        raise ValueError("it holds more than one result, so paste only your own")


def _wins(colors: str) -> bool:
    return set(colors) == {"g"}


def _guess_on(line: _Line, rules: Rules, has_guesses: bool) -> str | None:
    """As in `CRANE ⬛🟨⬛⬛🟩`, or `⬛🟨⬛⬛🟩 ||CRANE|| (125)` with a spoiler's marks."""
    if len(line.rows) > 1:
        return None
    label = re.sub(f"[{SQUARES}{ORNAMENTS}]", " ", line.text)
    whole = as_guess(label, rules)
    if not has_guesses:
        # Beside a bare grid, several words are a remark, and so is “great” after the win.
        has_trailing_word = re.search(f"[{SQUARES}{ORNAMENTS}].*[a-z]", line.text)
        return None if has_trailing_word and _wins(line.rows[0]) else whole
    if whole:
        return whole
    guesses = [guess for word in label.split() if (guess := as_guess(word, rules))]
    if "=" in label and "=" in rules.words[0] and not guesses:
        raise ValueError(f"line {line.number}: {quoted(label.strip())} is not a valid guess")
    return guesses[0] if len(guesses) == 1 and not rules.warning(guesses[0]) else None


def as_guess(text: str, rules: Rules) -> str | None:
    try:
        return rules.clean(tidy(text).strip(":|,>!<`'\"“”"))
    except ValueError:
        return None
