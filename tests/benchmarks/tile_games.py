"""Plays coloured-tile games through the public interface."""

import statistics
import time

import solvers
from support import plain_tiles


def play_all(game, request, secrets, reply=plain_tiles.reply):
    """Each secret's game, as its rows. Games that begin alike share the work."""
    games = {}

    def play(rows, remaining):
        answer = solvers.solve(game, request | {"guesses": rows, "top": 1})
        guess = answer["suggestions"][0]["guess"]
        groups = {}
        for secret in remaining:
            groups.setdefault(reply(guess, secret), []).append(secret)
        for colors, group in groups.items():
            if set(colors) == {"g"}:
                games.update({secret: [*rows, [guess, colors]] for secret in group})
            else:
                play([*rows, [guess, colors]], group)

    play([], set(secrets))
    return [games[secret] for secret in secrets]


HEADS = ["", "opener", "games", "total", "mean", "worst", "over 6", "CPU s"]


def scored(name, play):
    """A row under HEADS. `play` returns each game as a list of (guess, colours)."""
    started = time.process_time()
    games = play()
    turns = [len(rows) for rows in games]
    return [
        name,
        games[0][0][0].upper(),
        len(turns),
        f"{sum(turns):,}",
        f"{statistics.mean(turns):.4f}",
        max(turns),
        sum(count > 6 for count in turns),
        f"{time.process_time() - started:.1f}",
    ]


def turns_of(games):
    """The request of every turn after the first, each game's in order."""
    return [rows[:played] for rows in games for played in range(1, len(rows))]
