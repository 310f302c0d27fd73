"""`puzzle-mastermind solve GAME`: one JSON request a line in, one JSON answer a line out."""

import json
import sys

import solvers
from solvers.cli.reading import input_lines
from solvers.errors import InputError


def answer_all(game: str) -> int:
    """A bad request gets `{"error", "field"}` in its place, and the exit status becomes 2."""
    status = 0
    for number, line in enumerate(input_lines("request"), 1):
        if not line.strip():
            continue
        try:
            answer = solvers.solve(game, _parse(line))
        except InputError as error:
            answer = {"error": str(error), "field": error.field}
            print(f"puzzle-mastermind: line {number}: {error}", file=sys.stderr)
            status = 2
        print(json.dumps(answer), flush=True)
    return status


def _parse(line: str) -> dict[str, object]:
    try:
        request: dict[str, object] = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError("request", f"not valid JSON ({error})") from None
    return request
