"""Past answers: finding them on an archive page, and what they do to the odds."""

import json
import random
from datetime import date, timedelta

import pytest

import solvers
from solvers.cli import main
from solvers.wordle import wordle_rules

CLASSIC = wordle_rules().words.texts(wordle_rules().deck())
PROSE = """Games
About
Music
VIDEO
Every past Wordle answer, in order: think twice before you waste a guess on these words today.
Updated 3 hours ago, on 14 March 2026. There are 2,309 words, which might never be used again.
On May 9, 2022 the editors changed the list, and it no longer had FETUS among its future words.
{}
Thank you for reading, and please share this guide with other people whose streak could break.
LOGIN
Terms
"""
IN_THE_PROSE = {"about", "music", "video", "fetus", "march", "today", "think", "guess", "share"}
ANSWERS = random.Random(1).sample(sorted(set(CLASSIC) - IN_THE_PROSE), 120)


def rows(line, words):
    days = [date(2024, 2, 20) + timedelta(number) for number in range(len(words))]
    return "\n".join(
        line.format(word=word, WORD=word.upper(), Word=word.title(), day=day, number=number)
        for number, (word, day) in enumerate(zip(words, days, strict=True), 976)
    )


def by_letter(words):
    letters = sorted({word[0] for word in words})
    groups = (" | ".join(w.upper() for w in words if w[0] == letter) for letter in letters)
    return "\n".join(f"Words that start with {group[0]}\n{group}" for group in groups)


LAYOUTS = {
    "run": lambda words: "All of them so far: " + " ".join(words).upper(),
    "column": lambda words: rows("{WORD}", words),
    "by letter": by_letter,
    "table": lambda words: (
        "Date\tNumber\tAnswer\n" + rows("{day:%B %d, %Y}\t{number}\t{WORD}", words)
    ),
    "word first": lambda words: rows("{Word} - #{number} - {day:%d %B %Y}", words),
    "sentences": lambda words: rows("Wordle {number} ({day:%A, %B %d}): {WORD}", words),
    "meanings": lambda words: rows("{day:%m/%d/%y} {WORD}, which means a {number}th thing", words),
    "csv": lambda words: "date,word,score\n" + rows("{day},{word},4", words),
    "cells on lines": lambda words: rows("{day:%B %d}\n#{number}\n{WORD}", words),
    "html": lambda words: (
        "<script>const style = WHILE;</script><ul>"
        + rows('<li class="entry">\n{day:%b %d}&nbsp;<b>{WORD}</b></li>', words)
        + "</ul>"
    ),
}


def found(past):
    return solvers.solve("wordle", {"task": "archive", "past": past})


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "extra", [[], ["march", "today"]], ids=["", "answers that look like dates"]
)
def test_only_the_answers_are_taken_from_a_page(layout, extra):
    words = ANSWERS + extra
    around = PROSE.replace("\n", "</p>") if layout == "html" else PROSE
    answer = found(around.format(LAYOUTS[layout](words)))
    assert sorted(answer["past"]) == sorted(words)
    assert {"think", "fetus"} <= set(answer["skipped"])


def test_json_and_a_few_typed_words_are_read():
    days = [{"solution": word, "print_date": "2024-03-05", "editor": "Grace"} for word in ANSWERS]
    assert found(json.dumps(days))["past"] == ANSWERS
    assert found("crane, Slate HOUSE\r\ncrane")["past"] == ["crane", "slate", "house"]
    assert found("Today #1650 CRANE\nYesterday #1649 SLATE")["past"] == ["crane", "slate"]


@pytest.mark.parametrize(
    ("past", "cause"),
    [
        ("Think about which words might never come again, and then guess.", "there is no list"),
        (["crane", "abc"], "“abc” has 3 letters"),
        (7, "expected a list of words or one text"),
        ("crane " * 700_000, "it is larger than 4 MB"),
        ("crane " * 200_000, "it has over 1,000,000 characters"),
    ],
    ids=["prose", "word", "number", "size", "length"],
)
def test_bad_input_is_named(past, cause):
    with pytest.raises(solvers.InputError, match=f"past: {cause}"):
        solvers.stream("wordle", {"past": past})


def odds(**request):
    listing = solvers.solve("wordle", {"top": 0, "top_candidates": 20_000} | request)["candidates"]
    return {entry["answer"]: entry for entry in listing}


@pytest.mark.parametrize("answers", ["nyt", "classic", "any"])
@pytest.mark.parametrize("others", [0, 1600])
def test_a_repeat_is_marked_and_unlikely_but_never_ruled_out(answers, others):
    past = ["forge", *(word for word in CLASSIC[:others] if word != "gorge")]
    plain, known = odds(answers=answers), odds(answers=answers, past=past)
    assert known.keys() == plain.keys()
    assert (known["forge"]["mark"], known["gorge"].get("mark")) == ("repeat", None)
    assert known["gorge"]["probability"] / known["forge"]["probability"] == pytest.approx(40)


def test_the_opener_is_ranked_for_the_words_that_are_left():
    past = [word for word in CLASSIC if "o" not in word or "u" not in word]
    request = {"answers": "classic", "vocabulary": "familiar", "past": past, "top": 1}
    (best,) = solvers.solve("wordle", request)["suggestions"]
    (usual,) = solvers.solve("wordle", request | {"past": None})["suggestions"]
    assert best["guess"] != usual["guess"]
    assert best["expected_guesses"] < usual["expected_guesses"] - 0.5


def test_a_review_does_not_count_its_own_answer_as_a_repeat():
    request = {"task": "review", "guesses": ["crane", "shout", "forge"], "answers": "classic"}
    assert solvers.solve("wordle", request | {"past": "FORGE"}) == solvers.solve("wordle", request)
    luck = solvers.solve("wordle", request | {"past": "GORGE OMBRE"})["turns"][2]["luck"]
    assert luck < solvers.solve("wordle", request)["turns"][2]["luck"]


def test_the_command_reads_an_archive_over_the_usual_size(tmp_path, capsys):
    file = tmp_path / "archive.txt"
    file.write_text(
        PROSE.format(LAYOUTS["table"](["forge", *ANSWERS])) + "and so on " * 9000, "utf-16"
    )
    assert main(["wordle", "crane:bybbg", "shout:bbybb", "--past", str(file), "--json"]) == 0
    marks = {c["answer"]: c.get("mark") for c in json.loads(capsys.readouterr().out)["candidates"]}
    assert (marks["forge"], marks["gorge"]) == ("repeat", None)
