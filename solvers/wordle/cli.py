"""`puzzle-mastermind wordle`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from solvers.tiles import cli
from solvers.tiles.cli import render
from solvers.wordle.rules import ANSWER_LISTS

__all__ = ["EXAMPLE", "add_arguments", "interact", "render", "request"]

EXAMPLE = "salet:bybbg"


def add_arguments(parser: ArgumentParser) -> None:
    cli.add_arguments(parser)
    parser.add_argument("--hard", action="store_true", help="suggest only what hard mode allows")
    parser.add_argument("--answers", choices=ANSWER_LISTS, help="which words can be the answer")


def request(options: Namespace) -> dict[str, Any]:
    return cli.request(options) | {"hard": options.hard, "answers": options.answers}


def interact(options: Namespace) -> bool:
    return cli.interact("wordle", options, request)
