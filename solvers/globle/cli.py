"""`puzzle-mastermind globle`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from solvers.cli.table import table
from solvers.globle.readings import show_distance
from solvers.phrases import percent
from solvers.request import DEFAULT_TOP
from solvers.work import Answer

EXAMPLE = "france:4650 india:cooler"

_WORDS: dict[str, dict[str, Any]] = {
    "adjacent": {"adjacent": True},
    "correct": {"correct": True},
    "far": {"closer": False},
    "warmer": {"closer": False, "trend": "warmer"},
    "cooler": {"closer": False, "trend": "cooler"},
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "clues",
        nargs="*",
        metavar="COUNTRY:REPLY",
        help="a reply is a distance, adjacent or correct; for a guess that is no closer, "
        "warmer, cooler or far; in Worldle, DISTANCE:DIRECTION",
    )
    parser.add_argument("--worldle", action="store_true", help="solve Worldle instead")
    parser.add_argument("--labels", action="store_true", help="every guess shows its distance")
    parser.add_argument("--miles", action="store_true", help="distances are in miles")
    parser.add_argument("--practice", type=int, metavar="N", help="reply as practice game N would")
    parser.add_argument("--hint", action="store_true", help="give advice in a practice game")
    parser.add_argument("--top", type=int, default=DEFAULT_TOP, help="how many countries to list")


def request(options: Namespace) -> dict[str, Any]:
    unit = "miles" if options.miles else "km"
    return {
        "clues": [_clue(text, unit) for text in options.clues],
        "game": "worldle" if options.worldle else "globle",
        "labels": options.labels,
        "unit": unit,
        "practice": options.practice,
        "hint": options.hint,
        "top": options.top,
    }


def _clue(text: str, unit: str) -> dict[str, Any]:
    country, *replies = text.split(":")
    clue: dict[str, Any] = {"country": country}
    for reply in filter(None, (reply.strip().lower() for reply in replies)):
        is_direction = unit in clue or not reply.strip("northsuaew-")
        clue |= _WORDS.get(reply) or {"direction" if is_direction else unit: reply}
    if unit in clue:
        clue.pop("closer", None)
    return clue


def render(answer: Answer) -> str:
    clues = "\n".join(f"{clue['country']}: {clue['text']}" for clue in answer["clues"])
    if answer["solved"] or "secret" in answer:
        return f"{clues}\n\n{answer['reason']}".strip()
    candidates = table(
        ["answer", "chance", *(f"to {clue['iso3']}" for clue in answer["clues"])],
        [
            [row["answer"], percent(row["probability"])]
            + [show_distance(km, answer["unit"]) for km in row["km"]]
            for row in answer["candidates"]
        ],
    )
    suggestions = table(
        ["guess", "guesses to go"],
        [[row["guess"], f"{row['expected_guesses']:.2f}"] for row in answer["suggestions"]],
    )
    parts = [answer["reason"], answer["warning"], clues and candidates, suggestions]
    return "\n\n".join(filter(None, parts))
