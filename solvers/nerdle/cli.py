"""`puzzle-mastermind nerdle`"""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from typing import Any

from solvers.nerdle import BOARD_COUNTS, equations
from solvers.nerdle.rules import LENGTHS
from solvers.tile_boards import cli as boards_cli
from solvers.tiles import cli
from solvers.work import Answer

EXAMPLE = "48-32=16:bpbbggbb"


def add_arguments(parser: ArgumentParser) -> None:
    cli.add_arguments(parser)
    boards_cli.add_limits(parser)
    add = parser.add_argument
    add("--length", type=int, choices=sorted(LENGTHS), default=8, help="10 is Maxi (default 8)")
    add("--boards", type=int, choices=BOARD_COUNTS, default=1, help="then GUESS:COLOURS,COLOURS")
    add("--commutative", action=BooleanOptionalAction, default=True, help="rearrangements win")
    add("--calculate", metavar="SUM", help="print its value")
    add("--list", action="store_true", help="print every answer of this length")


def request(options: Namespace) -> dict[str, Any]:
    if options.calculate:
        return {"task": "calculate", "guess": options.calculate}
    own = {"length": options.length, "boards": options.boards, "commutative": options.commutative}
    return cli.request(options) | boards_cli.limits(options) | own


def render(answer: Answer) -> str:
    if "value" in answer:
        return str(answer["reason"])
    return boards_cli.render(answer) if "boards" in answer else cli.render(answer)


def interact(options: Namespace) -> bool:
    if options.list:
        words = equations.load(options.length)[0]
        sys.stdout.writelines(f"{words[index]}\n" for index in range(len(words)))
        return True
    run = boards_cli.interact if options.boards > 1 else cli.interact
    return run("nerdle", options, request)
