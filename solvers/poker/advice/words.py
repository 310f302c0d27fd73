"""Ranks and figures as a sentence names them."""

RANK_WORDS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)


def plural(rank: int) -> str:
    return "sixes" if RANK_WORDS[rank] == "six" else f"{RANK_WORDS[rank]}s"


def with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aeo' else 'a'} {words}"


def percent(fraction: float, digits: int = 2) -> str:
    """A percentage that never rounds a doubt to 0% or 100%."""
    least = 0.01 / 10**digits
    if 0 < fraction < least:
        return f"<{least:.{digits}%}"
    return f">{1 - least:.{digits}%}" if 1 - least < fraction < 1 else f"{fraction:.{digits}%}"
