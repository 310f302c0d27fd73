"""What the official hints say about each word that has not been found."""

from collections.abc import Collection
from dataclasses import replace

from solvers.spelling_bee.official import Official
from solvers.spelling_bee.puzzle import is_pangram, score
from solvers.spelling_bee.tally import Tally, cell, is_perfect

RULED_OUT = "ruled-out"
POSSIBLE = "possible"
FILLS_GAP = "fills-gap"


def corrected(estimate: Tally, official: Official) -> Tally:
    """The estimate, with each figure replaced that the official hints give."""
    given = {
        name: value
        for name in ("words", "points", "pangrams", "perfect_pangrams")
        if (value := getattr(official, name)) is not None
    }
    grid, pairs = official.grid or estimate.grid, official.pairs or estimate.pairs
    return replace(estimate, grid=grid, pairs=pairs, **given)


def objection(word: str, official: Official, left: Tally) -> str | None:
    """Why the official counts that are `left` have no room for a word, if they have none."""
    if official.pairs and not left.pairs[word[:2]]:
        return f"no word left starts with {word[:2].upper()}"
    if official.grid and not left.grid[cell(word)]:
        return f"no word of {len(word)} letters left starts with {word[0].upper()}"
    if official.pangrams is not None and is_pangram(word) and not left.pangrams:
        return "no pangram is left"
    if official.perfect_pangrams is not None and is_perfect(word) and not left.perfect_pangrams:
        return "no perfect pangram is left"
    if official.points is not None and score(word) > left.points:
        return "too few points are left"
    return None


def gap_fillers(long_shots: Collection[str], official: Official, gaps: Tally) -> set[str]:
    """The long shots that fit where the likely words fall short of the official counts."""
    return {
        word
        for word in long_shots
        if (official.grid or official.pairs)
        and (gaps.grid[cell(word)] or not official.grid)
        and (gaps.pairs[word[:2]] or not official.pairs)
    }


def surplus(found: Collection[str], official: Official) -> list[str]:
    """The found words of which there are more than the official hints allow."""
    tally = Tally.of(found)
    return [
        word
        for word in found
        if (official.grid and tally.grid[cell(word)] > official.grid[cell(word)])
        or (official.pairs and tally.pairs[word[:2]] > official.pairs[word[:2]])
    ]
