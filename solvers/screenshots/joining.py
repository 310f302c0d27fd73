"""Joins the readings of several pictures, for a game whose boards do not fit in one."""

from collections.abc import Sequence
from typing import TypeAlias

from solvers.errors import InputError
from solvers.phrases import count
from solvers.screenshots.schema import Doubt, Reading, doubt
from solvers.screenshots.sums import SUMS
from solvers.screenshots.words import WORDS

_Colors: TypeAlias = list[str | None]
"""One board's colours for each guess."""

_LANGUAGES = {language.game_of_several: language for language in (WORDS, SUMS)}


def join(readings: Sequence[Reading], boards: int | None = None) -> Reading:
    """Each picture adds its boards in turn. `boards` is how many the game has, if that is known.

    A board whose colours an earlier picture has shown is taken for the same one, with a doubt.

    >>> def picture(*colors):
    ...     request = {"boards": 2, "guesses": [["crane", list(colors)]]}
    ...     return {"game": "multi-wordle", "request": request, "doubts": []}
    >>> join([picture("bbbbg", "ybbbb"), picture("bgbbb", "bbybb")])["request"]
    {'boards': 4, 'guesses': [['crane', ['bbbbg', 'ybbbb', 'bgbbb', 'bbybb']]]}
    """
    game = readings[0]["game"]
    if game not in _LANGUAGES or any(reading["game"] != game for reading in readings):
        raise InputError("image", "only a game of several boards can take several pictures")
    guesses = max(map(_guesses, readings), key=len)
    joined: list[_Colors] = []
    doubts: list[Doubt] = []
    for number, reading in enumerate(readings, 1):
        if (own := _guesses(reading)) != guesses[: len(own)]:
            raise InputError("image", f"picture {number} does not have the others’ guesses")
        earlier, places = joined.copy(), {}
        for index, colors in _boards(reading, len(guesses)).items():
            if colors in earlier:
                places[index] = place = earlier.index(colors)
                message = f"Picture {number} seems to show board {place + 1} again."
                doubts.append(doubt("boards", f"{message} It was counted once.", board=place))
            else:
                places[index] = len(joined)
                joined.append(colors)
        named = f"Picture {number}: " * (len(readings) > 1)
        doubts += [_moved(one, named, places) for one in reading["doubts"] if not _is_count(one)]

    counts = _LANGUAGES[game].board_counts
    least = 1 + (game == WORDS.game_of_several)
    total = boards or min((n for n in counts if n >= max(len(joined), least)), default=max(counts))
    shown = f"{count(len(joined), 'board')} {'was' if len(joined) == 1 else 'were'} read"
    if len(joined) > total:
        raise InputError("image", f"{shown}, but the game has only {total}")
    if len(joined) < total:
        doubts.append(doubt("boards", f"{shown} of {total}. The rest were left without colours."))
    elif not boards and any(_is_count(one) for reading in readings for one in reading["doubts"]):
        doubts.append(doubt("boards", f"{shown}. Check that the game has no more."))
    joined += [[None] * len(guesses)] * (total - len(joined))
    turns = zip(guesses, *joined, strict=True)
    rows = [[guess, colors if total > 1 else colors[0]] for guess, *colors in turns]
    request = readings[0]["request"] | {"boards": total, "guesses": rows}
    return {"game": game, "request": request, "doubts": doubts}


def _guesses(reading: Reading) -> list[str]:
    return [guess for guess, _ in reading["request"]["guesses"]]


def _boards(reading: Reading, turns: int) -> dict[int, _Colors]:
    """Those that the picture showed."""
    rows = [[row] if isinstance(row, str) else row for _, row in reading["request"]["guesses"]]
    rows += [[None] * len(rows[0])] * (turns - len(rows))
    columns = enumerate(zip(*rows, strict=True))
    return {index: list(colors) for index, colors in columns if any(colors)}


def _is_count(one: Doubt) -> bool:
    return one["kind"] == "boards"


def _moved(one: Doubt, prefix: str, places: dict[int, int]) -> Doubt:
    board = None if one["board"] is None else places.get(one["board"])
    return {**one, "message": prefix + one["message"], "board": board}
