"""Ranks the guesses for several boards, by how many it will take to finish every board."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from solvers.tiles.game.arrays import Flags, Floats, Indices, settled
from solvers.tiles.game.position import Position
from solvers.tiles.game.rules import Plan
from solvers.tiles.game.table import Board, Table
from solvers.tiles.search.calibration import chance_of_losing, correction
from solvers.tiles.search.first_look import FirstLook, judge
from solvers.tiles.search.lookahead import LEADERS, LIVE, likely_core, look_ahead
from solvers.tiles.search.playouts import Playouts
from solvers.work import Progress, Steps, Work

_MOST_WORDS = 3_500
"""The candidates of all boards together. Playouts keep a square table of them."""
# Each round plays out so many guesses, in so many more pairs a guess, within so many worlds.
_ROUNDS = ((32, 16_000, 500), (LEADERS, 80_000, 4_000))
_FIGURE_ONLY = ((LEADERS, 4_000, 100),)
# The first look is trusted as much as this many worlds.
_WORLDS_OF_TRUST = 150
# What a lost game costs, in guesses: more once there is little room for a wasted one.
_LOSS_PENALTY, _TIGHT_LOSS_PENALTY = 4, 200


def rankings(table: Table, top: int) -> Steps[list[Plan]]:
    """A ranking one turn ahead, then the final one, in which the leaders have figures."""
    boards = table.open_boards
    words, cores = table.setup.rules.words, _cores(boards)
    pool = _pool(table)
    if not len(pool):
        yield []
        return
    known = [board.position.candidates[0] for board in boards if board.is_known]
    is_known = np.isin(pool, known, kind="table") if known else np.zeros(len(pool), np.bool_)
    # A known answer costs a guess anyway, and what it shows is free: nothing can beat playing it.
    forced = bool(is_known.any())
    shown = 1 if table.setup.sequence else len(boards)
    look = yield from judge(cores, pool[is_known] if forced else pool, shown)
    worth_of_bits = 0.35 / (len(boards) + 1)
    scores = look.bits if forced else look.score(worth_of_bits)
    order = np.argsort(-scores, kind="stable")
    by_look = [Plan(word, None, None) for word in words.texts(look.words[order[: top + LEADERS]])]
    yield by_look[:top]

    leaders: Sequence[Plan] = []
    if not forced and (last := last_board(table)):
        leaders = yield from look_ahead(last, LIVE)
    if not leaders:
        entrants = order[:LEADERS] if forced else _entrants(look, worth_of_bits)
        guesses = words.texts(look.words[entrants])
        leaders = yield from _race(table, cores, guesses, scores[entrants], forced)
    named = {plan.guess for plan in leaders}
    yield [*leaders, *(plan for plan in by_look if plan.guess not in named)][:top]


def final_plans(table: Table, top: int) -> Work[list[Plan]]:
    plans: list[Plan] = []
    for step in rankings(table, top):
        if isinstance(step, Progress):
            yield step
        else:
            plans = step
    return plans


def best_guess(table: Table) -> Work[str | None]:
    plans = yield from final_plans(table, 1)
    return plans[0].guess if plans else None


def last_board(table: Table) -> Position | None:
    """The one open board as a game of its own, if all its colours are known."""
    board, *others = table.open_boards
    if others or board.unseen:
        return None
    rules = replace(table.setup.rules, max_guesses=table.setup.limit)
    return replace(board.position, rules=rules, pool=_pool(table))


def guesses_after(table: Table, guesses: Sequence[str]) -> Work[list[float]]:
    """What each of any guesses leads to on average, in the same worlds."""
    cores = _cores(table.open_boards)
    playouts = yield from Playouts.of(table.open_boards, cores, table.setup.sequence)
    worlds, means = _worlds(playouts, guesses[0], *_ROUNDS[-1][1:]), []
    for guess in guesses:
        needed = yield from playouts.guesses_needed(guess, range(worlds))
        means.append(round(float(needed.mean()), 9))
    shift = correction(table, cores, means[0])
    return [mean + shift for mean in means]


def _worlds(playouts: Playouts, guess: str, pairs: int, most: int) -> int:
    return min(most, max(4, int(pairs / playouts.pairs_per_world(guess))))


def _pool(table: Table) -> Indices:
    """The guesses not yet played. If none is spare, or it is the last, each may solve a board."""
    rules = table.setup.rules
    must_solve = table.spare_guesses == 0 or table.turns_left == 1
    useful: Flags = np.full(len(rules.words), not must_solve)
    for board in table.open_boards:
        useful[board.position.candidates] = True
    played = (rules.words.find(turn.guess) for turn in table.turns)
    useful[[word for word in played if word is not None]] = False
    called = [rules.called_up(board.position.candidates) for board in table.open_boards]
    rare = np.flatnonzero(np.bincount(np.concatenate(called), minlength=1))
    pool: Indices = np.concatenate([rules.guesses, rare])
    return pool[useful[pool]]


def _cores(boards: Sequence[Board]) -> list[Position]:
    """Each board's likely candidates, sampled if there are too many in all."""
    cores, most = [likely_core(board.position) for board in boards], _MOST_WORDS
    cores = [
        core if len(core.candidates) else board.position
        for core, board in zip(cores, boards, strict=True)
    ]
    while True:
        samples = [core.sampled(most) for core in cores]
        if (
            np.count_nonzero(np.bincount(np.concatenate([s.candidates for s in samples])))
            <= _MOST_WORDS
        ):
            return samples
        most = most * 2 // 3


