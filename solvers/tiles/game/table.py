"""What the turns so far say about each board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solvers.tiles.game.arrays import Indices
from solvers.tiles.game.feedback import Row, winning_code
from solvers.tiles.game.position import Position, replies_from_all
from solvers.tiles.game.rules import Rules
from solvers.tiles.schema import TileNotice
from solvers.work import Work


class Turn(NamedTuple):
    guess: str
    colors: tuple[str | None, ...]
    """One entry a board: None where it was solved already, or its colours were not entered."""


@dataclass(frozen=True)
class Setup:
    rules: Rules
    boards: int
    limit: int
    sequence: bool
    """Whether only the first unsolved board shows its colours."""

    @classmethod
    def alone(cls, rules: Rules) -> "Setup":
        return cls(rules, 1, rules.max_guesses, sequence=False)


@dataclass(frozen=True, eq=False)
class Board:
    number: int
    """From 0."""
    position: Position
    """Its rows are those whose colours were entered."""
    entered: tuple[int, ...]
    """The turns that those rows belong to."""
    unseen: tuple[str, ...]
    """The guesses whose colours were not entered."""

    @cached_property
    def found_on(self) -> str | None:
        """The guess that solved it, whether it was entered as all green or can be nothing else."""
        rules, candidates = self.position.rules, self.position.candidates
        for row in self.position.rows:
            if row.won:
                return row.guess
        for guess in self.unseen if len(candidates) else ():
            replies = replies_from_all(rules, guess)
            if (
                replies[candidates[0]] == winning_code(rules.length)
                and np.ptp(replies[candidates]) == 0
            ):
                return guess
        return None

    @property
    def shows_win(self) -> bool:
        return any(row.won for row in self.position.rows)

    @property
    def is_open(self) -> bool:
        """Unsolved, with colours that some word fits."""
        return not self.found_on and len(self.position.candidates) > 0

    @cached_property
    def is_known(self) -> bool:
        """Whether one guess is sure to solve it."""
        classes = self.position.classes
        return bool(np.ptp(classes[1] if classes else self.position.candidates) == 0)

    def unseen_groups(self, candidates: Indices) -> Indices:
        """A label for each candidate, equal for those that the unseen colours cannot tell apart."""
        rules = self.position.rules
        labels = np.zeros(len(candidates), np.int64)
        for guess in self.unseen:
            keys = labels * 3**rules.length + replies_from_all(rules, guess)[candidates]
            order = np.argsort(keys, kind="stable")
            labels[order] = np.cumsum(np.diff(keys[order], prepend=keys[order[:1]]) > 0)
            if labels[order[-1]] == len(labels) - 1:
                break
        return labels.astype(np.intp)


@dataclass(frozen=True)
class Table:
    setup: Setup
    turns: Sequence[Turn]
    boards: Sequence[Board]

    @classmethod
    def after(cls, setup: Setup, turns: Sequence[Turn]) -> Work["Table"]:
        start, boards = Position.start(setup.rules), []
        for number in range(setup.boards):
            boards.append((yield from _board(start, number, turns)))
        return cls(setup, turns, _with_distinct_answers(boards))

    @classmethod
    def against(cls, setup: Setup, guesses: Sequence[str], secrets: Sequence[str]) -> Work["Table"]:
        """The table as the player sees it after the guesses, up to the end of the game."""
        boards: list[list[Row]] = []
        is_shown = True
        for secret in secrets:
            rows = setup.rules.rows_against(guesses[: setup.limit], secret) if is_shown else []
            boards.append(rows)
            is_shown = not setup.sequence or any(row.won for row in rows)
        turns = [
            Turn(guess, tuple(rows[turn].colors if turn < len(rows) else None for rows in boards))
            for turn, guess in enumerate(guesses[: max(map(len, boards))])
        ]
        return cls.after(setup, turns)

    def warnings(self) -> list[TileNotice]:
        # Only hard mode looks at the colours, and it has one board.
        rows = [Row(turn.guess, turn.colors[0] or "") for turn in self.turns]
        warnings = self.setup.rules.warnings(rows)
        if self.turns_left < 0:
            message = f"The game allows {self.setup.limit} guesses, and there are {len(rows)} here."
            warnings.append({"row": None, "message": message})
        return warnings

    @property
    def turns_left(self) -> int:
        return self.setup.limit - len(self.turns)

    @property
    def open_boards(self) -> list[Board]:
        return [board for board in self.boards if board.is_open]

    @property
    def open_in_sight(self) -> list[Board]:
        return [board for board in self.open_boards if board.number < self.visible]

    @property
    def spare_guesses(self) -> int:
        """How many more may solve no board. Below 0, the game is lost."""
        return self.turns_left - len(self.open_boards)

    @cached_property
    def visible(self) -> int:
        """How many boards, from the first, the player can see."""
        unsolved = [board.number for board in self.boards if not board.found_on]
        return unsolved[0] + 1 if self.setup.sequence and unsolved else len(self.boards)


def rows_on(board: int, turns: Sequence[Turn]) -> dict[int, Row]:
    """The rows that have colours on a board, by the number of their turn."""
    return {
        number: Row(turn.guess, colors)
        for number, turn in enumerate(turns)
        if (colors := turn.colors[board])
    }


def _board(start: Position, number: int, turns: Sequence[Turn]) -> Work[Board]:
    rows = rows_on(number, turns)
    unseen = tuple(guess for turn, (guess, _) in enumerate(turns) if turn not in rows)
    return Board(number, (yield from start.after(rows.values())), tuple(rows), unseen)


def _with_distinct_answers(boards: list[Board]) -> list[Board]:
    """One board's sure answer is no other's. A board that would be left with none keeps its own."""
    taken = np.zeros(len(boards[0].position.rules.words), np.bool_)
    while True:
        sure = [b.position.candidates[0] for b in boards if len(b.position.candidates) == 1]
        if taken[sure].all():
            return boards
        taken[sure] = True
        for number, board in enumerate(boards):
            candidates = board.position.candidates
            free = candidates[~taken[candidates]]
            if 0 < len(free) < len(candidates):
                boards[number] = replace(board, position=replace(board.position, candidates=free))
