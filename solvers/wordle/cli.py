"""`puzzle-mastermind wordle`"""

from argparse import ArgumentParser, Namespace

from solvers.cli.reading import read_text
from solvers.tiles.cli import TileCommand
from solvers.wordle import ANSWER_LISTS, SOLVER
from solvers.wordle.rules import VOCABULARIES


def add_word_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--answers", choices=ANSWER_LISTS, help="which words can be the answer")
    add("--vocabulary", choices=VOCABULARIES, help="which words may be suggested (default all)")


class WordleCommand(TileCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--hard", action="store_true", help="suggest only what hard mode allows")
        add_word_options(parser)
        add("--past", metavar="FILE", help="an archive of earlier answers; - is stdin")

    def request(self, options: Namespace) -> dict[str, object]:
        past = {"past": read_text("past", options.past)} if options.past else {}
        return super().request(options) | past


COMMAND = WordleCommand(SOLVER, example="salet:bybbg")
