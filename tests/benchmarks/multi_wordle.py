"""Multi-board Wordle: guesses on seeded games beside a greedy solver, and times in Chromium."""

import os
import random
import statistics
import time
from functools import cache

import solvers
from benchmarks.in_browser import site_in_chromium, timer
from benchmarks.report import show, show_times
from benchmarks.wordle import WATCH_LONG_TASKS
from solvers.tiles.game.feedback import Row
from solvers.tiles.game.position import Position
from solvers.wordle import wordle_rules
from solvers.work import finish
from support import plain_tiles
from support.pages import settle

GAMES_BY_BOARDS = {4: 500, 8: 300, 32: 200}
FAMILIAR = {"answers": "classic", "vocabulary": "familiar"}
FORECASTS = [
    ("multi-wordle", FAMILIAR | {"boards": 4}, 500),
    ("multi-wordle", FAMILIAR | {"boards": 2}, 150),
    ("multi-wordle", FAMILIAR | {"boards": 8}, 100),
    ("multi-wordle", FAMILIAR | {"boards": 32}, 40),
    ("multi-wordle", FAMILIAR | {"boards": 4, "sequence": True, "limit": 10}, 100),
    ("multi-wordle", FAMILIAR | {"boards": 8, "sequence": True, "limit": 15}, 100),
    ("multi-wordle", {"vocabulary": "familiar", "boards": 4}, 150),
    ("nerdle", {"boards": 2}, 100),
    ("nerdle", {"boards": 4}, 100),
]
# The solver was tuned on seeds below 100.
SEED = int(os.environ.get("SEED", "2026"))
SHARE = float(os.environ.get("SHARE", "1"))
"""The fraction of the games to play, for a quicker look."""


def play(secrets, choose):
    """The rows of one game."""
    rows, unsolved = [], set(secrets)
    while unsolved:
        guess = choose(rows) if rows else opener(choose, len(secrets))
        rows.append(
            [guess, [plain_tiles.reply(guess, s) if s in unsolved else None for s in secrets]]
        )
        unsolved.discard(guess)
    return rows


@cache
def opener(choose, boards):
    return "trace" if choose is greedy else ours([], boards)


def ours(rows, boards=None):
    request = {"boards": boards or len(rows[0][1]), "guesses": rows, "answers": "classic", "top": 1}
    return solvers.solve("multi-wordle", request)["suggestions"][0]["guess"]


def greedy(rows):
    """A known answer if there is one, or else the most information summed over the boards."""
    rules = wordle_rules("classic")
    columns = [
        column
        for column in zip(*(colors for _, colors in rows), strict=True)
        if "ggggg" not in column
    ]
    boards = [
        finish(Position.start(rules).after(map(Row, [row[0] for row in rows], column)))
        for column in columns
    ]
    for board in boards:
        if len(board.candidates) == 1:
            return rules.words[board.candidates[0]]
    score = sum(finish(board.splits()).bits + board.chances for board in boards)
    return rules.words[rules.guesses[score.argmax()]]


def deals(boards, games):
    rules, chance = wordle_rules("classic"), random.Random(SEED + boards)
    answers = rules.words.texts(rules.deck())
    return [chance.sample(answers, boards) for _ in range(games)]


def scored(name, choose, boards, games):
    started = time.process_time()
    turns = [len(play(secrets, choose)) for secrets in deals(boards, games)]
    error = statistics.stdev(turns) / len(turns) ** 0.5
    lost = sum(count > boards + 5 for count in turns)
    seconds = (time.process_time() - started) / games
    return [
        name,
        boards,
        opener(choose, boards).upper(),
        games,
        f"{statistics.mean(turns):.3f} ± {error:.3f}",
        max(turns),
        lost,
        f"{seconds:.2f}",
    ]


def in_chromium():
    times = {}
    with timer("multi-wordle") as timed:
        for boards in (4, 32):
            games = [play(secrets, ours) for secrets in deals(boards, 8)]
            turns = [rows[:played] for rows in games for played in range(1, min(len(rows), 5))]
            timings = [timed({"boards": boards, "guesses": rows}) for rows in turns]
            times[f"{boards} boards, first advice"] = [timing.each_ms[1] for timing in timings]
            times[f"{boards} boards, final"] = [timing.final_ms for timing in timings]
    show_times("In Chromium, turns 2 to 5, default prior", times)

    with site_in_chromium() as (page, server):
        page.goto(f"{server.url}multi-wordle/#boards=32")
        settle(page)
        page.evaluate(WATCH_LONG_TASKS)
        guess, colors = games[0][0]
        page.keyboard.type(guess + "".join(colors).translate(str.maketrans("byg", "012")), delay=60)
        settle(page)
        print(f"Long tasks while typing a whole turn of 32 boards: {page.evaluate('longTasks')}")


def as_advised(game, request, games):
    """The figure on the empty boards, beside what following the advice takes."""
    (best,) = solvers.solve(game, request | {"top": 1})["suggestions"]
    chance, play = random.Random(SEED), request | {"task": "play", "guesses": [best["guess"]]}
    codes = [f"r{chance.randrange(10**9)}" for _ in range(int(games * SHARE))]
    played = [solvers.solve(game, play | {"puzzle": code}) for code in codes]
    turns = [len(answer["guesses"]) for answer in played]
    return [
        f"{game} {' '.join(f'{key}={value}' for key, value in request.items())}",
        best["guess"].upper(),
        len(turns),
        f"{best['expected_guesses']:.2f}",
        f"{statistics.mean(turns):.3f} ± {statistics.stdev(turns) / len(turns) ** 0.5:.3f}",
        sum(not answer["solved"] for answer in played),
    ]


def run(_):
    rows = [as_advised(*case) for case in FORECASTS]
    heads = ["", "opener", "games", "forecast", "mean", "lost"]
    show("The forecast on empty boards, and seeded practice games", heads, rows)
    rows = []
    for boards, games in GAMES_BY_BOARDS.items():
        rows.append(scored("ours", ours, boards, int(games * SHARE)))
        rows.append(scored("greedy", greedy, boards, int(games * SHARE)))
    heads = ["", "boards", "opener", "games", "mean", "worst", "lost", "CPU s a game"]
    show("Seeded games from the classic list", heads, rows)
    in_chromium()
