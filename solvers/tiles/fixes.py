"""When no word fits the colours, finds the smallest changes that would let one fit."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from solvers.tiles.feedback import code_of, colors_of
from solvers.tiles.position import Position
from solvers.tiles.rules import Row, Rules

MAX_FIXES = 5


def find_fixes(rules: Rules, rows: Sequence[Row]) -> list[dict[str, Any]]:
    """Recoloured rows, likeliest slip first: a re-deal among a repeated letter, then few tiles."""
    start = Position.after(rules)
    misses = np.zeros(len(start.candidates), np.uint8)
    for row in rows:
        misses += start.replies_to(row.guess) != code_of(row.colors)
    near = Position(rules, (), start.candidates[misses == misses.min()], start.pool)
    if misses.min() > 1:
        return [_fix_several_rows(near, rows)]

    ranked = []
    for number, row in enumerate(rows):
        replies = near.replies_to(row.guess)
        masses, sizes = np.bincount(replies, near.weights), np.bincount(replies)
        for code in np.flatnonzero(sizes).tolist():
            colors = colors_of(code, rules.length)
            if colors != row.colors:
                is_redeal = sorted(zip(*row, strict=True)) == sorted(
                    zip(row.guess, colors, strict=True)
                )
                rank = (
                    not is_redeal,
                    _changed(row, colors),
                    -round(masses[code], 9),
                    -number,
                    code,
                )
                example = rules.words[near.candidates[np.argmax(replies == code)]]
                ranked.append((rank, _fix(rules, number, colors, int(sizes[code]), example)))
    ranked.sort(key=lambda entry: entry[0])
    return [fix for _, fix in ranked[:MAX_FIXES]]


def _fix_several_rows(near: Position, rows: Sequence[Row]) -> dict[str, Any]:
    """The colours of the word that changes fewest tiles; rows after the first go under `also`."""
    rules = near.rules
    replies = [near.replies_to(row.guess) for row in rows]
    changed = np.zeros(len(near.candidates), np.intp)
    for row, codes in zip(rows, replies, strict=True):
        for tile, color in enumerate(row.colors):
            changed += codes // 3**tile % 3 != code_of(color)
    closest = int(changed.argmin())
    fixed = [
        Row(row.guess, colors_of(int(codes[closest]), rules.length))
        for row, codes in zip(rows, replies, strict=True)
    ]
    first, *others = [number for number, row in enumerate(rows) if row != fixed[number]]
    remaining = len(Position.after(rules, fixed).candidates)
    fix = _fix(rules, first, fixed[first].colors, remaining, rules.words[near.candidates[closest]])
    fix["also"] = [{"row": row, "colors": rules.spell(fixed[row].colors)} for row in others]
    return fix


def _changed(row: Row, colors: str) -> int:
    return sum(old != new for old, new in zip(row.colors, colors, strict=True))


def _fix(rules: Rules, row: int, colors: str, remaining: int, example: str) -> dict[str, Any]:
    index = rules.words.find(example)
    fix = {"row": row, "colors": rules.spell(colors), "remaining": remaining}
    return fix | {"example": example} if index is not None and index in rules.guesses else fix
