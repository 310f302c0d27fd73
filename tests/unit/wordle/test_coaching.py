"""Scoring a guess, reviews, practice and definitions."""

import io

import pytest

import solvers
from solvers.cli import main
from support import plain_tiles

ROWS = [["crane", "bybbg"]]


def ask(task, **request):
    return solvers.solve("wordle", {"task": task, "answers": "classic"} | request)


def classic_candidates(rows):
    listing = ask("advise", guesses=rows, top=0, top_candidates=2315)["candidates"]
    return [entry["answer"] for entry in listing]


def test_a_score_has_the_true_buckets_and_the_best_to_compare_with():
    top = ask("advise", guesses=ROWS)["suggestions"][0]
    score = ask("score", guesses=ROWS, guess=" Jumpy")
    plain = plain_tiles.buckets("jumpy", classic_candidates(ROWS))
    assert {g["colors"]: (g["size"], g["examples"]) for g in score["groups"]} == {
        colors: (len(words), words[:6]) for colors, words in plain.items()
    }
    assert (score["best"], score["searched"]) == (top["guess"], True)
    assert (
        score["skill"]
        == 99 - round(100 * (score["expected_guesses"] - top["expected_guesses"]))
        < 90
    )
    assert ask("score", guesses=ROWS, guess=top["guess"])["skill"] == 99


def test_openers_and_unlisted_words_are_scored_by_rule_of_thumb():
    skills = [ask("score", guess=word)["skill"] for word in ("tarse", "stare", "adieu", "fuzzy")]
    assert skills == sorted(set(skills), reverse=True)
    unlisted = ask("score", guesses=ROWS, guess="zzzzz")
    assert (unlisted["searched"], len(unlisted["warnings"])) == (False, 1)


def test_a_review_fills_in_the_colours_and_counts():
    words = ["crane", "shout", "gorge", "forge"]
    review = ask("review", guesses=words)
    rows = [[word, plain_tiles.reply(word, "forge")] for word in words]
    left = [len(classic_candidates(rows[:played])) for played in range(4)]
    assert [[turn["guess"], turn["colors"]] for turn in review["turns"]] == rows
    assert [(turn["before"], turn["after"]) for turn in review["turns"]] == list(
        zip(left, [*left[1:], 0], strict=True)
    )
    assert review["turns"][1]["best"] == ask("advise", guesses=ROWS)["suggestions"][0]["guess"]
    assert (review["turns"][-1]["skill"], review["turns"][-1]["luck"]) == (99, None)
    assert review["summary"].startswith("Wordle 4/6\nSkill ")
    assert not any(word in review["summary"].lower() for word in words)


def test_luck_averages_half_the_scale_and_a_lost_game_is_marked():
    secrets = classic_candidates(ROWS)
    first_answers = [
        next(
            solvers.stream(
                "wordle",
                {
                    "task": "review",
                    "answers": "classic",
                    "guesses": ["crane", "horse"],
                    "answer": secret,
                },
            )
        )
        for secret in secrets
    ]
    luck = {answer["answer"]: answer["turns"][1]["luck"] for answer in first_answers}
    assert sum(luck.values()) / len(luck) == pytest.approx(49.5, abs=0.5)
    assert luck["horse"] == max(luck.values())
    assert first_answers[0]["summary"].startswith("Wordle X/6")


def test_a_puzzle_code_hides_its_word_and_never_changes():
    code = ask("practice", answer="Forge")["puzzle"]
    assert "forge" not in code
    assert ask("practice", puzzle=code, guesses=["forge"])["solved"]
    lost = ["fuzzy"] * 6
    assert ask("practice", puzzle="c0da9907e4e", guesses=lost)["answer"] == "forge"
    assert ask("practice", puzzle="r2026", guesses=lost, answers="nyt")["answer"] == "vegan"


def test_hints_go_from_gentle_to_full():
    given = [ask("practice", answer="forge", guesses=["crane"], hints=n) for n in range(7)]
    assert [len(answer["hints"]) for answer in given] == list(range(7))
    assert [answer["more_hints"] for answer in given] == [True] * 6 + [False]
    assert (
        given[-1]["hints"][0] == f"{len(classic_candidates(ROWS))} words could still be the answer."
    )
    assert given[-1]["hints"][-1] == "The answer is FORGE."
    assert "forge" not in str(given[4]).lower()


def test_the_solver_takes_over_a_game():
    answer = ask("play", answer="forge", guesses=["crane"])
    assert answer["solved"]
    assert answer["moves"][0]["guess"] == ask("advise", guesses=ROWS)["suggestions"][0]["guess"]
    assert [row["guess"] for row in answer["rows"][1:]] == [
        move["guess"] for move in answer["moves"]
    ]


def test_definitions_cover_most_answers_and_skip_names():
    meanings = {
        word: ask("define", guess=word)["definition"] for word in classic_candidates([])[::5]
    }
    assert sum(map(bool, meanings.values())) / len(meanings) > 0.95
    assert "writer" not in ask("define", guess="crane")["definition"]
    assert ask("define", guess="roses")["definition"].startswith("from rose")
    assert ask("define", guess="tarse")["definition"] is None


@pytest.mark.parametrize(
    ("task", "request_", "field"),
    [
        ("score", {}, "guess"),
        ("score", {"guess": "crane", "guesses": ["title:byyyg"]}, "guesses"),
        ("review", {}, "guesses"),
        ("review", {"guesses": ["crane"], "answer": "guano"}, "answer"),
        ("practice", {}, "answer"),
        ("practice", {"puzzle": "c00"}, "puzzle"),
    ],
)
def test_what_a_task_lacks_is_named(task, request_, field):
    with pytest.raises(solvers.InputError) as refusal:
        ask(task, **request_)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("options", "typed", "expected"),
    [
        (
            "--assist",
            "oops\ncrane bybbg\nundo\nbbgbg\nFORGE 22222\n",
            ["Try again", "Solved in 2 guesses"],
        ),
        (
            "--play --answer forge",
            "cran\ncrane\n?\n?\nforge\n",
            ["Try again", "bybbg", "It contains", "Solved in 2"],
        ),
        ("--play", "", ["Enter a guess"]),
        ("--watch --answer forge", "", ["FORGE 🟩🟩🟩🟩🟩"]),
        ("--review crane forge", "", ["Solved in 2 guesses, with skill", "CRANE bybbg"]),
        ("--score shout crane:bybbg", "", ["SHOUT needs", "Such as"]),
        ("--define guano", "", ["sea birds"]),
    ],
)
def test_the_command_line(options, typed, expected, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert main(["wordle", *options.split()]) == 0
    printed = capsys.readouterr().out
    assert [text for text in expected if text not in printed] == []
