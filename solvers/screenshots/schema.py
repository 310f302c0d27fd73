"""What reading a picture gives."""

from typing import Any, Literal, TypeAlias, TypedDict

DoubtKind: TypeAlias = Literal["symbol", "color", "rows", "boards", "turn", "rules"]


class Doubt(TypedDict):
    """Something for the player to check. Places count from 0, and are null where none applies."""

    kind: DoubtKind
    """A tile's `symbol` or `color`, which `rows` or `boards` there are, whose `turn` it is, or
    that what was read breaks the game's `rules`."""
    message: str
    """The doubt in a sentence, in which places count from 1."""
    board: int | None
    """One of several boards."""
    row: int | None
    """A place in the request's `guesses`, or in Connect 4's `board`, whose top row is first."""
    tile: int | None
    """A place in that row. In a hive, 0 is the centre and 1 to 6 are the request's `letters`."""


class Reading(TypedDict):
    game: str
    """The id of the game that the request is for."""
    request: dict[str, Any]
    """What the picture shows, as a request for `solve`."""
    doubts: list[Doubt]
    """What to check before trusting it."""


def doubt(
    kind: DoubtKind,
    message: str,
    *,
    board: int | None = None,
    row: int | None = None,
    tile: int | None = None,
) -> Doubt:
    return {"kind": kind, "message": message, "board": board, "row": row, "tile": tile}
