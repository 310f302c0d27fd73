"""Ranks the guesses for one board, by any strategy."""

from collections.abc import Callable

import numpy as np

from solvers.tiles.game.position import Position
from solvers.tiles.schema import Strategy
from solvers.tiles.search import strategies
from solvers.tiles.search.lookahead import best_plans, known_plans
from solvers.tiles.search.strategies import Ranking
from solvers.work import Steps, Work

_ONE_AHEAD: dict[Strategy, Callable[[Position, int], Work[Ranking]]] = {
    "entropy": strategies.entropy,
    "minimax": strategies.minimax,
    "staged": strategies.staged,
    "frequency": strategies.frequency,
}
# The first list weighs no more than so many guesses, and so many pairs of a guess and an answer.
_PREVIEW_GUESSES = 2_000
_PREVIEW_CELLS = 400_000


def rankings(position: Position, strategy: Strategy, top: int) -> Steps[Ranking]:
    """Improving rankings. Unless the final one will be quick, a shortlist is ranked first."""
    sample = position.sampled(position.rules.most_weighed)
    size = min(_PREVIEW_GUESSES, max(_PREVIEW_CELLS // len(sample.candidates), top))
    is_large = len(sample.candidates) * len(position.pool) > 2 * _PREVIEW_CELLS
    will_search = strategy == "best" and known_plans(position) is None
    if will_search or (is_large and strategy not in ("best", "frequency")):
        shortlist = yield from strategies.shortlisted(sample, size)
        yield (yield from _ONE_AHEAD.get(strategy, strategies.entropy)(shortlist, top))
    yield (yield from _final_ranking(position, strategy, top))


def best_guess(position: Position, strategy: Strategy = "best") -> Work[str | None]:
    """None if all that is left is a word that may not be suggested."""
    if not position.sampled(position.rules.most_weighed).chances.any():
        return None
    ranking = yield from _final_ranking(position, strategy, 1)
    return position.rules.words[position.pool[ranking.picks[0]]]


def _final_ranking(position: Position, strategy: Strategy, top: int) -> Work[Ranking]:
    sample = position.sampled(position.rules.most_weighed)
    if strategy != "best":
        return (yield from _ONE_AHEAD[strategy](sample, top))
    plans = {
        pick: plan
        for plan in (yield from best_plans(position))
        if (pick := position.pick_of(plan.guess)) is not None
    }
    picks = list(plans)
    if top > len(picks):
        others = yield from strategies.entropy(sample, top + len(picks))
        picks += [pick for pick in others.picks.tolist() if pick not in plans]
    return Ranking(position, np.array(picks[:top], np.intp), plans=plans)
