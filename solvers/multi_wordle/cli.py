"""`puzzle-mastermind multi-wordle`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from solvers.multi_wordle import BOARD_COUNTS
from solvers.tile_boards import cli
from solvers.tile_boards.cli import render
from solvers.tiles.cli.loops import random_puzzle
from solvers.wordle import ANSWER_LISTS

__all__ = ["EXAMPLE", "add_arguments", "interact", "render", "request"]

EXAMPLE = "salet:bybbg,bbbbb,,gbbby"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "guesses",
        nargs="*",
        metavar="GUESS:COLOURS,…",
        help="leave a board’s colours empty to skip it",
    )
    add(
        "--boards",
        type=int,
        choices=sorted(BOARD_COUNTS),
        help="default: as in the first guess, or 4",
    )
    add("--answers", choices=ANSWER_LISTS, help="which words can be the answer")
    add("--top", type=int, metavar="N", help="how many to list (default 10)")
    add("--puzzle", metavar="CODE", help="for --play and --watch, such as r2026")
    cli.add_limits(parser)
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--watch", action="store_true", help="watch the solver play")
    mode("--assist", action="store_true", help="get advice at a prompt, turn by turn")
    mode("--play", action="store_true", help="play against hidden answers at a prompt")


def request(options: Namespace) -> dict[str, Any]:
    given = options.guesses[0].count(",") + 1 if options.guesses else None
    task = "play" if options.watch else "practice" if options.play else None
    return cli.limits(options) | {
        "task": task,
        "boards": options.boards or (given if given in BOARD_COUNTS else None),
        "guesses": options.guesses,
        "answers": options.answers,
        "top": options.top,
        "puzzle": options.puzzle or (task and random_puzzle()),
    }


def interact(options: Namespace) -> bool:
    return cli.interact("multi-wordle", options, request)
