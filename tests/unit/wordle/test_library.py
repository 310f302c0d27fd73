"""The functions for bots and studies."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import tile_games
from solvers import InputError
from solvers.wordle import feedback, play_all, wordle_rules
from support import plain_tiles

CLASSIC = wordle_rules().words.texts(wordle_rules().deck())
WORDS = st.text("abc", min_size=5, max_size=5)


def first_that_fits(rows):
    return next(w for w in CLASSIC if all(plain_tiles.reply(g, w) == shown for g, shown in rows))


@given(WORDS, WORDS)
def test_feedback_agrees_with_the_plain_rule(guess, answer):
    assert feedback(guess.upper(), f" {answer}\n") == plain_tiles.reply(guess, answer)


@pytest.mark.parametrize("options", [{}, {"strategy": "frequency", "hard": True}])
def test_the_games_are_those_of_following_the_advice(options):
    secrets, options = random.Random(1).sample(CLASSIC, 12), options | {"answers": "classic"}
    advised = tile_games.play_all("wordle", options, secrets)
    assert list(play_all(secrets, **options).items()) == [
        (secret, [guess for guess, _ in rows])
        for secret, rows in zip(secrets, advised, strict=True)
    ]


def test_a_bot_plays_on_from_an_opener_and_past_six_guesses():
    games = play_all(["watch", "FORGE"], strategy=first_that_fits, opener="Catch")
    assert games["watch"] == ["catch", "batch", "hatch", "latch", "match", "patch", "watch"]
    assert (games["forge"][0], games["forge"][-1]) == ("catch", "forge")


def test_every_classic_answer_is_played_by_default():
    games = play_all(strategy="frequency", answers="classic", hard=True)
    assert list(games) == [guesses[-1] for guesses in games.values()] == CLASSIC


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: feedback("cran", "forge"), "guess: “cran” has 4 letters"),
        (lambda: feedback("crane", None), "answer: expected text"),
        (lambda: play_all("forge"), "secrets: expected a list"),
        (lambda: play_all(["guano"], answers="classic"), "secrets: “guano” is not among"),
        (lambda: play_all(strategy="luck"), "strategy: expected one of"),
        (lambda: play_all(opener="cr4ne"), "opener: “4”"),
        (lambda: play_all(["forge"], strategy=lambda _: "crane"), "strategy: .* 64 guesses"),
        (
            lambda: play_all(["forge"], strategy=lambda _: "jumpy", opener="crane", hard=True),
            "strategy: Hard mode needs E",
        ),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
