"""`puzzle-mastermind wordle`"""

from argparse import ArgumentParser

from solvers.tiles.cli import TileCommand
from solvers.wordle import ANSWER_LISTS, SOLVER


class WordleCommand(TileCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--hard", action="store_true", help="suggest only what hard mode allows")
        add("--answers", choices=ANSWER_LISTS, help="which words can be the answer")


COMMAND = WordleCommand(SOLVER, example="salet:bybbg")
