"""Familiar words, hints for a real game, and guesses that the game would refuse."""

import random
import re

import pytest

import solvers
from solvers.wordle import play_all, word_list
from support import plain_tiles

WORDS = word_list()
FAMILIAR = {
    WORDS.lexicon[word]
    for word in range(len(WORDS.lexicon))
    if WORDS.classic[word] or (WORDS.sizes[word] <= 50 and not WORDS.slur[word])
}
ROWS = ["crane:bybbg", "shout:bbybb"]


def solve(**request):
    return solvers.solve("wordle", request)


@pytest.mark.parametrize("options", [{}, {"hard": True}, {"strategy": "entropy"}])
@pytest.mark.parametrize("guesses", [[], ["adieu:bbbyb"]])
def test_familiar_advice_has_no_obscure_word(guesses, options):
    def words(vocabulary):
        listing = solve(guesses=guesses, vocabulary=vocabulary, top=20, **options)["suggestions"]
        return {entry["guess"] for entry in listing}

    assert len(FAMILIAR) == 4689
    assert words("familiar") <= FAMILIAR
    assert words("all") - FAMILIAR


@pytest.mark.parametrize("hard", [False, True])
def test_an_obscure_word_is_played_only_once_it_is_likely(hard):
    obscure = sorted(
        {WORDS.lexicon[w] for w in range(len(WORDS.lexicon)) if not WORDS.slur[w]} - FAMILIAR
    )
    games = play_all(
        random.Random(3).sample(obscure, 4), opener="slate", vocabulary="familiar", hard=hard
    )
    for secret, guesses in games.items():
        assert guesses[-1] == secret
        for turn in (turn for turn, guess in enumerate(guesses) if guess not in FAMILIAR):
            rows = [[guess, plain_tiles.reply(guess, secret)] for guess in guesses[:turn]]
            left = solve(guesses=rows, top=0, top_candidates=999)["candidates"]
            chances = {entry["answer"]: entry["probability"] for entry in left}
            rivals = [chance for word, chance in chances.items() if word in FAMILIAR]
            assert chances[guesses[turn]] > min(0.0999, max(rivals, default=0))


def test_ones_own_obscure_guess_is_searched_and_a_familiar_one_is_offered():
    score = solve(task="score", guesses=["crane:bybbg"], guess="tarse", vocabulary="familiar")
    assert score["searched"]
    assert score["best"] in FAMILIAR


def test_the_likely_words_are_counted_and_so_are_the_guesses_left():
    answer = solve(guesses=["crane:bybbg"], top=0)
    assert (answer["likely"], answer["remaining"], answer["guesses_left"]) == (40, 173, 5)
    assert solve(guesses=["crane:bybbg"] * 7, top=0)["guesses_left"] == 0


def test_hard_mode_finds_the_best_reply_to_its_worst_start():
    answer = solve(guesses=["salet:bbbbb"], hard=True, answers="classic")
    assert answer["suggestions"][0]["expected_guesses"] * answer["remaining"] == pytest.approx(623)


@pytest.mark.parametrize("guesses", [ROWS[:1], ROWS, ["slate:bbggg"], ["least:yyyyy"]])
def test_each_hint_states_its_true_chance_and_only_the_last_names_a_word(guesses):
    left = solve(guesses=guesses, top=0, top_candidates=999)["candidates"]
    count, letter, clue, word = solve(task="hint", guesses=guesses, hints=4)["hints"]
    assert count.startswith(f"{len(left)} word")
    symbol, place, chance = re.search(
        r" ([A-Z])(?: in place (\d))?(?: \(\D*(\d+)%.*)?\.", letter
    ).groups()
    tiles = slice(int(place) - 1, int(place)) if place else slice(None)
    truth = sum(entry["probability"] for entry in left if symbol.lower() in entry["answer"][tiles])
    assert int(chance or 100) == pytest.approx(100 * truth, abs=1)
    assert left[0]["answer"].upper() in word
    assert left[0]["answer"] not in f"{count} {letter} {clue}".lower()


@pytest.mark.parametrize(
    ("guess", "verdict"),
    [
        ("forge", "FORGE is an excellent guess. It could be the answer."),
        ("mummy", "MUMMY is a weak guess. It cannot be the answer."),
        ("xxxxx", "XXXXX is not in Wordle’s word list."),
    ],
)
def test_an_idea_is_judged_without_naming_a_better_one(guess, verdict):
    answer = solve(task="hint", guesses=ROWS, guess=guess)
    assert (answer["verdict"], answer["hints"]) == (verdict, [])


@pytest.mark.parametrize("row", ["crane:ggggg", "crane:ggggy"])
def test_a_game_that_is_solved_or_impossible_has_no_hints(row):
    assert solve(task="hint", guesses=[row], hints=4, guess="slate")["hints"] == []


@pytest.mark.parametrize(
    ("game", "keys", "refusal"),
    [
        ("wordle", {"guess": "Crane"}, None),
        ("wordle", {"guess": "aaaaa"}, "AAAAA is not in Wordle’s word list."),
        ("wordle", {"guess": "shout", "guesses": ROWS[:1]}, None),
        (
            "wordle",
            {"guess": "shout", "guesses": ROWS[:1], "hard": True},
            "Hard mode needs E in place 5 of SHOUT.",
        ),
        ("multi-wordle", {"guess": "abc"}, "“abc” has 3 letters, not 5."),
        ("nerdle", {"guess": "12345678"}, "“12345678” needs exactly one “=”."),
        ("nerdle", {"guess": "10+10=21"}, "In 10+10=21 the left side is 20, not 21."),
    ],
)
def test_a_guess_is_checked_as_the_game_would(game, keys, refusal):
    assert solvers.solve(game, {"task": "check"} | keys) == {"refusal": refusal}


def test_a_review_names_what_was_left_plays_the_game_itself_and_checks_the_colours():
    request = {"answers": "classic", "answer": "forge", "vocabulary": "familiar"}
    review = solve(task="review", guesses=["crane:bybbg", "shout:bbbbb", "forge"], **request)
    assert [turn["left"] for turn in review["turns"][1:]] == [["forge", "gorge", "ombre"], []]
    assert review["solver"] == solve(task="play", **request)["rows"]
    assert [warning["row"] for warning in review["warnings"]] == [1]
