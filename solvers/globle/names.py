"""Finds a place from its name as people type it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from solvers.errors import quoted
from solvers.globle.schema import Completions, Match
from solvers.globle.world import Place, World, all_places
from solvers.phrases import listing

NAME, CODE, START, LATER_WORD, TYPO = range(5)
"""Kinds of match, best first. Each further slip adds one to TYPO."""
MOST_NAMED = 5
_SPELT_OUT = {"st": "saint", "rep": "republic", "dem": "democratic"}
_FILLERS = ("the", "and", "of")


@dataclass(frozen=True)
class PartialName:
    text: str
    world: World
    top: int


def find(text: str, world: World) -> int:
    """The one place that the text means. Raises ValueError if there is none, or several."""
    matches = _matches(text, typing=False)
    if not matches:
        raise ValueError(f"no country is called {quoted(text)}")
    closest = min(matches.values())
    best = [place for place, kind in matches.items() if kind == closest]
    playable = [place for place in best if place in world.places]
    if not playable:
        raise ValueError(_why_not(best[0], world))
    if len(playable) > 1:
        options = [place.name for place in playable[:MOST_NAMED]]
        if len(playable) > MOST_NAMED:
            options.append("another")
        raise ValueError(f"{quoted(text)} could be {listing(options, 'or')}. Which one?")
    return world.places.index(playable[0])


def complete(partial: PartialName) -> Completions:
    """What the text may be the start of, with a note if it names something unplayable."""
    text, world = partial.text, partial.world
    matches = _matches(text, typing=True)
    ranked = sorted(matches, key=matches.__getitem__)
    playable = [place for place in ranked if place in world.places]
    note = None
    if ranked and (not playable or (matches[ranked[0]] == NAME and ranked[0] not in playable)):
        note = f"{_why_not(ranked[0], world)}."
    elif not ranked and text.strip():
        note = f"No country is called {quoted(text)}."
    listed = [Match(name=place.name, iso3=place.iso3) for place in playable[: partial.top]]
    return {"matches": listed, "note": note}


def _why_not(place: Place, world: World) -> str:
    if world.directions is not None:
        return f"{place.name} is a territory that is not on this solver’s list for Worldle"
    return f"{place.name} is a territory: Globle doesn’t take it as a guess or measure from it"


def _words(text: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()
    words = re.findall(r"[^\W_]+", plain)
    if len(words) < 2:
        return words
    return [_SPELT_OUT.get(word, word) for word in words if word not in _FILLERS]


@cache
def _spellings() -> list[tuple[Place, str, list[str]]]:
    """Each name without its spaces, and the same from each of its later words on."""
    named = [(p, _words(name)) for p in all_places() for name in (p.name, *p.aliases)]
    return [
        (place, "".join(words), ["".join(words[start:]) for start in range(1, len(words))])
        for place, words in named
    ]


def _matches(text: str, typing: bool) -> dict[Place, int]:
    """Each place's best kind of match, countries first and then by name."""
    typed = "".join(_words(text))
    if not typed:
        return {}
    found = list(_literal_matches(typed)) or list(_near_matches(typed, typing))
    best: dict[Place, int] = {}
    for place, kind in found:
        best[place] = min(kind, best.get(place, kind))
    if not typing and min(best.values(), default=NAME) == START:
        # "Korea" starts one listed name and ends another, which is no reason to choose.
        return dict.fromkeys(best, START)
    return best


def _literal_matches(typed: str) -> Iterator[tuple[Place, int]]:
    code = typed.upper()
    for place, name, endings in _spellings():
        if typed == name:
            yield place, NAME
        elif code in (place.iso2, place.iso3):
            yield place, CODE
        elif name.startswith(typed):
            yield place, START
        elif any(ending.startswith(typed) for ending in endings):
            yield place, LATER_WORD


def _near_matches(typed: str, typing: bool) -> Iterator[tuple[Place, int]]:
    allowed = _slips_allowed(typed)
    letters = set(typed)
    for place, name, _ in _spellings():
        if len(letters.difference(name)) > allowed:
            continue
        starts = {name[: len(typed)], name[: len(typed) + 1]} if typing else set()
        for target in starts | {name}:
            if abs(len(target) - len(typed)) > allowed:
                continue
            if (slips := _slips(typed, target)) <= allowed:
                yield place, TYPO + slips


def _slips_allowed(typed: str) -> int:
    if len(typed) < 4:
        return 0
    return 1 if len(typed) < 7 else 2


def _slips(typed: str, name: str) -> int:
    """How many letters are wrong, missing, extra or swapped with their neighbour."""
    earlier: list[int] = []
    above = list(range(len(name) + 1))
    for i, letter in enumerate(typed):
        row = [i + 1]
        for j, wanted in enumerate(name):
            cost = min(above[j] + (letter != wanted), above[j + 1] + 1, row[j] + 1)
            if i and j and letter == name[j - 1] and wanted == typed[i - 1]:
                cost = min(cost, earlier[j - 1] + 1)
            row.append(cost)
        earlier, above = above, row
    return above[-1]
