"""Coloured-tile games in which each guess goes to several boards."""

from itertools import islice

from solvers.errors import InputError
from solvers.request import MAX_TOP, Fields
from solvers.tile_boards import practice
from solvers.tile_boards.advice import advise
from solvers.tile_boards.table import Setup, Table
from solvers.tile_boards.turns import read_turns
from solvers.tiles.puzzles import secrets_of
from solvers.tiles.rows import MAX_ROWS
from solvers.tiles.rules import Rules
from solvers.work import Steps

__all__ = ["KEYS", "steps"]

KEYS = (
    "boards",
    "guesses",
    "sequence",
    "limit",
    "top",
    "top_candidates",
    "task",
    "puzzle",
    "hints",
)
SPARE_GUESSES = 5


def steps(fields: Fields, rules: Rules, boards: int) -> Steps:
    limit = fields.integer("limit", boards + SPARE_GUESSES, boards, MAX_ROWS)
    setup = Setup(rules, boards, limit, fields.flag("sequence"))
    turns = read_turns(fields, rules, boards)
    task = fields.choice("task", ("advise", "practice", "play"))
    if task == "advise":
        listed = fields.integer("top_candidates", fields.top(), 0, MAX_TOP)
        return advise(Table.after(setup, turns), fields.top(), listed)

    puzzle = fields.text("puzzle").strip().lower()
    secrets = list(islice(secrets_of(puzzle, rules), boards))
    if len(secrets) < boards:
        raise InputError("puzzle", "several boards need a dealt puzzle, such as r2026")
    guesses = [turn.guess for turn in turns]
    if task == "play":
        return practice.play_out(setup, guesses, secrets)
    return practice.practice(
        setup, guesses, secrets, fields.integer("hints", 0, 0, practice.MAX_HINTS)
    )
