"""Shared results, reviews, hints and honest figures on several boards."""

import random
import statistics

import pytest

import solvers
from solvers.cli import main
from support import plain_tiles

SECRETS = ["forge", "truly", "cabin", "woven"]
GUESSES = ["trace", "truly", "forge", "woven", "cabin"]
SQUARES = str.maketrans("gyb", "🟩🟨⬜")


def solve(**request):
    return solvers.solve("multi-wordle", request)


def played(guesses=GUESSES):
    return [
        [guess, [None if s in guesses[:turn] else plain_tiles.reply(guess, s) for s in SECRETS]]
        for turn, guess in enumerate(guesses)
    ]


def shared(wide, filler, between):
    blocks = []
    for first in range(0, len(SECRETS), wide):
        rows = [colors[first : first + wide] for _, colors in played()]
        lines = (
            " ".join(c.translate(SQUARES) if c else filler for c in row) for row in rows if any(row)
        )
        blocks.append("\n".join(lines))
    return "Daily Quordle 1\n3️⃣2️⃣\n🟥🟥\nexample.org/quordle\n" + between.join(blocks) + "\nNice 🟩"


@pytest.mark.parametrize("wide", [1, 2, 4])
@pytest.mark.parametrize("filler", ["⬛⬛⬛⬛⬛", ""])
@pytest.mark.parametrize("between", ["\n\n", "\n", "\r\n \r\n"])
def test_a_shared_result_colours_every_board(wide, filler, between):
    rows = solve(task="read", guesses=GUESSES, paste=shared(wide, filler, between))["rows"]
    assert [[row["guess"], row["colors"]] for row in rows] == played()


@pytest.mark.parametrize(
    "keys",
    [
        {"guesses": ["crane"], "paste": "⬜🟨⬜⬜🟩 ⬜⬜⬜⬜⬜\n\n⬜⬜🟨⬜⬜ 🟩⬜⬜⬜🟨"},
        {"guesses": ["crane"], "paste": "⬜🟨⬜⬜🟩 ⬜⬜⬜⬜⬜\n⬜⬜🟨⬜⬜ 🟩⬜⬜⬜🟨"},
        {"paste": "CRANE ⬜🟨⬜⬜🟩 ⬜⬜⬜⬜⬜ ⬜⬜🟨⬜⬜ 🟩⬜⬜⬜🟨"},
        {"paste": "crane bybbg bbbbb bbybb gbbby"},
        {"paste": "crane:bybbg,bbbbb,bbybb,gbbby"},
    ],
)
def test_one_turn_in_any_form(keys):
    boards = solve(top=0, **keys)["boards"]
    assert [board["remaining"] for board in boards] == [173, 1787, 1484, 108]


@pytest.mark.parametrize(
    ("paste", "cause"),
    [
        ("⬜🟨⬜⬜🟩 ⬜⬜⬜⬜⬜", "it shows 2 boards, and this game has 4"),
        ("⬜🟨⬜⬜🟩 ⬜⬜⬜⬜", "line 1: it has 4 squares, and a row has 5"),
        (
            "⬜🟨⬜⬜🟩 ⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜\n\n⬜⬜⬜⬜⬜",
            "line 2: it has 1 board, under a row of 2",
        ),
        ("crane bybbg", "line 1: it has colours for 1 board, not 4"),
    ],
)
def test_a_paste_that_does_not_fit_is_refused(paste, cause):
    with pytest.raises(solvers.InputError, match=f"paste: {cause}"):
        solve(guesses=["crane"], paste=paste)


def test_a_board_that_only_seems_solved_says_so():
    rows = ["trace:ggbbb,bybbg", "slimy:bybbg,"]
    for last, assumed in [("truly", True), ("truly:ggggg,", None)]:
        board = solve(boards=2, guesses=[*rows, last], top=0)["boards"][0]
        assert (board["solved"], board.get("assumed")) == (True, assumed)


def test_a_sequence_claims_nothing_about_boards_that_are_unseen():
    def claimed(sequence):
        answer = solve(guesses=["trace:ggbbb,,,"], sequence=sequence, answers="classic", top=50)
        return {board for entry in answer["suggestions"] for board in entry["may_solve"]}

    assert claimed(sequence=True) <= {0} < claimed(sequence=False) | {0}


def test_familiar_words_give_way_to_a_known_obscure_answer():
    rows = [[w, [plain_tiles.reply(w, s) for s in ("kanzu", "forge")]] for w in ("zonks", "audit")]
    assert (
        solve(boards=2, guesses=rows, vocabulary="familiar")["suggestions"][0]["guess"] == "kanzu"
    )
    openers = [solve(boards=2, vocabulary=words)["suggestions"] for words in ("all", "familiar")]
    assert ["tarse" in [entry["guess"] for entry in listing] for listing in openers] == [
        True,
        False,
    ]


def test_the_expected_guesses_are_those_that_the_advice_takes():
    request = {"boards": 4, "answers": "classic", "vocabulary": "familiar"}
    (best,) = solve(top=1, **request)["suggestions"]
    codes = [f"r{code}" for code in random.Random(4).sample(range(10**6), 8)]
    games = [solve(task="play", puzzle=code, guesses=[best["guess"]], **request) for code in codes]
    # Eight games have a standard error of 0.2. The benchmark plays hundreds.
    taken = statistics.mean(len(game["guesses"]) for game in games)
    assert best["expected_guesses"] == pytest.approx(taken, abs=0.5)


def test_a_review_marks_each_turn_and_plays_the_same_answers():
    guesses = ["trace", "fuzzy", *GUESSES[1:]]
    review = solve(task="review", guesses=played(guesses), answers="classic")
    assert (review["answers"], review["solved"], review["warnings"]) == (SECRETS, True, [])
    first, wasted, *_, last = review["turns"]
    assert wasted["skill"] < 60 < 90 < first["skill"] <= last["skill"] == 99
    lucky = {"task": "review", "guesses": ["forge"], "answer": " ".join(SECRETS)}
    assert next(solvers.stream("multi-wordle", lucky))["luck"] > 90 > first["luck"]
    for board in first["boards"]:
        assert {plain_tiles.reply("trace", word) for word in board["left"]} == {board["colors"]}
    assert set(SECRETS) <= set(review["solver"])
    assert not any(word in review["summary"].lower() for word in guesses)


def test_a_review_asks_only_for_the_answers_that_it_lacks():
    request = {
        "task": "review",
        "boards": 2,
        "guesses": ["truly:ggggg,bybbb"],
        "answers": "classic",
    }
    with pytest.raises(solvers.InputError, match="answer: give the answer on board 2, or all 2"):
        solve(**request)
    review = next(solvers.stream("multi-wordle", request | {"answer": "WOVEN"}))
    assert (review["answers"], review["solved"]) == (["truly", "woven"], False)
    assert "row 1 of board 2" in review["warnings"][0]["message"]


def test_the_command_reviews_and_hints(capsys):
    options = ["multi-wordle", "--boards=2", "--answers=classic", "--vocabulary=familiar"]
    assert main([*options, "--review", "trace", "truly", "forge", "--answer=truly,forge"]) == 0
    assert "Solved in 3 guesses, with skill" in capsys.readouterr().out
    assert main([*options, "--hint=1", "trace:ggbbb,bybbg"]) == 0
    assert capsys.readouterr().out == "Board 1 is the closest, with 10 words left.\n"
