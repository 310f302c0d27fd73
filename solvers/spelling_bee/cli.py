"""`puzzle-mastermind spelling-bee`"""

import codecs
import sys
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any

import solvers
from solvers.cli.table import table
from solvers.errors import InputError, quoted
from solvers.phrases import count
from solvers.spelling_bee import files
from solvers.spelling_bee.official import read_official
from solvers.spelling_bee.position import OWN_WORDS_AS
from solvers.spelling_bee.puzzle import Puzzle, read_puzzle
from solvers.work import Answer

EXAMPLE = "lacfiny --found flail,final"
WIDTH = 80


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("letters", nargs="*", help="all seven, with the centre first or as the only capital")
    add("--center", "--centre", metavar="LETTER", default="", help="name the centre instead")
    add("--found", metavar="WORDS", action="append", help="the words found so far; - reads stdin")
    add("--official", metavar="FILE", help="the game’s own hints, as text; - reads stdin")
    add("--marks", metavar="FILE", help="lines such as lanai,accepted or calla,refused")
    add("--own-words", metavar="FILE", help="your own word list")
    add("--own-words-as", choices=OWN_WORDS_AS, help="how its words count (default likely)")
    add("--definitions", action="store_true", help="give each word’s meaning")
    add("--hints", action="store_true", help="show the counts and no words")
    add("--clues", action="store_true", help="like --hints, with a clue for each word left")


def request(options: Namespace) -> dict[str, Any]:
    official = read_official(_read("official", options.official)) if options.official else None
    letters = " ".join(options.letters) or (official.letters if official else "")
    puzzle = read_puzzle(letters, options.center)
    marks = _load("marks", options.marks, files.read_marks, puzzle)
    return {
        "letters": puzzle.letters,
        "found": [_read("found", text) if text == "-" else text for text in options.found or []],
        "official": official.text() if official else None,
        **{mark: [word for word in marks if marks[word] == mark] for mark in files.MARKS},
        "own_words": list(_load("own-words", options.own_words, files.read_word_list, puzzle)),
        "own_words_as": options.own_words_as,
        "definitions": options.definitions or options.clues,
    }


def interact(options: Namespace) -> bool:
    """The modes that keep the words hidden."""
    if options.json or not (options.hints or options.clues):
        return False
    answer = solvers.solve("spelling-bee", request(options))
    clues = [_clues(answer)] if options.clues else []
    print("\n\n".join(filter(None, [_summary(answer), *_hints(answer["hints"]), *clues])))
    return True


def render(answer: Answer) -> str:
    shown = [w for w in answer["words"] if w["mark"] != "refused" and not w["found"]]
    fitting = [w for w in shown if w.get("fit") != "ruled-out"]
    likely = [w for w in fitting if w["tier"] == "likely"]
    long_shots = [w for w in fitting if w["tier"] != "likely"]
    sections = {
        "Long shots that fill a gap": [w for w in long_shots if w.get("fit") == "fills-gap"],
        "Long shots, commonest first": [w for w in long_shots if w.get("fit") != "fills-gap"],
        "Ruled out": [w for w in shown if w["tier"] == "likely" and w not in fitting],
    }
    likely.sort(key=lambda entry: -entry["score"])
    parts = [_summary(answer), "\n".join(map(_word_line, likely))]
    for title, entries in sections.items():
        if entries and "definition" in entries[0]:
            parts.append("\n".join([f"{title}:", *map(_word_line, entries)]))
        elif entries:
            listed = ", ".join(entry["word"].upper() for entry in entries)
            parts.append(textwrap.fill(f"{title}: {listed}", WIDTH))
    return "\n\n".join(filter(None, parts))


def _summary(answer: Answer) -> str:
    ranks = ", ".join(f"{rank['name']} {rank['points']:,}" for rank in answer["ranks"][1:])
    progress = answer["progress"]
    lines = [f"Note: {warning['message']}" for warning in answer["warnings"]]
    if progress["words"]:
        lines.append(f"{progress['rank']}, with {count(progress['points'], 'point')}.")
    title = "Ranks" if answer["exact"] else "Estimated ranks"
    return "\n".join([*lines, answer["reason"], textwrap.fill(f"{title}: {ranks}", WIDTH)])


def _word_line(entry: dict[str, Any]) -> str:
    notes = [f"({kind})" for kind in ("pangram", "palindrome") if entry[kind]]
    word = f"{entry['score']:>3}  {entry['word'].upper():<12}"
    return " ".join([word, *notes, entry.get("definition") or ""]).rstrip()


def _hints(hints: dict[str, Any]) -> list[str]:
    rows = [
        [letter.upper(), *(str(number or "-") for number in row), str(sum(row))]
        for letter, row in hints["grid"].items()
    ]
    pairs = [f"{pair.upper()}-{number}" for pair, number in hints["pairs"].items() if number]
    return [
        f"{count(hints['pangrams'], 'pangram')} left." + " Bingo." * hints["bingo"],
        table(["", *map(str, hints["lengths"]), "All"], rows),
        "\n".join(" ".join(line) for _, line in groupby(pairs, lambda pair: pair[0])),
    ]


def _clues(answer: Answer) -> str:
    clues = {entry["word"]: entry["clue"] for entry in answer["words"]}
    return "\n".join(
        f"{word[:2].upper()} {len(word):>2}  {clues[word] or '(no definition)'}"
        for word in sorted(answer["hint_order"])
    )


def _load(
    key: str, path: str | None, read: Callable[[str], files.Reading], puzzle: Puzzle
) -> dict[str, str]:
    """Only what this puzzle allows goes into the request, so a file may be any size."""
    if not path:
        return {}
    reading = read(_read(key, path))
    if not reading.words:
        wanted = (
            "lines such as lanai,accepted" if key == "marks" else "words that a puzzle could use"
        )
        raise InputError(key, f"{quoted(Path(path).name)} has no {wanted}")
    if reading.skipped:
        number = count(len(reading.skipped), "entry", "entries")
        print(f"Note: skipped {number}, such as {quoted(reading.skipped[0])}.", file=sys.stderr)
    return {word: mark for word, mark in reading.words.items() if not puzzle.objection(word)}


def _read(key: str, path: str) -> str:
    if path == "-":
        return sys.stdin.read()
    content = Path(path).read_bytes()
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    if b"\0" in content:
        raise InputError(key, f"{quoted(Path(path).name)} is not plain text; save it as UTF-8")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")
