"""A game in progress: the words that can still be the answer, and those that may be played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from solvers.tiles import hard_mode, partitions
from solvers.tiles.arrays import Floats, Indices, Replies, settled
from solvers.tiles.feedback import GuessTable, Scorer, code_of, replies_to
from solvers.tiles.rules import Row, Rules
from solvers.work import Progress, Work


@dataclass(frozen=True, eq=False)
class Position:
    rules: Rules
    rows: tuple[Row, ...]
    candidates: Indices
    """The words that fit the rows, likeliest first."""
    pool: Indices
    """The words that may be suggested now. A *pick* is an index into it."""

    @classmethod
    def after(cls, rules: Rules, rows: Sequence[Row] = ()) -> "Position":
        possible = np.flatnonzero(rules.prior)
        likeliest_first = possible[np.argsort(-rules.prior[possible], kind="stable")]
        position = cls(rules, (), likeliest_first, rules.guesses)
        for row in rows:
            position = position.play(row)
        return position

    def play(self, row: Row) -> "Position":
        fits = self.replies_to(row.guess) == code_of(row.colors)
        pool = self.pool
        if self.rules.hard:
            pool = pool[hard_mode.allowed(self.rules.words.symbols[pool], row)]
        return Position(self.rules, (*self.rows, row), self.candidates[fits], pool)

    def with_pool(self, picks: Indices) -> "Position":
        return replace(self, pool=self.pool[np.sort(picks)])

    @property
    def turns_left(self) -> int:
        return self.rules.max_guesses - len(self.rows)

    @cached_property
    def weights(self) -> Floats:
        """Each candidate's probability."""
        prior = self.rules.prior[self.candidates]
        return prior / prior.sum() if len(prior) else prior

    @cached_property
    def chances(self) -> Floats:
        """Each pick's chance of winning now."""
        by_word = np.zeros(len(self.rules.words), np.float64)
        by_word[self.candidates] = self.weights
        return by_word[self.pool]

    @cached_property
    def scorer(self) -> Scorer:
        symbols = self.rules.words.symbols
        return Scorer(GuessTable(symbols[self.pool]), symbols[self.candidates])

    def replies(self, picks: Indices) -> Replies:
        """`replies[pick, candidate]`"""
        return self.scorer.replies(picks)

    def replies_to(self, guess: str) -> Replies:
        """Each candidate's reply to any guess, listed or not."""
        return replies_to(guess, self.rules.words.symbols[self.candidates])

    def chunks(self, picks: Indices) -> list[Indices]:
        return partitions.chunks(picks, len(self.candidates), self.rules.length)

    def splits(self, picks: Indices) -> Work[partitions.Split]:
        """How each of the picks, of which there is at least one, splits the candidates."""
        pieces = []
        chunks = self.chunks(picks)
        for done, chunk in enumerate(chunks):
            yield Progress(done / len(chunks))
            pieces.append(partitions.split(self.replies(chunk), self.weights, self.rules.length))
        return partitions.Split(*map(np.concatenate, zip(*pieces, strict=True)))

    def bits_ceiling(self) -> Work[Floats]:
        """For each pick, the sum of its parts' entropies, which its own cannot exceed."""
        replies = self.scorer.part_replies
        pieces = []
        for chunk in self.chunks(np.arange(len(replies), dtype=np.intp)):
            yield Progress()
            pieces.append(partitions.bits(replies[chunk], self.weights, self.rules.length))
        return settled(np.concatenate(pieces)[self.scorer.table.parts].sum(axis=0))
