"""Answers as text."""

from typing import Any

from solvers.cli.table import table
from solvers.phrases import percent
from solvers.tiles.review import SQUARES
from solvers.work import Answer

_GROUPS_SHOWN = 10


def render(answer: Answer) -> str:
    if "definition" in answer:
        return f"{answer['guess'].upper()}: {answer['definition'] or 'no definition is known'}"
    notes = [f"Note: {warning['message']}" for warning in answer["warnings"]]
    views = {"suggestions": _advice, "groups": _groups, "turns": _turns, "moves": _moves}
    view = next(view for key, view in views.items() if key in answer)
    return "\n".join([*notes, answer["reason"], *view(answer)])


def squares(row: dict[str, Any]) -> str:
    """A row as squares and as letters, for terminals that show no emoji."""
    colors = row["colors"]
    return f"{row['guess'].upper()} {''.join(SQUARES[color] for color in colors)} {colors}"


def _groups(answer: Answer) -> list[str]:
    rows = [
        [
            group["colors"],
            percent(group["probability"]),
            f"{group['size']:,}",
            " ".join(group["examples"][:3]).upper(),
        ]
        for group in answer["groups"][:_GROUPS_SHOWN]
    ]
    return ["", table(["Colours", "Chance", "Size", "Such as"], rows)]


def _turns(answer: Answer) -> list[str]:
    rows = [
        [
            f"{turn['guess'].upper()} {turn['colors']}",
            *(
                f"{turn[key]:,}" if turn[key] is not None else "-"
                for key in ("before", "after", "skill", "luck")
            ),
            turn["best"].upper(),
        ]
        for turn in answer["turns"]
    ]
    return ["", table(["Guess", "Before", "After", "Skill", "Luck", "Solver"], rows)]


def _moves(answer: Answer) -> list[str]:
    reasons = [""] * (len(answer["rows"]) - len(answer["moves"])) + [
        m["reason"] for m in answer["moves"]
    ]
    return [
        "",
        *(
            f"{squares(row)}  {why}".rstrip()
            for row, why in zip(answer["rows"], reasons, strict=True)
        ),
    ]


def _advice(answer: Answer) -> list[str]:
    lines = []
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
    return lines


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
