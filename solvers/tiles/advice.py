"""Turns a position into answers: the candidates, the suggestions and the reason."""

from collections.abc import Iterator, Sequence
from typing import Any

from solvers.phrases import count, percent
from solvers.tiles import hard_mode, strategies
from solvers.tiles.feedback import colors_of, replies_to, symbols_of
from solvers.tiles.fixes import find_fixes
from solvers.tiles.position import Position
from solvers.tiles.rules import Row, Rules
from solvers.tiles.strategies import Ranking, Strategy
from solvers.work import Answer, Progress, Steps, Work

STRATEGIES: dict[str, Strategy] = {
    "best": strategies.entropy,
    "entropy": strategies.entropy,
    "minimax": strategies.minimax,
    "staged": strategies.staged,
    "frequency": strategies.frequency,
}
PREVIEW_CELLS = 1_500_000
"""Guess-answer pairs behind the first list of a position that has many more."""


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
        "warnings": list(_warnings(rules, rows)),
    }
    if winner := _winner(rows):
        turns = count([row.won for row in rows].index(True) + 1, "guess", "guesses")
        found = [{"answer": winner, "probability": 1.0}][:listed]
        reason = f"Solved in {turns}."
        yield answer | {"remaining": 1, "solved": True, "candidates": found, "reason": reason}
    elif not len(position.candidates):
        reason = f"No {rules.noun} fits these colours."
        yield answer | {"fixes": find_fixes(rules, rows), "reason": reason}
    elif not top or not len(position.pool):
        yield answer | {"reason": _reason(position, None)}
    else:
        for step in rankings(position, strategy, top):
            if isinstance(step, Progress):
                yield step
            else:
                listing = yield from suggestions(step)
                reason = _reason(position, listing[0] if listing else None)
                yield answer | {"suggestions": listing, "reason": reason}


def rankings(position: Position, strategy: str, top: int) -> Iterator[Ranking | Progress]:
    """Improving rankings: a large position is first ranked on a shortlist."""
    rank = STRATEGIES[strategy]
    size = max(PREVIEW_CELLS // len(position.candidates), 1)
    if 2 * size < len(position.pool) and rank is not strategies.frequency:
        shortlist = yield from strategies.shortlisted(position, size)
        yield (yield from rank(shortlist, top))
    yield (yield from rank(position, top))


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


def suggestions(ranking: Ranking) -> Work[list[dict[str, Any]]]:
    position, picks = ranking.position, ranking.picks
    if not len(picks):
        return []
    split = yield from position.splits(picks)
    columns = {
        "guess": position.rules.words.texts(position.pool[picks]),
        **{name: values.tolist() for name, values in split._asdict().items()},
        "probability": position.chances[picks].tolist(),
    }
    return [
        {name: values[place] for name, values in columns.items()} | ranking.extras.get(pick, {})
        for place, pick in enumerate(picks.tolist())
    ]


def _winner(rows: Sequence[Row]) -> str | None:
    """The all-green guess, listed or not, provided that the other rows agree with it."""
    for word in (row.guess for row in rows if row.won):
        replies = (int(replies_to(row.guess, symbols_of(word))[0]) for row in rows)
        if [colors_of(reply, len(word)) for reply in replies] == [row.colors for row in rows]:
            return word
    return None


def _warnings(rules: Rules, rows: Sequence[Row]) -> Iterator[dict[str, Any]]:
    for number, row in enumerate(rows):
        objection = hard_mode.objection(row.guess, rows[:number]) if rules.hard else None
        for message in filter(None, [rules.warning(row.guess), objection]):
            yield {"row": number, "message": message}


def _reason(position: Position, best: dict[str, Any] | None) -> str:
    noun, remaining = position.rules.noun, len(position.candidates)
    left = count(remaining, noun)
    if best is None or not (best["bits"] or best["probability"]):
        return f"{left} left."
    word, chance = best["guess"].upper(), best["probability"]
    if remaining == 1:
        return f"{word} is the only {noun} that fits."
    if chance >= 0.5 or (chance and position.turns_left == 1):
        return f"{word} is the answer {percent(chance)} of the time, out of {left} that fit."
    if best["worst_case"] == 1:
        effect = f"{word} tells all {left} apart"
    else:
        effect = f"{word} cuts {left} to about {max(1, round(best['expected_remaining'])):,}"
    if chance >= 0.005:
        return f"{effect}, and wins now {percent(chance)} of the time."
    return f"{effect}." if chance else f"{effect}, though it cannot be the answer."
