"""Finds several boards in a shared result, where they stand side by side in blocks."""

import re
from itertools import groupby, zip_longest
from typing import NamedTuple

from solvers.phrases import count
from solvers.tiles.game.table import Setup
from solvers.tiles.input.colors import SQUARES, read_colors, tidy, with_emoji
from solvers.tiles.input.grids import as_guess
from solvers.tiles.input.turns import Entry

_MOST_IN_A_HEADING = 2
"""A heading has a red square for each lost board."""


class _Line(NamedTuple):
    number: int
    rows: list[str]
    guess: str | None


def read_boards(text: str, setup: Setup, turns: int) -> list[Entry]:
    """The turns, of which `turns` are known already. Raises ValueError with the cause."""
    texts = with_emoji(text).splitlines()
    lines = [_read_line(number, line, setup) for number, line in enumerate(texts, 1)]
    blocks = [list(run) for is_grid, run in groupby(lines, lambda x: bool(x.rows)) if is_grid]
    if not blocks:
        return []
    if len(blocks) == 1:
        blocks = _unjoined(blocks[0], setup, turns)
    boards = [board for block in blocks for board in _side_by_side(block)]
    if len(boards) != setup.boards:
        raise ValueError(
            f"it shows {count(len(boards), 'board')}, and this game has {setup.boards}"
        )
    guesses = [line.guess for line in max(blocks, key=len)]
    turns_shown = list(zip_longest(*boards))
    if not all(guesses[: len(turns_shown)]):
        return [Entry(None, colors) for colors in turns_shown]
    return list(map(Entry, guesses, turns_shown))


def _read_line(number: int, text: str, setup: Setup) -> _Line:
    length, rows = setup.rules.length, []
    marks = f"[{SQUARES}🟥🟫]"
    runs = re.findall(f"{marks}+", " ".join(map(tidy, text.split())))
    for run in runs if any(len(run) > _MOST_IN_A_HEADING for run in runs) else ():
        try:
            if len(run) % length:
                raise ValueError(f"it has {count(len(run), 'square')}, and a row has {length}")
            rows += [
                read_colors(run[at : at + length], length) for at in range(0, len(run), length)
            ]
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    return _Line(number, rows, as_guess(re.sub(marks, "", text), setup.rules) if rows else None)


def _unjoined(lines: list[_Line], setup: Setup, turns: int) -> list[list[_Line]]:
    """Blocks whose blank lines were lost. One ends with its last win, or with the last turn."""
    width = len(lines[0].rows)
    if width >= setup.boards:
        return [lines]
    height = turns if len(lines) * width == turns * setup.boards else setup.limit
    blocks: list[list[_Line]] = [[]]
    for line in lines:
        block = blocks[-1]
        if len(block) == height or (block and all(map(_is_won, _side_by_side(block)))):
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _side_by_side(block: list[_Line]) -> list[list[str]]:
    """Each board's rows up to its win. After that, games fill its place with squares or nothing."""
    boards: list[list[str]] = [[] for _ in block[0].rows]
    for line in block:
        unsolved = [board for board in boards if not _is_won(board)]
        shown = boards if len(line.rows) == len(boards) else unsolved
        if len(line.rows) != len(shown):
            found = count(len(line.rows), "board")
            raise ValueError(f"line {line.number}: it has {found}, under a row of {len(boards)}")
        for board, colors in zip(shown, line.rows, strict=True):
            if not _is_won(board):
                board.append(colors)
    return boards


def _is_won(rows: list[str]) -> bool:
    return bool(rows) and set(rows[-1]) == {"g"}
