"""The command line that all one-board games share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from solvers.cli.reading import read_text
from solvers.tiles.advice import STRATEGIES
from solvers.tiles.cli import loops
from solvers.tiles.cli.render import render

__all__ = ["add_arguments", "interact", "render", "request"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "guesses",
        nargs="*",
        metavar="GUESS:COLOURS",
        help="g right place, y wrong place, b not there",
    )
    add("--strategy", choices=STRATEGIES, help="how to rank the guesses")
    add("--top", type=int, metavar="N", help="how many to list (default 10)")
    add("--paste", metavar="TEXT", help="a shared result that colours the guesses; - reads stdin")
    add("--answer", help="the hidden answer, for --review, --play and --watch")
    add("--puzzle", metavar="CODE", help="or a puzzle's code, such as r2026")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--score", metavar="GUESS", help="judge this guess against the best")
    mode("--define", metavar="GUESS", help="say what it means")
    mode("--review", action="store_true", help="judge a finished game; colours may be left out")
    mode("--watch", action="store_true", help="watch the solver play")
    mode("--assist", action="store_true", help="get advice at a prompt, turn by turn")
    mode("--play", action="store_true", help="play against a hidden answer at a prompt")


def request(options: Namespace) -> dict[str, Any]:
    tasks = {
        "score": options.score,
        "define": options.define,
        "review": options.review,
        "play": options.watch,
        "practice": options.play,
    }
    needs_puzzle = (options.watch or options.play) and not options.answer
    return {
        "task": next((task for task, chosen in tasks.items() if chosen), None),
        "guesses": options.guesses,
        "guess": options.score or options.define,
        "answer": options.answer,
        "puzzle": options.puzzle or (loops.random_puzzle() if needs_puzzle else None),
        "strategy": options.strategy,
        "top": options.top,
        "paste": read_text("paste", "-") if options.paste == "-" else options.paste,
    }


def interact(game: str, options: Namespace, read: Callable[[Namespace], dict[str, Any]]) -> bool:
    """Run a game at the prompt, if the options ask for one. `read` makes the game's request."""
    if options.assist or options.play:
        (loops.assist if options.assist else loops.play)(game, read(options))
    return bool(options.assist or options.play)
