"""`puzzle-mastermind connect-4`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from solvers.cli.table import table
from solvers.connect4.findings import DETAILS
from solvers.connect4.opponent import STRENGTHS
from solvers.connect4.record import COLORS
from solvers.work import Answer

EXAMPLE = "4453"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("moves", nargs="*", metavar="MOVES", help="the columns played, 1 to 7")
    parser.add_argument("--detail", choices=DETAILS, help="how much to prove; best is the quickest")
    parser.add_argument("--first", choices=COLORS, help="who started (default red)")
    tasks = parser.add_mutually_exclusive_group()
    for task, meaning in [
        ("line", "show best play to the end of the game"),
        ("review", "list the moves that changed the outcome"),
    ]:
        tasks.add_argument(f"--{task}", dest="task", action="store_const", const=task, help=meaning)
    tasks.add_argument("--play", choices=STRENGTHS, help="the move of an opponent this strong")
    parser.add_argument("--seed", type=int, metavar="N", help="varies the opponent's play")


def request(options: Namespace) -> dict[str, Any]:
    return {
        "moves": " ".join(options.moves),
        "detail": options.detail,
        "first": options.first,
        "task": "play" if options.play else options.task,
        "strength": options.play,
        "seed": options.seed,
    }


def render(answer: Answer) -> str:
    lines = [*(" ".join(row) for row in [*answer["board"], "1234567"]), "", answer["reason"]]
    lines += [f"  Move {e['number']}: {e['note']}" for e in answer.get("review", []) if e["note"]]
    if answer.get("columns"):
        rows = (
            [
                str(c["column"]),
                c["label"],
                str(c.get("score", "")),
                "*" * (c["column"] in answer["best"]),
            ]
            for c in answer["columns"]
        )
        lines += ["", table(["Column", answer["turn"].title(), "Score", "Best"], rows)]
    return "\n".join(lines)
