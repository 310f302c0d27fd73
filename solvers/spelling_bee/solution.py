"""The answer to a position: its words, hints and ranks."""

from typing import Any

from solvers.phrases import count
from solvers.spelling_bee import fit
from solvers.spelling_bee.dictionary import LIKELY, REFUSED, UNLISTED, graded_words
from solvers.spelling_bee.official import Official
from solvers.spelling_bee.position import Position, some_of
from solvers.spelling_bee.puzzle import LETTERS, RANKS, is_pangram, score, thresholds
from solvers.spelling_bee.tally import Tally
from solvers.work import Answer


def solve(position: Position) -> Answer:
    official, found = position.official, position.found
    grades = _grades(position)
    found_tally = Tally.of(found)
    official_left = fit.corrected(found_tally, official).without(found_tally)
    objections = {
        word: cause
        for word in grades
        if word not in found and (cause := fit.objection(word, official, official_left))
    }
    open_words = grades.keys() - objections.keys() - (position.refused - found)
    counted = {word for word in open_words if grades[word] == LIKELY}
    estimate = Tally.of(counted)
    total = fit.corrected(estimate, official)
    gaps = total.without(estimate)
    fillers = fit.gap_fillers(open_words - counted, official, gaps)

    words = [
        _entry(word, grades[word], position)
        for word in sorted(grades, key=lambda w: (grades[w], w))
    ]
    has_official = official != Official()
    for entry in words if has_official else ():
        word = entry["word"]
        entry["fit"] = fit.FILLS_GAP if word in fillers else fit.POSSIBLE
        if word in objections:
            entry |= {"fit": fit.RULED_OUT, "why": objections[word]}

    ranks = thresholds(total.points)
    answer = {
        "center": position.puzzle.center,
        "letters": position.puzzle.letters,
        "words": words,
        "total": {"words": total.words, "points": total.points, "pangrams": total.pangrams},
        "exact": official.points is not None,
        "ranks": [{"name": name, "percent": RANKS[name], "points": ranks[name]} for name in RANKS],
        "progress": _progress(found_tally, ranks),
        "hints": _hints(total, found_tally, official),
        "hint_order": _hint_order(counted - found, fillers, grades),
        "official": _fit_summary(words) if has_official else None,
        "warnings": _warnings(position),
    }
    return answer | {"reason": _reason(answer)}


def _grades(position: Position) -> dict[str, int]:
    """The dictionary's grades, overruled by the player's list, then marks, then found words."""
    grades = {} if position.own_words_as == "only" else graded_words(position.puzzle)
    for word in position.own_words:
        grades[word] = (
            grades.get(word, UNLISTED) if position.own_words_as == "long-shot" else LIKELY
        )
    grades.update(dict.fromkeys(position.refused, REFUSED))
    grades.update(dict.fromkeys(position.accepted | position.found, LIKELY))
    return grades


def _entry(word: str, grade: int, position: Position) -> dict[str, Any]:
    mark = "refused" if word in position.refused else None
    return {
        "word": word,
        "score": score(word),
        "length": len(word),
        "pangram": is_pangram(word),
        "palindrome": word == word[::-1],
        "tier": "likely" if grade == LIKELY else "long-shot",
        "found": word in position.found,
        "mark": "accepted" if word in position.accepted else mark,
    }


def _progress(found: Tally, ranks: dict[str, int]) -> dict[str, Any]:
    # In a tiny puzzle several ranks round to 0, but none is earned before the first word.
    reached = [name for name, points in ranks.items() if 0 < found.points >= points] or ["Beginner"]
    ahead = [name for name, points in ranks.items() if points > found.points]
    return {
        "words": found.words,
        "points": found.points,
        "rank": reached[-1],
        "next_rank": ahead[0] if ahead else None,
        "to_next": ranks[ahead[0]] - found.points if ahead else None,
    }


def _hints(total: Tally, found: Tally, official: Official) -> dict[str, Any]:
    """The counts of what is left. A used-up place stays, as a 0, so that the layout holds still."""
    left = total.without(found)
    lengths = sorted({length for _, length in total.grid})
    letters = sorted({letter for letter, _ in total.grid})
    starts = {pair[0] for pair in official.pairs} or letters
    perfect_unknown = official.pangrams is not None and official.perfect_pangrams is None
    return {
        "words": left.words,
        "points": left.points,
        "pangrams": left.pangrams,
        "perfect_pangrams": None if perfect_unknown else left.perfect_pangrams,
        "bingo": len(starts) == LETTERS,
        "lengths": lengths,
        "grid": {letter: [left.grid[letter, length] for length in lengths] for letter in letters},
        "pairs": {pair: left.pairs[pair] for pair in sorted(total.pairs)},
        "exact": {
            "words": official.words is not None,
            "pangrams": official.pangrams is not None,
            "grid": bool(official.grid),
            "pairs": bool(official.pairs),
        },
    }


def _hint_order(likely: set[str], fillers: set[str], grades: dict[str, int]) -> list[str]:
    """The words worth a hint: the surest first, then the highest scoring. Pangrams are kept for
    last, because finding them is the best of the game."""
    return sorted(likely | fillers, key=lambda w: (grades[w], is_pangram(w), -score(w), w))


def _fit_summary(words: list[dict[str, Any]]) -> dict[str, list[str]]:
    def listed(tier: str, verdict: str) -> list[str]:
        return [
            entry["word"]
            for entry in words
            if (entry["tier"], entry["fit"]) == (tier, verdict) and entry["mark"] != "refused"
        ]

    return {
        "likely_ruled_out": listed("likely", fit.RULED_OUT),
        "long_shots_filling_gaps": listed("long-shot", fit.FILLS_GAP),
        "other_long_shots_possible": listed("long-shot", fit.POSSIBLE),
    }


def _warnings(position: Position) -> list[dict[str, str]]:
    warnings = [{"field": key, "message": text} for key, text in position.warnings.items()]
    if extra := fit.surplus(position.found, position.official):
        named = some_of(sorted(map(str.upper, extra)))
        message = f"The official hints have too little room for these found words: {named}."
        warnings.append({"field": "surplus", "message": message})
    return warnings


def _reason(answer: Answer) -> str:
    total, progress, hints = answer["total"], answer["progress"], answer["hints"]
    about = "" if answer["exact"] else "about "
    if not total["points"]:
        return "No likely word can be made from these letters."
    if not progress["words"]:
        genius = thresholds(total["points"])["Genius"]
        return (
            f"{'Exactly' if answer['exact'] else 'About'} {count(total['points'], 'point')} from "
            f"{count(total['words'], 'word')}, with Genius at {genius:,}."
        )
    if not progress["next_rank"]:
        if answer["exact"]:
            return "You have found every word: Queen Bee!"
        return "You have every likely word; any that remain are long shots."
    return (
        f"You are {about}{count(progress['to_next'], 'point')} from {progress['next_rank']}, "
        f"with {'' if hints['exact']['words'] else 'about '}{count(hints['words'], 'word')} left."
    )
