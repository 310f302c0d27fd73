"""Reads a request into the game so far."""

from dataclasses import dataclass, replace
from typing import get_args

from solvers.errors import InputError
from solvers.globle import names
from solvers.globle.readings import KM_PER_UNIT, read_direction, read_distance, show_distance
from solvers.globle.schema import GivenClue, ReadClue, Trend, Unit
from solvers.globle.world import DIRECTIONS, World
from solvers.request import Fields

MAX_CLUES = 250
KEYS = tuple(GivenClue.__annotations__)


@dataclass(frozen=True)
class Clue:
    """A guess and what the game said. None is for what it did not say."""

    place: int
    km: float | None = None
    adjacent: bool | None = None
    closer: bool | None = None
    """Than the closest guess before it."""
    warmer: bool | None = None
    """Than the guess just before it."""
    direction: int | None = None
    correct: bool = False

    def describe(self, unit: Unit) -> str:
        if self.correct:
            return "correct"
        parts = []
        if self.adjacent:
            parts.append("adjacent")
        elif self.km is not None:
            parts.append(show_distance(self.km, unit))
        elif self.closer is not None:
            parts.append("closer" if self.closer else "no closer")
        if self.warmer is not None:
            parts.append("warmer" if self.warmer else "cooler")
        if self.direction is not None:
            parts.append(DIRECTIONS[self.direction])
        return ", ".join(parts) or "not the answer"


@dataclass(frozen=True)
class Position:
    world: World
    clues: tuple[Clue, ...]
    labels: bool
    """Whether every guess gets a number, rather than only the closest so far."""
    unit: Unit

    @property
    def solved(self) -> bool:
        return any(clue.correct for clue in self.clues)

    @property
    def closest_km(self) -> float | None:
        return min((clue.km for clue in self.clues if clue.km is not None), default=None)

    def as_read(self) -> list[ReadClue]:
        """The clues as an answer lists them."""
        return [
            {
                "country": self.world.places[clue.place].name,
                "iso3": self.world.places[clue.place].iso3,
                "km": None if clue.km is None else round(clue.km),
                "text": clue.describe(self.unit),
            }
            for clue in self.clues
        ]

    def then(self, clue: Clue) -> "Position":
        return replace(self, clues=(*self.clues, clue))


def read_position(fields: Fields, world: World) -> Position:
    labels = fields.flag("labels") or world.directions is not None
    position = Position(world, (), labels, fields.choice("unit", list(KM_PER_UNIT)))
    for number, entry in enumerate(fields.items("clues", MAX_CLUES), 1):
        try:
            clue = _read_clue(Fields(entry, KEYS, within="clues"), world)
            position = position.then(_in_context(clue, position))
        except ValueError as error:
            cause = error.cause if isinstance(error, InputError) else error
            raise InputError("clues", f"guess {number}: {cause}") from None
    return position


def _read_clue(fields: Fields, world: World) -> Clue:
    if not fields.text("country").strip():
        raise ValueError("it needs a country")
    place = names.find(fields.text("country"), world)
    distances = [read_distance(fields.get(unit), unit) for unit in KM_PER_UNIT if fields.has(unit)]
    if len(distances) > 1:
        raise ValueError("give km or miles, not both")
    km = distances[0] if distances else None
    adjacent, closer = (
        fields.flag(key) if fields.has(key) else None for key in ("adjacent", "closer")
    )
    warmer = direction = None
    if fields.has("trend"):
        warmer = fields.choice("trend", get_args(Trend)) == "warmer"
    if fields.has("direction"):
        direction = read_direction(fields.text("direction"))
    correct = fields.flag("correct")

    if world.directions is not None:
        if adjacent or closer is not None or warmer is not None:
            raise ValueError("Worldle gives only a distance and a direction")
        return Clue(place, km, direction=direction, correct=correct or km == 0)
    if direction is not None:
        raise ValueError("Globle gives no direction; choose Worldle for that")
    if adjacent and km:
        raise ValueError("an adjacent country is at distance 0")
    return Clue(place, 0.0 if adjacent else km, adjacent, closer, warmer, correct=correct)


def _in_context(clue: Clue, position: Position) -> Clue:
    """Check a clue against those before it."""
    if position.solved:
        raise ValueError("the game was already won")
    for number, earlier in enumerate(position.clues, 1):
        if earlier.place == clue.place:
            name = position.world.places[clue.place].name
            raise ValueError(f"{name} was already guess {number}")
    if not position.clues:
        if clue.closer is False and clue.km is None:
            raise ValueError("a first guess has nothing to be compared with, so give its distance")
        return replace(clue, closer=None, warmer=None)
    if not position.labels and clue.km and clue.km == position.closest_km:
        # The game's one number did not change, so it need not be this guess's own.
        return replace(clue, km=None, closer=False)
    return clue