def _entrants(look: FirstLook, worth_of_bits: float) -> Indices:
    """The best by the usual score, by information above all, and by the chance of solving now."""
    usual = look.score(worth_of_bits)
    opinions = [usual, look.score(4 * worth_of_bits), settled(usual + 3 * look.solves)]
    size = _ROUNDS[0][0]
    turns = np.stack([np.argsort(-scores, kind="stable")[:size] for scores in opinions], axis=1)
    return np.array(list(dict.fromkeys(turns.ravel().tolist()))[:size], np.intp)


def _race(
    table: Table, cores: list[Position], guesses: list[str], scores: Floats, forced: bool
) -> Work[list[Plan]]:
    """Play the guesses out in the same worlds, dropping the weaker ones between rounds."""
    playouts = yield from Playouts.of(table.open_boards, cores, table.setup.sequence)
    penalty = _TIGHT_LOSS_PENALTY if table.spare_guesses in (0, 1) else _LOSS_PENALTY
    totals, losses = np.zeros(len(guesses)), np.zeros(len(guesses))
    lengths: list[list[Indices]] = [[] for _ in guesses]
    running, worlds = np.arange(len(guesses), dtype=np.intp), 0
    for size, pairs, most in _FIGURE_ONLY if forced else _ROUNDS:
        running = running[:size]
        more = _worlds(playouts, guesses[0], pairs, most)
        # Known answers all get played in the end, so their order changes nothing.
        for entrant in running[:1] if forced else running:
            needed = yield from playouts.guesses_needed(
                guesses[entrant], range(worlds, worlds + more)
            )
            sharing = running if forced else entrant
            lengths[entrant].append(needed)
            totals[sharing] += needed.sum()
            losses[sharing] += np.count_nonzero(needed > table.turns_left)
        worlds += more
        means = totals / worlds
        if not forced:
            expected = means[running].mean() + scores[running].mean() - scores
            means = (totals + _WORLDS_OF_TRUST * expected) / (worlds + _WORLDS_OF_TRUST)
        means = settled(means)
        running = running[
            np.argsort(settled(means + penalty * losses / worlds)[running], kind="stable")
        ]
    shift, plans = correction(table, cores, float(means[running[0]])), []
    for entrant in running[:LEADERS].tolist():
        loss = chance_of_losing(table, np.concatenate(lengths[0 if forced else entrant]), shift)
        plans.append(Plan(guesses[entrant], round(float(means[entrant]) + shift, 9), loss))
    return plans
