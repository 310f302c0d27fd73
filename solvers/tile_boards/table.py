"""What the turns so far say about each board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from solvers.tile_boards.turns import Turn
from solvers.tiles.arrays import Indices, Replies
from solvers.tiles.feedback import Row, code_of, winning_code
from solvers.tiles.position import Position
from solvers.tiles.rules import Rules


@dataclass(frozen=True)
class Setup:
    rules: Rules
    boards: int
    limit: int
    sequence: bool
    """Whether only the first unsolved board shows its colours."""


@lru_cache(maxsize=128)
def replies_from_all(rules: Rules, guess: str) -> Replies:
    """Every word's reply to a guess."""
    return rules.replies_to(guess, rules.words.symbols)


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
    def after(cls, setup: Setup, turns: Sequence[Turn]) -> "Table":
        start = Position.after(setup.rules)
        boards = [_board(start, number, turns) for number in range(setup.boards)]
        return cls(setup, turns, _with_distinct_answers(boards))

    @property
    def turns_left(self) -> int:
        return self.setup.limit - len(self.turns)

    @property
    def open_boards(self) -> list[Board]:
        return [board for board in self.boards if board.is_open]

    @property
    def spare_guesses(self) -> int:
        """How many more may solve no board. Below 0, the game is lost."""
        return self.turns_left - len(self.open_boards)

    @cached_property
    def visible(self) -> int:
        """How many boards, from the first, the player can see."""
        unsolved = [board.number for board in self.boards if not board.found_on]
        return unsolved[0] + 1 if self.setup.sequence and unsolved else len(self.boards)


def _board(start: Position, number: int, turns: Sequence[Turn]) -> Board:
    rows = {
        turn: Row(guess, shown)
        for turn, (guess, colors) in enumerate(turns)
        if (shown := colors[number])
    }
    candidates = start.candidates
    for row in rows.values():
        candidates = candidates[
            replies_from_all(start.rules, row.guess)[candidates] == code_of(row.colors)
        ]
    unseen = tuple(guess for turn, (guess, _) in enumerate(turns) if turn not in rows)
    position = replace(start, rows=tuple(rows.values()), candidates=candidates)
    return Board(number, position, tuple(rows), unseen)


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
