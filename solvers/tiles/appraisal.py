"""Judges any guess against the best one."""

from typing import Any

import numpy as np

from solvers.phrases import count
from solvers.tiles import partitions
from solvers.tiles.advice import MOST_MEASURED, best_guess
from solvers.tiles.feedback import colors_of, winning_code
from solvers.tiles.lookahead import LIVE, best_plans, look_ahead
from solvers.tiles.position import Position
from solvers.work import Answer, Steps, Work

EXAMPLES = 6
MOST_GROUPS = 243
TOP_MARK = 99


def measures(position: Position, guess: str) -> dict[str, Any]:
    """What a suggestion shows, for a guess that need not be listed or legal."""
    sample = position.sampled(MOST_MEASURED)
    replies, length = sample.replies_to(guess), position.rules.length
    split = partitions.split(replies[None, :], sample.weights, length)
    split = split.scaled(len(position.candidates) / len(sample.candidates))
    chance = sample.weights[replies == winning_code(length)].sum()
    columns = {name: values.item() for name, values in split._asdict().items()}
    return {"guess": guess, **columns, "probability": float(chance)}


def compare(position: Position, guess: str) -> Work[dict[str, Any]]:
    """The best guess, and the guesses that this one gives away to it on average."""
    plans = yield from best_plans(position)
    best = (yield from best_guess(position)) or guess
    figures = {plan.guess: plan.expected_guesses for plan in plans if plan.expected_guesses}
    pick = position.pick_of(guess)
    # An opener outside the book would take many seconds to search.
    if plans and guess not in figures and pick is not None and position.rows:
        own = yield from look_ahead(position, LIVE, np.array([pick], np.intp))
        if own and own[0].expected_guesses:
            figures[guess] = own[0].expected_guesses
    searched = guess in figures
    best_figure = figures.get(best, _rule_of_thumb(position, best))
    gap = _rule_of_thumb(position, guess) - _rule_of_thumb(position, best)
    figure = figures.get(guess, best_figure + max(gap, 0))
    return {
        "expected_guesses": round(figure, 9),
        "searched": searched,
        "skill": max(0, min(TOP_MARK, TOP_MARK - round(100 * round(figure - best_figure, 6)))),
        "best": best,
        "best_expected_guesses": round(best_figure, 9),
    }


def _rule_of_thumb(position: Position, guess: str) -> float:
    """The expected guesses, judged by the sizes of the guess's buckets alone."""
    position = position.sampled(MOST_MEASURED)
    weights = position.whole_weights
    outlook = partitions.outlook(
        position.replies_to(guess)[None, :], weights, position.rules.length
    )
    return float(
        3 + (outlook.crowding - outlook.wins_now - outlook.wins_by_next)[0] / weights.sum()
    )


def buckets(position: Position, guess: str) -> list[dict[str, Any]]:
    """Each reply that the guess can get, likeliest first."""
    total, position = len(position.candidates), position.sampled(MOST_MEASURED)
    rules, replies = position.rules, position.replies_to(guess)
    masses, sizes = np.bincount(replies, position.weights), np.bincount(replies)
    by_reply = position.candidates[np.argsort(replies, kind="stable")]
    ends, listing = sizes.cumsum(), []
    likeliest = np.argsort(-np.round(masses, 12), kind="stable")
    for reply in likeliest[sizes[likeliest] > 0][:MOST_GROUPS].tolist():
        members = by_reply[ends[reply] - sizes[reply] : ends[reply]][:EXAMPLES].tolist()
        listing.append(
            {
                "colors": rules.spell(colors_of(reply, rules.length)),
                "size": round(int(sizes[reply]) * total / len(replies)),
                "probability": round(float(masses[reply]), 12),
                "examples": [
                    rules.words[word] for word in members if rules.mark(word) != "offensive"
                ],
            }
        )
    return listing


def score(position: Position, guess: str) -> Steps:
    """The guess's buckets at once, then how it stands against the best."""
    rules = position.rules
    answer: Answer = measures(position, guess) | {
        "groups": buckets(position, guess),
        "warnings": [{"message": message} for message in rules.objections(guess, position.rows)],
    }
    effect = f"{guess.upper()} splits {count(len(position.candidates), rules.noun)}"
    yield answer | {"reason": f"{effect} into {count(answer['buckets'], 'group')}."}
    verdict = yield from compare(position, guess)
    own, best = verdict["expected_guesses"], verdict["best_expected_guesses"]
    if verdict["best"] == guess:
        standing = "which no other guess that was tried beats"
    elif f"{own:.2f}" == f"{best:.2f}":
        standing = f"much the same as {verdict['best'].upper()}"
    else:
        standing = f"against {best:.2f} for {verdict['best'].upper()}"
    needs = "needs" if verdict["searched"] else "needs roughly"
    reason = f"{guess.upper()} {needs} {own:.2f} guesses on average, {standing}."
    yield answer | verdict | {"reason": reason}
