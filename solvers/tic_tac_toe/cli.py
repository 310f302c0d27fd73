"""`puzzle-mastermind tic-tac-toe`"""

from argparse import ArgumentParser, Namespace

from solvers.cli.command import Command, View
from solvers.cli.table import table
from solvers.tic_tac_toe.opponent import STRENGTHS
from solvers.tic_tac_toe.schema import Advice, Facts, Reply


def _position(answer: Facts) -> str:
    rows = [" ".join(answer["board"][start : start + 3]) for start in (0, 3, 6)]
    return "\n".join([*rows, "", answer["reason"]])


def _advice(answer: Advice) -> str:
    rows = [
        [str(move["cell"]), move["label"], "*" if move["cell"] in answer["best"] else ""]
        for move in answer["moves"]
    ]
    moves = table(["Cell", answer["turn"], "Best"], rows)
    return f"{_position(answer)}\n\n{moves}" if rows else _position(answer)


class TicTacToeCommand(Command):
    example = "OX./.O./..."
    views = (View(Advice, _advice), View(Reply, _position))

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("board", nargs="*", metavar="BOARD", help="X, O and . row by row")
        add("--turn", metavar="X|O", help="who is next if the counts are equal")
        add("--play", choices=STRENGTHS, help="the move of an opponent this strong")
        add("--seed", type=int, metavar="N", help="varies the opponent's play")

    def request(self, options: Namespace) -> dict[str, object]:
        return {
            "board": "/".join(options.board),
            "turn": options.turn,
            "task": "play" if options.play else None,
            "strength": options.play,
            "seed": options.seed,
        }


COMMAND = TicTacToeCommand()
