"""A game against hidden answers: the colours, hints on request, and the solver playing it out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Generic, TypeVar

from solvers.phrases import count
from solvers.tiles.game.table import Table
from solvers.tiles.input.questions import Match
from solvers.tiles.schema import PracticeState, SolverMove
from solvers.work import Steps, Work

PracticeT = TypeVar("PracticeT")
PlayT = TypeVar("PlayT")


@dataclass(frozen=True)
class Standing:
    """A match as the player sees it."""

    match: Match
    table: Table
    hints: tuple[str, ...] = ()
    revealed: bool = False

    @classmethod
    def of(cls, match: Match) -> "Standing":
        return cls(match, Table.against(match.setup, match.guesses, match.secrets))

    @property
    def secrets(self) -> tuple[str, ...]:
        return self.match.secrets

    @property
    def boards_solved(self) -> int:
        return sum(board.shows_win for board in self.table.boards)

    @property
    def over(self) -> bool:
        return self.boards_solved == len(self.secrets) or self.table.turns_left <= 0

    def state(self) -> PracticeState:
        return {
            "solved": self.boards_solved == len(self.secrets),
            "over": self.over,
            "hints": list(self.hints),
            "more_hints": not (self.over or self.revealed),
            "warnings": self.table.warnings(),
            "reason": self._reason(),
        }

    def _reason(self) -> str:
        boards = len(self.secrets)
        if self.boards_solved == boards:
            return solved_in(len(self.table.turns), boards)
        if not self.over:
            return f"{count(self.table.turns_left, 'guess', 'guesses')} left."
        if boards == 1:
            return f"Out of guesses. It was {self.secrets[0].upper()}."
        return f"Out of guesses, with {self.boards_solved} of {boards} boards solved."


def solved_in(turns: int, boards: int = 1) -> str:
    subject = f"All {boards} boards solved" if boards > 1 else "Solved"
    return f"{subject} in {count(turns, 'guess', 'guesses')}."


class Coach(ABC, Generic[PracticeT, PlayT]):
    """The two loops of a practice game. A subclass supplies what differs with several boards."""

    def practice(self, match: Match) -> Steps[PracticeT]:
        standing = Standing.of(match)
        wanted = 0 if standing.over else match.hints
        hints = list(islice(self.clues(standing), wanted))
        yield self.practice_answer(replace(standing, hints=tuple(hints)))
        if wanted > len(hints):
            if best := (yield from self.best_guess(standing)):
                hints.append(f"The solver would play {best.upper()}.")
            if revealed := wanted > len(hints):
                hints.append(self.reveal(standing))
            yield self.practice_answer(replace(standing, hints=tuple(hints), revealed=revealed))

    def play_out(self, match: Match) -> Steps[PlayT]:
        """The solver takes over after the guesses. Each of its moves is a further answer."""
        standing = Standing.of(match)
        moves: list[SolverMove] = []
        yield self.play_answer(standing, moves)
        while not standing.over:
            guess = (yield from self.best_guess(standing)) or match.secrets[0]
            moves = [*moves, {"guess": guess, "reason": self.explain(standing, guess)}]
            match = replace(match, guesses=(*match.guesses, guess))
            standing = Standing.of(match)
            yield self.play_answer(standing, moves)

    @abstractmethod
    def clues(self, standing: Standing) -> Iterator[str]:
        """From gentle to strong, and one at a time, since a definition must be fetched."""

    @abstractmethod
    def reveal(self, standing: Standing) -> str:
        """The last hint."""

    @abstractmethod
    def best_guess(self, standing: Standing) -> Work[str | None]:
        """None if all that is left is a word that may not be suggested."""

    @abstractmethod
    def explain(self, standing: Standing, guess: str) -> str: ...

    @abstractmethod
    def practice_answer(self, standing: Standing) -> PracticeT: ...

    @abstractmethod
    def play_answer(self, standing: Standing, moves: list[SolverMove]) -> PlayT: ...
