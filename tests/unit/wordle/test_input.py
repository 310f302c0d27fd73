import pytest

import solvers

SHARED = "Wordle 1,234 3/6*\r\n\r\n⬜🟦⬜⬜🟧\r\n⬛️⬛️🟨⬛️⬛️\r\n🟩🟩🟩🟩🟩\r\n"


def read(**request):
    answer = solvers.solve("wordle", {"task": "read"} | request)
    return [(row["guess"], row["colors"]) for row in answer["rows"]]


@pytest.mark.parametrize(
    "colors",
    [
        "bybbg",
        "BYBBG",
        "EMEEC",
        "01002",
        ".y-xG",
        " b y b b g ",
        "⬛🟨⬛⬛🟩",
        "⬜️🟦⬜️⬜️🟧",
        "0,1,0,0,2",
    ],
)
def test_colours_may_be_spelled_in_any_usual_way(colors):
    assert read(guesses=[["crane", colors]]) == [("crane", "bybbg")]


@pytest.mark.parametrize(
    "word", ["CRANE", " crane\n", "c r a n e", "ｃｒａｎｅ", "crâne", "\ufeffCrane\u200b"]
)
def test_a_word_may_be_typed_untidily(word):
    assert read(guesses=[[word, "bybbg"]]) == [("crane", "bybbg")]


def test_a_shared_result_colours_the_rows_and_tells_of_hard_mode():
    request = {"guesses": ["crane", "shout", "forge"], "paste": SHARED, "top": 0}
    answer = solvers.solve("wordle", request)
    assert [row["colors"] for row in answer["rows"]] == ["bybbg", "bbybb", "ggggg"]
    assert answer["solved"]
    assert "Hard mode" in answer["warnings"][0]["message"]
    assert not solvers.solve("wordle", {"task": "read", "paste": SHARED.replace("*", "")})["hard"]


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        (
            ["crane"],
            "Got it! Wordle 9 2/6 ⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩",
            [("crane", "bybbg"), (None, "ggggg")],
        ),
        ([[None, "bybbg"]], "CRANE, shout", [("crane", "bybbg"), ("shout", None)]),
        (
            ["salet:bbbyb"],
            "1. crane bybbg\n2. shout:..y..",
            [("salet", "bbbyb"), ("crane", "bybbg"), ("shout", "bbybb")],
        ),
        ([], "CRANE ⬛🟨⬛⬛🟩\nSHOUT ⬛⬛🟨⬛⬛", [("crane", "bybbg"), ("shout", "bbybb")]),
        (["crane"], "bybbg", [("crane", "bybbg")]),
        ([], "crane emcee", [("crane", None), ("emcee", None)]),
        ([], "crane EMEEC", [("crane", "bybbg")]),
    ],
)
def test_pasted_text_is_laid_over_the_rows(before, text, after):
    assert read(guesses=before, paste=text) == after


@pytest.mark.parametrize(
    ("request_", "field", "cause"),
    [
        ({"guesses": [["cran", "bbbbb"]]}, "guesses", "row 1: “cran” has 4 letters, not 5"),
        (
            {"guesses": ["crane:bbbbb", "cr4ne:bbbbb"]},
            "guesses",
            "row 2: “4” in “cr4ne” is not a letter",
        ),
        ({"guesses": [["crane", "bbbb"]]}, "guesses", "has 4 colours, not 5"),
        ({"guesses": [["crane", "bbqbb"]]}, "guesses", "“q” in “bbqbb” is not a colour"),
        ({"guesses": ["crane"]}, "guesses", "“crane” has no colours"),
        ({"guesses": [["crane", 21000]]}, "guesses", "both text"),
        ({"guesses": "crane"}, "guesses", "expected a list"),
        ({"guesses": ["crane:bbbbb"] * 65}, "guesses", "at most 64"),
        ({"guesses": ["x" * 70_000]}, "guesses", "64 KB"),
        ({"paste": "⬛🟨⬛⬛"}, "paste", "4 squares"),
        ({"paste": "Wordle 1,234 4/6"}, "paste", "no guesses or coloured squares"),
        ({"hard": "yes"}, "hard", "true or false"),
        ({"answers": "all"}, "answers", "nyt, classic, any"),
        ({"top": 20_001}, "top", "0 to 20,000"),
        ({"top": True}, "top", "whole number"),
        ({"top": float("nan")}, "top", "plain JSON"),
        ([], "request", "expected an object"),
    ],
)
def test_bad_input_names_its_field_and_cause(request_, field, cause):
    with pytest.raises(solvers.InputError, match=cause) as refusal:
        solvers.solve("wordle", request_)
    assert refusal.value.field == field
    assert str(refusal.value).startswith(f"{field}: ")
