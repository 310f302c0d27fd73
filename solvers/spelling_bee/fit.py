"""What the official hints say about each word that has not been found."""

from collections.abc import Collection

from solvers.spelling_bee.official import Official
from solvers.spelling_bee.puzzle import is_pangram, score
from solvers.spelling_bee.tally import Tally, cell, is_perfect


def corrected(estimate: Tally, official: Official) -> Tally:
    """The estimate, with each figure replaced that the official hints give."""

    def figure(given: int | None, estimated: int) -> int:
        return estimated if given is None else given

    return Tally(
        figure(official.words, estimate.words),
        figure(official.points, estimate.points),
        figure(official.pangrams, estimate.pangrams),
        figure(official.perfect_pangrams, estimate.perfect_pangrams),
        official.grid or estimate.grid,
        official.pairs or estimate.pairs,
    )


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


def gap_fillers(long_shots: Collection[str], official: Official, gaps: Tally) -> frozenset[str]:
    """The long shots that fit where the likely words fall short of the official counts."""
    return frozenset(
        word
        for word in long_shots
        if (official.grid or official.pairs)
        and (gaps.grid[cell(word)] or not official.grid)
        and (gaps.pairs[word[:2]] or not official.pairs)
    )


def surplus(found: Collection[str], official: Official) -> list[str]:
    """The found words of which there are more than the official hints allow."""
    tally = Tally.of(found)
    return [
        word
        for word in found
        if (official.grid and tally.grid[cell(word)] > official.grid[cell(word)])
        or (official.pairs and tally.pairs[word[:2]] > official.pairs[word[:2]])
    ]
