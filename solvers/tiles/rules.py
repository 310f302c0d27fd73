"""What a game tells the engine about itself."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from solvers.tiles.arrays import Floats, Indices
from solvers.tiles.lexicon import Lexicon


class Row(NamedTuple):
    guess: str
    colors: str
    """One of g (green), y (yellow) and b (grey) a tile."""

    @property
    def won(self) -> bool:
        return set(self.colors) == {"g"}


@dataclass(frozen=True, eq=False)
class Rules(ABC):
    words: Lexicon
    prior: Floats
    """Each word's weight as an answer; 0 if it cannot be one."""
    guesses: Indices
    """The words that may be suggested. Of two equally good ones, the earlier is."""
    hard: bool = False
    max_guesses: int = 6
    noun: str = "word"
    misplaced: str = "y"
    """The letter that this game's players use for a symbol that is in the wrong place."""
    fixed_opener: str | None = None
    """What the minimax strategy opens with."""

    @property
    def length(self) -> int:
        return self.words.length

    @abstractmethod
    def clean(self, text: str) -> str:
        """A typed guess in its standard form. Raises ValueError with the cause."""

    @abstractmethod
    def warning(self, guess: str) -> str | None:
        """Why the game might refuse this guess. It is used all the same."""

    def mark(self, word: int) -> str | None:
        """A label for a candidate that the player should know more about."""
        return None

    def spell(self, colors: str) -> str:
        """Colours as this game writes them."""
        return colors.replace("y", self.misplaced)
