from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
from solvers.spelling_bee.official import Official, read_official
from solvers.spelling_bee.tally import Tally

# The hints for CALL, CLAN, CLINIC, FAIL, FANCILY and ILIAC.
PAGE = """Published July 13, 2022 at 3:00 a.m. Here is today’s grid.
Center letter is in bold.

L A C F I N Y

WORDS: 6, POINTS: 28, PANGRAMS: 1 (1 Perfect)

\t4\t5\t6\t7\tΣ
C:\t2\t-\t1\t-\t3
F:\t1\t-\t-\t1\t2
I:\t-\t1\t-\t-\t1
Σ:\t3\t1\t1\t1\t6
Two letter list:

CA-1 CL-2
FA-2
IL-1

854 comments
"""
GRID = Counter({("c", 4): 2, ("c", 6): 1, ("f", 4): 1, ("f", 7): 1, ("i", 5): 1})
HINTS = Official("lacfiny", 6, 28, 1, 1, GRID, Counter(ca=1, cl=2, fa=2, il=1))


def solve(**request):
    return solvers.solve("spelling-bee", {"letters": "lacfiny", **request})


@pytest.mark.parametrize(
    "text",
    [
        PAGE,
        PAGE.lower(),
        PAGE.replace("\n", "\r\n"),
        PAGE.replace("\n", " "),
        PAGE.replace("\t", "\n"),
        PAGE.replace("\t", "\u00a0 ").replace("-", "–"),
        PAGE.replace("\t-", "\t"),
        PAGE.replace("\t-", "\t0").replace("Σ", "TOT"),
        PAGE.replace(":\t", "\t").replace("\t", " | "),
        PAGE.replace("POINTS: 28, ", ""),
        HINTS.text(),
    ],
)
def test_any_layout_reads_the_same(text):
    assert read_official(text) == HINTS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("good luck", "no grid"),
        (PAGE.replace("IL-1", ""), "two-letter list has 5 words"),
        (PAGE.replace("I:\t-\t1\t-\t-\t1\n", ""), "one may be missing"),
        (PAGE.replace("C:\t2", "C:\t3"), "row C adds up to 4, not 3"),
        (PAGE.replace("C:\t2\t-", "C:\t2"), "row C of the grid"),
        (PAGE[PAGE.index("C:") :], "top row"),
    ],
)
def test_damaged_hints_are_refused_rather_than_misread(text, cause):
    with pytest.raises(solvers.InputError, match=cause):
        solvers.stream("spelling-bee", {"letters": "lacfiny", "official": text})


def test_the_hints_sort_the_words_and_make_the_counts_exact():
    answer = solve(official=PAGE, found="call")
    words = {entry["word"]: entry for entry in answer["words"]}
    assert words["calf"]["why"] == "no word left starts with CA"
    assert words["cliff"]["why"] == "no word of 5 letters left starts with C"
    assert words["clay"]["fit"] == words["call"]["fit"] == "possible"
    assert answer["official"]["long_shots_filling_gaps"] == ["iliac", "ilial"]
    assert "lilac" in answer["official"]["likely_ruled_out"]
    assert "lilac" not in answer["hint_order"]
    assert (answer["exact"], answer["ranks"][-1]["points"]) == (True, 28)
    assert answer["hints"]["pairs"] == {"ca": 0, "cl": 2, "fa": 2, "il": 1}
    done = solve(official=PAGE, found="call clan clinic fail fancily iliac")
    assert "Queen Bee" in done["reason"]
    assert done["hint_order"] == []


def test_a_two_letter_list_alone_leaves_the_points_estimated():
    answer = solve(official="CA-1 CL-2")
    assert not answer["exact"]
    assert answer["hints"]["exact"] == {
        "words": True,
        "pangrams": False,
        "grid": False,
        "pairs": True,
    }
    assert {word[:2] for word in answer["hint_order"]} == {"ca", "cl"}


def test_hints_that_disagree_with_the_position_get_a_warning():
    other = solve(letters="alcfiny", official=PAGE)
    assert "their centre is L" in other["warnings"][0]["message"]
    assert other["words"] == solve(letters="alcfiny")["words"]
    assert "LILAC" in solve(official=PAGE, found="lilac")["warnings"][0]["message"]


@settings(max_examples=60)
@given(st.data())
def test_a_true_answer_is_never_ruled_out(data):
    listed = [entry["word"] for entry in solve()["words"]]
    answers = data.draw(st.lists(st.sampled_from(listed), min_size=1, max_size=40, unique=True))
    found = answers[: data.draw(st.integers(0, len(answers)))]
    hints = Official("lacfiny", **vars(Tally.of(answers)))
    answer = solve(official=hints.text(), found=found)
    assert set(answers) <= {e["word"] for e in answer["words"] if e["fit"] != "ruled-out"}
    assert answer["hints"]["words"] == len(answers) - len(found)
    assert answer["warnings"] == []


@pytest.mark.parametrize(
    ("letters", "text", "expected"),
    [
        ("", "a c f L i n y", {"letters": "lacfiny"}),
        ("lacfiny", "walonce", {"letters": "walonce"}),
        ("lacfiny", "Fancily", {"found": ["fancily"], "note": None}),
        ("lacfiny", "call\ncat", {"found": ["call"], "note": "Not counted: CAT uses T."}),
        ("lacfiny", PAGE, {"official": HINTS.text()}),
        ("walonce", PAGE, {"letters": "lacfiny", "official": HINTS.text()}),
    ],
)
def test_pasted_text_is_told_apart(letters, text, expected):
    assert solve(task="read-paste", letters=letters, text=text) == expected
