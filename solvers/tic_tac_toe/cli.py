"""`puzzle-mastermind tic-tac-toe`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from solvers.cli.table import table
from solvers.tic_tac_toe.opponent import STRENGTHS
from solvers.work import Answer

EXAMPLE = "OX./.O./..."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("board", nargs="*", metavar="BOARD", help="X, O and . row by row")
    parser.add_argument("--turn", metavar="X|O", help="who is next if the counts are equal")
    parser.add_argument("--play", choices=STRENGTHS, help="the move of an opponent this strong")
    parser.add_argument("--seed", type=int, metavar="N", help="varies the opponent's play")


def request(options: Namespace) -> dict[str, Any]:
    return {
        "board": "/".join(options.board),
        "turn": options.turn,
        "task": "play" if options.play else None,
        "strength": options.play,
        "seed": options.seed,
    }


def render(answer: Answer) -> str:
    lines = [" ".join(answer["board"][start : start + 3]) for start in (0, 3, 6)]
    lines += ["", answer["reason"]]
    if answer.get("moves"):
        rows = (
            [str(move["cell"]), move["label"], "*" * (move["cell"] in answer["best"])]
            for move in answer["moves"]
        )
        lines += ["", table(["Cell", answer["turn"], "Best"], rows)]
    return "\n".join(lines)
