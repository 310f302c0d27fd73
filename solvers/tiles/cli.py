"""The command line that all one-board games share."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from solvers.cli.table import table
from solvers.phrases import percent
from solvers.tiles.advice import STRATEGIES
from solvers.work import Answer


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "guesses",
        nargs="*",
        metavar="GUESS:COLOURS",
        help="g right place, y wrong place, b not there",
    )
    parser.add_argument("--strategy", choices=list(STRATEGIES), help="how to rank the guesses")
    parser.add_argument("--top", type=int, metavar="N", help="how many to list (default 10)")
    parser.add_argument(
        "--paste", metavar="TEXT", help="a shared result that colours the guesses; - reads stdin"
    )


def request(options: Namespace) -> dict[str, Any]:
    return {
        "guesses": options.guesses,
        "strategy": options.strategy,
        "top": options.top,
        "paste": sys.stdin.read() if options.paste == "-" else options.paste,
    }


def render(answer: Answer) -> str:
    lines = [f"Note: {warning['message']}" for warning in answer["warnings"]]
    lines.append(answer["reason"])
    for fix in answer.get("fixes", []):
        changes = [f"row {c['row'] + 1} as {c['colors']}" for c in [fix, *fix.get("also", [])]]
        lines.append(f"  With {' and '.join(changes)}, {fix['remaining']:,} would fit.")
    if answer["remaining"] > 1 and answer["suggestions"]:
        heads = ["Guess", "Turns", "Bits", "Left", "Worst", "Chance"]
        lines += ["", table(heads, map(_suggestion_cells, answer["suggestions"]))]
    if answer["remaining"] > 1 and answer["candidates"]:
        shown = [c for c in answer["candidates"] if c.get("mark") != "offensive"]
        listed = ", ".join(f"{c['answer'].upper()} {percent(c['probability'])}" for c in shown)
        more = answer["remaining"] - len(shown)
        lines += ["", f"Could be: {listed}" + f" and {more:,} more" * (more > 0)]
    return "\n".join(lines)


def _suggestion_cells(suggestion: dict[str, Any]) -> list[str]:
    turns = suggestion.get("expected_guesses")
    return [
        "/".join([suggestion["guess"], *suggestion.get("anagrams", [])]).upper(),
        f"{turns:.3f}" if turns else "",
        f"{suggestion['bits']:.2f}",
        f"{suggestion['expected_remaining']:.1f}",
        f"{suggestion['worst_case']:,}",
        f"{suggestion['probability']:.1%}" if suggestion["probability"] else "-",
    ]
