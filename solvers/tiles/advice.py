"""Turns a position into answers: the candidates, the suggestions and the reason."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from solvers.phrases import count, percent
from solvers.tiles import strategies
from solvers.tiles.feedback import Row
from solvers.tiles.fixes import find_fixes
from solvers.tiles.lookahead import best_plans, known_plans
from solvers.tiles.position import Position
from solvers.tiles.rules import Rules
from solvers.tiles.strategies import Ranking, Strategy
from solvers.work import Answer, Progress, Steps, Work

_ONE_AHEAD: dict[str, Strategy] = {
    "entropy": strategies.entropy,
    "minimax": strategies.minimax,
    "staged": strategies.staged,
    "frequency": strategies.frequency,
}
STRATEGIES = ("best", *_ONE_AHEAD)
# The first list weighs no more than so many guesses, and so many pairs of a guess and an answer.
_PREVIEW_GUESSES = 2_000
_PREVIEW_CELLS = 400_000
MOST_MEASURED = 50_000
"""With more candidates than this, which only Maxi Nerdle has, a guess's figures are estimates."""
_MEASURED_CELLS = 30_000_000


def advise(rules: Rules, rows: Sequence[Row], strategy: str, top: int, listed: int) -> Steps:
    """Improving answers, with `top` suggestions and `listed` candidates."""
    position = Position.after(rules)
    played = []
    for row in rows:
        position = position.play(row)
        colors = rules.spell(row.colors)
        played.append({"guess": row.guess, "colors": colors, "remaining": len(position.candidates)})
    answer: Answer = {
        "remaining": len(position.candidates),
        "solved": False,
        "candidates": candidates(position, listed),
        "suggestions": [],
        "rows": played,
        "warnings": rules.warnings(rows),
    }
    if len(position.candidates) > rules.most_weighed:
        answer["sampled"] = True
    if any(row.won for row in rows) and len(position.candidates):
        yield answer | {"solved": True, "reason": _solved(rows)}
    elif winner := _unlisted_winner(rules, rows):
        found, reason = [{"answer": winner, "probability": 1.0}][:listed], _solved(rows)
        yield answer | {"remaining": 1, "solved": True, "candidates": found, "reason": reason}
    elif not len(position.candidates):
        reason = f"No {rules.noun} fits these colours."
        yield answer | {"fixes": (yield from find_fixes(rules, rows)), "reason": reason}
    elif not top or not len(position.pool):
        yield answer | {"reason": explain(position, None)}
    else:
        for step in rankings(position, strategy, top):
            if isinstance(step, Progress):
                yield step
            else:
                listing = yield from suggestions(position, step)
                reason = explain(position, listing[0] if listing else None)
                yield answer | {"suggestions": listing, "reason": reason}


def rankings(position: Position, strategy: str, top: int) -> Iterator[Ranking | Progress]:
    """Improving rankings. Unless the final one will be quick, a shortlist is ranked first."""
    sample = position.sampled(position.rules.most_weighed)
    size = min(_PREVIEW_GUESSES, max(_PREVIEW_CELLS // len(sample.candidates), top))
    is_large = len(sample.candidates) * len(position.pool) > 2 * _PREVIEW_CELLS
    will_search = strategy == "best" and known_plans(position) is None
    if will_search or (is_large and strategy not in ("best", "frequency")):
        shortlist = yield from strategies.shortlisted(sample, size)
        yield (yield from _ONE_AHEAD.get(strategy, strategies.entropy)(shortlist, top))
    yield (yield from final_ranking(position, strategy, top))


def final_ranking(position: Position, strategy: str, top: int) -> Work[Ranking]:
    sample = position.sampled(position.rules.most_weighed)
    if strategy != "best":
        return (yield from _ONE_AHEAD[strategy](sample, top))
    extras = {
        pick: {"expected_guesses": plan.expected_guesses, "loss": plan.loss}
        if plan.expected_guesses
        else {}
        for plan in (yield from best_plans(position))
        if (pick := position.pick_of(plan.guess)) is not None
    }
    picks = list(extras)
    if top > len(picks):
        others = yield from strategies.entropy(sample, top + len(picks))
        picks += [pick for pick in others.picks.tolist() if pick not in extras]
    return Ranking(position, np.array(picks[:top], np.intp), extras)


def best_guess(position: Position, strategy: str = "best") -> Work[str | None]:
    """None if all that is left is a word that may not be suggested."""
    if not position.sampled(position.rules.most_weighed).chances.any():
        return None
    ranking = yield from final_ranking(position, strategy, 1)
    return position.rules.words[position.pool[ranking.picks[0]]]


def candidates(position: Position, top: int) -> list[dict[str, Any]]:
    rules = position.rules
    listing = []
    for word, weight in zip(
        position.candidates[:top].tolist(), position.weights[:top], strict=True
    ):
        entry = {"answer": rules.words[word], "probability": float(weight)}
        mark = rules.mark(word)
        listing.append(entry | {"mark": mark} if mark else entry)
    return listing


def suggestions(position: Position, ranking: Ranking) -> Work[list[dict[str, Any]]]:
    """The ranked guesses, each with its figures in the position."""
    picks = ranking.picks
    if not len(picks):
        return []
    chosen = sample = replace(position, pool=ranking.position.pool[picks])
    if len(position.candidates) > position.rules.most_weighed:
        sample = chosen.sampled(min(MOST_MEASURED, _MEASURED_CELLS // len(picks)))
    split = yield from sample.splits(np.arange(len(picks), dtype=np.intp))
    split = split.scaled(len(position.candidates) / len(sample.candidates))
    columns = {
        "guess": position.rules.words.texts(chosen.pool),
        **{name: values.tolist() for name, values in split._asdict().items()},
        "probability": chosen.chances.tolist(),
    }
    return [
        {name: values[place] for name, values in columns.items()} | ranking.extras.get(pick, {})
        for place, pick in enumerate(picks.tolist())
    ]


def _solved(rows: Sequence[Row]) -> str:
    return f"Solved in {count([row.won for row in rows].index(True) + 1, 'guess', 'guesses')}."


def _unlisted_winner(rules: Rules, rows: Sequence[Row]) -> str | None:
    """The all-green guess, provided that the other rows agree with it."""
    for word in (row.guess for row in rows if row.won):
        if all(rules.rows_against([row.guess], word) == [row] for row in rows):
            return word
    return None


def explain(position: Position, best: dict[str, Any] | None) -> str:
    """One sentence on why a guess is worth playing."""
    noun, remaining = position.rules.noun, len(position.candidates)
    left = count(remaining, noun)
    if best is None or not (best["bits"] or best["probability"]):
        return f"{left} left."
    word, chance = best["guess"].upper(), best["probability"]
    if remaining == 1:
        return f"{word} is the only {noun} that fits."
    if chance > 1 - 1e-9:
        return f"{word} wins: the {left} that fit are all rearrangements of it."
    if chance >= 0.5 or (chance and position.turns_left == 1):
        return f"{word} is the answer {percent(chance)} of the time, out of {left} that fit."
    if best["worst_case"] == 1:
        effect = f"{word} tells all {left} apart"
    elif best["expected_remaining"] < 1.5:
        effect = f"{word} tells nearly all {left} apart"
    else:
        effect = f"{word} cuts {left} to about {round(best['expected_remaining']):,}"
    if chance >= 0.005:
        return f"{effect}, and wins now {percent(chance)} of the time."
    return f"{effect}." if chance else f"{effect}, though it cannot be the answer."
