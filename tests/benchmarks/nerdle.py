"""Nerdle: guesses for every size, real games, and turn times and memory in Chromium."""

import json
import random
from functools import partial

import solvers
from benchmarks.in_browser import timer
from benchmarks.report import show, show_times
from benchmarks.tile_games import HEADS, play_all, scored, turns_of
from solvers.nerdle import equations
from solvers.nerdle.calculator import signature
from support import plain_tiles

MAXI_GAMES = 300
BROWSER_GAMES = 30


def answers(length, games=None):
    words = equations.load(length)[0]
    places = random.Random(1).sample(range(len(words)), games) if games else range(len(words))
    return [words[place] for place in places]


def commutative_reply(guess, secret):
    colors = plain_tiles.reply(guess, secret)
    return (
        "g" * len(guess) if "b" not in colors and signature(guess) == signature(secret) else colors
    )


def games(length, count=None, commutative=False, **request):
    request |= {"length": length, "commutative": commutative}
    reply = commutative_reply if commutative else plain_tiles.reply
    return play_all("nerdle", request, answers(length, count), reply)


def real_games(reference):
    played = json.loads((reference / "nerdle_games.json").read_text("utf-8"))
    kept = 0
    for game in played:
        rows = [[guess, colors.replace("r", "p")] for guess, colors in game["rows"]]
        request = {"guesses": rows, "commutative": False, "top": 0, "top_candidates": 20_000}
        listing = solvers.solve("nerdle", request)["candidates"]
        kept += game["answer"] in [entry["answer"] for entry in listing]
    print(f"\nReal games that keep their answer among the candidates: {kept} of {len(played)}")


def in_chromium():
    times = {}
    for name, length in (("classic", 8), ("Maxi", 10)):
        played = games(length, BROWSER_GAMES, commutative=True)
        turns = {str(rows): rows for rows in turns_of(played)}.values()
        with timer("nerdle") as timed:
            timed({"length": length})
            timings = [timed({"length": length, "guesses": rows}) for rows in turns]
        times[f"{name}, first list"] = [timing.first_ms for timing in timings]
        times[f"{name}, final list"] = [timing.final_ms for timing in timings]
    show_times("In Chromium, turns after the first", times)


def run(reference):
    runs = {
        "micro": partial(games, 5),
        "mini": partial(games, 6),
        "midi": partial(games, 7),
        "classic": partial(games, 8),
        "classic, by entropy": partial(games, 8, strategy="entropy"),
        "classic, commutative": partial(games, 8, commutative=True),
        "Maxi, seeded": partial(games, 10, MAXI_GAMES),
    }
    show("Every answer", HEADS, [scored(name, play) for name, play in runs.items()])
    if reference:
        real_games(reference)
    in_chromium()
