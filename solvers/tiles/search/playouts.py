"""Plays many games to the end at once, to see what a guess really leads to.

A *world* is one choice of the boards' answers. After the guess under test, each turn plays the
likeliest candidate of any board. What is still possible is kept as one flat list of (slot, column)
pairs, where a *slot* is one board in one world and a *column* is one board's candidate.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from solvers.tiles.game.arrays import Floats, Indices, Replies
from solvers.tiles.game.feedback import winning_code
from solvers.tiles.game.position import Position, replies_from_all
from solvers.tiles.game.table import Board
from solvers.work import Progress, Work

# Multiples of the square roots of primes spread the worlds far more evenly than chance would.
_PRIMES = [n for n in range(2, 132) if all(n % d for d in range(2, n))]
_PAIRS_AT_ONCE = 40_000


class Playouts:
    def __init__(
        self,
        boards: Sequence[Board],
        cores: Sequence[Position],
        table: Replies,
        words: Indices,
        in_order: bool,
    ) -> None:
        """`cores` are the boards' positions cut to `words`, whose replies are in `table`."""
        self._rules = cores[0].rules
        self._table, self._words, self._in_order = table, words, in_order
        self._boards = len(boards)
        self._word = np.searchsorted(words, np.concatenate([core.candidates for core in cores]))
        self._weight = np.concatenate([core.whole_weights for core in cores])
        self._share = np.concatenate([core.weights for core in cores])
        self._cumulative = [np.cumsum(core.whole_weights) for core in cores]
        self._group = np.concatenate(
            [
                board.unseen_groups(core.candidates).astype(np.int64) * len(boards) + number
                for number, (board, core) in enumerate(zip(boards, cores, strict=True))
            ]
        )

    @classmethod
    def of(
        cls, boards: Sequence[Board], cores: Sequence[Position], in_order: bool
    ) -> Work["Playouts"]:
        words = np.flatnonzero(np.bincount(np.concatenate([core.candidates for core in cores])))
        table = yield from replace(cores[0], pool=words, candidates=words).all_replies()
        return cls(boards, cores, table, words, in_order)

    def pairs_per_world(self, guess: str) -> float:
        """What one world costs to play out, in proportion."""
        return self._pairs(self._buckets(guess)[2])

    def _pairs(self, sizes: Indices) -> float:
        return round(float(np.sum(sizes * self._share)), 6) + self._boards

    def guesses_needed(self, guess: str, worlds: range) -> Work[Indices]:
        """In each world, the guesses that finish every board, this one included."""
        order, starts, sizes = self._buckets(guess)
        step = max(1, int(_PAIRS_AT_ONCE / self._pairs(sizes)))
        results = []
        for first in range(worlds.start, worlds.stop, step):
            yield Progress()
            secrets = self._secrets(range(first, min(first + step, worlds.stop)))
            counts = sizes[secrets]
            slots = np.repeat(np.arange(len(secrets), dtype=np.intp), counts)
            shifts = starts[secrets] - (np.cumsum(counts, dtype=np.intp) - counts)
            columns = order[shifts[slots] + np.arange(len(slots), dtype=np.intp)]
            results.append(self._play_out(self._word[secrets], slots, columns))
        return np.concatenate(results)

    def _buckets(self, guess: str) -> tuple[Indices, Indices, Indices]:
        """The columns in order of bucket; then for each column, its bucket's start and size."""
        replies = replies_from_all(self._rules, guess)[self._words[self._word]]
        keys = self._group * 3**self._rules.length + replies
        order = np.argsort(keys, kind="stable")
        starts = np.searchsorted(keys[order], keys, "left")
        sizes = np.searchsorted(keys[order], keys, "right") - starts
        sizes[replies == winning_code(self._rules.length)] = 0
        return order, starts, sizes

    def _secrets(self, worlds: range) -> Indices:
        """The answer's column in each slot."""
        numbers = np.arange(worlds.start, worlds.stop, dtype=np.float64) + 0.5
        secrets, offset = np.empty((len(worlds), self._boards), np.intp), 0
        for board, cumulative in enumerate(self._cumulative):
            spread = numbers * np.sqrt(_PRIMES[board]) % 1
            secrets[:, board] = offset + np.searchsorted(cumulative, spread * cumulative[-1])
            offset += len(cumulative)
        return secrets.ravel()

    def _play_out(self, secrets: Indices, slots: Indices, columns: Indices) -> Indices:
        boards, win = self._boards, winning_code(self._rules.length)
        table, width = self._table.ravel(), len(self._table)
        odds: Floats = np.zeros(len(secrets))
        """For each slot, the chance that its likeliest word solves it; 0 once it is solved."""
        likeliest = np.zeros(len(secrets), np.intp)
        played = np.ones(len(secrets) // boards, np.intp)
        guesses = np.zeros(len(played), np.intp)
        while len(slots):
            firsts = np.flatnonzero(np.diff(slots, prepend=-1))
            heads, live = columns[firsts], slots[firsts]
            odds[live] = self._weight[heads] / np.add.reduceat(self._weight[columns], firsts)
            likeliest[live] = self._word[heads]
            # A known board needs no more tracking: it costs one guess, whenever that comes.
            doubtful = odds[slots] < 1
            slots, columns, live = slots[doubtful], columns[doubtful], live[odds[live] < 1]

            active = np.flatnonzero(np.bincount(live // boards))
            grid = odds.reshape(-1, boards)[active]
            chosen = active * boards + (grid > 0 if self._in_order else grid).argmax(axis=1)
            guesses[active] = likeliest[chosen] * width
            played[active] += 1
            odds[chosen] = odds[live] = 0

            rows = guesses[slots // boards]
            replies = table[rows + self._word[columns]]
            fits = (replies == table[rows + secrets[slots]]) & (replies != win)
            slots, columns = slots[fits], columns[fits]
        played += np.count_nonzero(odds.reshape(-1, boards), axis=1)
        return played
