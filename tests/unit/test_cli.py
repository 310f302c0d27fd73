import json
import subprocess
import sys
from pathlib import Path

import pytest

import solvers


def run(*arguments, given=""):
    command = [sys.executable, "-m", "solvers", *arguments]
    root = Path(__file__).parents[2]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", cwd=root)


def test_json_output_is_the_library_answer():
    printed = run("wordle", "salet:bybbg", "--hard", "croup:bbybb", "--json").stdout
    request = {"guesses": [["salet", "bybbg"], ["croup", "bbybb"]], "hard": True}
    assert json.loads(printed) == solvers.solve("wordle", request)


def test_solve_answers_line_by_line_and_goes_on_after_a_bad_one():
    lines = '\ufeff{"top": 0}\r\n\n{oops\n{"top": -1}\n{"answers": "classic", "top": 0}'
    result = run("solve", "wordle", given=lines)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [a.get("remaining") or a["field"] for a in answers] == [14_855, "request", "top", 2_315]
    assert result.returncode == 2
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == ["line 3", "line 4"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["wordle", "sal:bybbg"],
        ["wordle", "--top", "x"],
        ["chess"],
        ["solve", "chess"],
        ["serve", "--port", "70000"],
    ],
)
def test_bad_input_exits_2_with_one_line(arguments):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert len(result.stderr.splitlines()) == 1


def test_an_unknown_game_is_an_input_error():
    with pytest.raises(solvers.InputError) as refusal:
        solvers.stream("chess", {})
    assert refusal.value.field == "game"
