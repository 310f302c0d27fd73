"""The command line that the tile games share."""

import random
from argparse import ArgumentParser, Namespace

from solvers.cli.command import Command
from solvers.cli.reading import read_text
from solvers.tasks import Solver
from solvers.tiles.cli.prompt import converse
from solvers.tiles.cli.views import VIEWS
from solvers.tiles.input.questions import STRATEGIES

# Each option that chooses a task, and the options whose values go into the request as they are.
_TASKS = {
    "score": "score",
    "define": "define",
    "review": "review",
    "hint": "hint",
    "watch": "play",
    "play": "practice",
}
_PASSED = (
    "guesses",
    "top",
    "strategy",
    "answer",
    "answers",
    "hard",
    "limit",
    "sequence",
    "vocabulary",
)


class TileCommand(Command):
    views = VIEWS

    def __init__(self, solver: Solver, example: str) -> None:
        self.solver = solver
        self.example = example

    def add_arguments(self, parser: ArgumentParser) -> None:
        """The options for the keys and tasks that this game has."""
        add, keys = parser.add_argument, self.solver.keys
        colors = "g right place, y wrong place, b not there"
        if "boards" in keys:
            colors += "; commas part the boards, and one left empty is skipped"
        add("guesses", nargs="*", metavar="GUESS:COLOURS", help=colors)
        add("--top", type=int, metavar="N", help="how many to list (default 10)")
        add("--puzzle", metavar="CODE", help="the hidden answer’s code, such as r2026")
        mode = parser.add_mutually_exclusive_group().add_argument
        mode("--watch", action="store_true", help="watch the solver play")
        mode("--assist", action="store_true", help="get advice at a prompt, turn by turn")
        mode("--play", action="store_true", help="play a practice game at a prompt")
        mode("--review", action="store_true", help="judge a game; colours may be left out")
        mode("--hint", type=int, metavar="N", help="give only the first N of four hints")
        add("--answer", help="the hidden answer; to --review several boards, theirs with commas")
        add("--paste", metavar="TEXT", help="a shared result to colour the guesses; - is stdin")
        if "score" in self.solver.names:
            mode("--score", metavar="GUESS", help="judge this guess against the best")
            mode("--define", metavar="GUESS", help="say what it means")
            add("--strategy", choices=STRATEGIES, help="how to rank the guesses")
        if "boards" in keys:
            add("--sequence", action="store_true", help="only the first open board shows colours")
            add("--limit", type=int, metavar="N", help="guesses allowed (default: boards + 5)")

    def request(self, options: Namespace) -> dict[str, object]:
        given = vars(options)
        needs_puzzle = (options.watch or options.play) and not given.get("answer")
        request = {
            **{key: given.get(key) for key in _PASSED},
            "task": next((task for option, task in _TASKS.items() if given.get(option)), None),
            "guess": given.get("score") or given.get("define"),
            "hints": options.hint,
            "puzzle": options.puzzle or (f"r{random.randrange(10**9)}" if needs_puzzle else None),
            "paste": read_text("paste", "-") if given.get("paste") == "-" else given.get("paste"),
        }
        return {key: value for key, value in request.items() if value is not None}

    def interact(self, options: Namespace) -> bool:
        if options.assist or options.play:
            converse(self.solver, self.request(options))
        return bool(options.assist or options.play)
