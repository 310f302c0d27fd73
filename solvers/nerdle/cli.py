"""`puzzle-mastermind nerdle`"""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from solvers.cli.command import View
from solvers.nerdle import BOARD_COUNTS, SOLVER, equations
from solvers.nerdle.rules import LENGTHS
from solvers.nerdle.schema import Calculation
from solvers.tiles.cli import TileCommand


class NerdleCommand(TileCommand):
    views = (*TileCommand.views, View(Calculation, lambda answer: answer["reason"]))

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--length", type=int, choices=sorted(LENGTHS), help="10 is Maxi (default 8)")
        add("--boards", type=int, choices=BOARD_COUNTS, help="default 1")
        add("--commutative", action=BooleanOptionalAction, help="rearrangements win (default)")
        add("--calculate", metavar="SUM", help="print its value")
        add("--list", action="store_true", help="print every answer of this length")

    def request(self, options: Namespace) -> dict[str, object]:
        if options.calculate:
            return {"task": "calculate", "guess": options.calculate}
        own = {key: vars(options)[key] for key in ("length", "boards", "commutative")}
        return super().request(options) | own

    def interact(self, options: Namespace) -> bool:
        if not options.list:
            return not options.calculate and super().interact(options)
        words = equations.load(options.length or LENGTHS[0])[0]
        sys.stdout.writelines(f"{words[index]}\n" for index in range(len(words)))
        return True


COMMAND = NerdleCommand(SOLVER, example="48-32=16:bpbbggbb")
