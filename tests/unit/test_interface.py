"""The library as a programmer meets it: its types, its help and its warnings."""

import doctest
import pydoc
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import solvers
from builder.interface import generated_files

ROOT = Path(__file__).parents[2]
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "solvers").rglob("*.py"))
    if ">>>" in path.read_text("utf-8")
]
PROGRAM = """
import solvers
from solvers import solve, stream

word: str = solve("wordle", {"guesses": []})["suggestions"][0]["guess"]
word = solve("wordle", {"guesses": [["salet", "bybbg"]], "hard": True})["candidates"][0]["answer"]
word = solve("wordle")["sugestions"][0]["guess"]  # wrong
number: int = solve("wordle", {"task": "review", "guesses": ["crane"]})["turns"][0]["after"]
solve("wordle", {"task": "define", "guess": "crane"})["suggestions"]  # wrong
number = solve("nerdle", {"boards": 2})["boards"][0]["remaining"]
solve("nerdle", {"length": 6})["boards"]  # wrong
edge: float = solve("blackjack", {})["house_edge_pct"]
solve("blackjack", {"hand": ["T", "2"], "dealer": "4"})["house_edge_pct"]  # wrong
for answer in stream("poker", {"players": ["AhKh"]}):
    word = answer["players"][0]["equity"]  # wrong
word = solvers.wordle.feedback("crane", "forge") + solvers.__version__

def ask(game: str, request: dict[str, object]) -> object:
    return solve(game, request)["anything"], solve(solvers.GAMES[0].id), solve("wordle", request)
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)


def test_the_overloads_and_the_reference_are_up_to_date():
    stale = [path for path, text in generated_files().items() if path.read_text("utf-8") != text]
    assert stale == [], "run `python3 build.py interface`"


def test_mypy_checks_the_keys_in_a_users_program(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    report = python("-m", "mypy", tmp_path / "program.py").stdout
    rejected = {int(line) for line in re.findall(r"program\.py:(\d+): error", report)}
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert rejected == {number for number, line in lines if "# wrong" in line}, report


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_the_examples_in_docstrings_give_what_they_show(name):
    result = doctest.testmod(import_module(name), optionflags=doctest.NORMALIZE_WHITESPACE)
    assert result.attempted
    assert not result.failed


def test_help_leads_to_the_whole_library():
    text = pydoc.plain(pydoc.render_doc(solvers))
    names = ["solve(", "stream(", "InputError", "<Game wordle>", solvers.__version__]
    functions = re.findall(r"`solvers\.(\w+)\.(\w+)`", text)
    assert [name for name in names if name not in text] == []
    assert len(functions) == 3
    assert all(">>>" in getattr(getattr(solvers, game), name).__doc__ for game, name in functions)


def test_a_game_is_loaded_only_when_it_is_used():
    code = (
        "import solvers, sys; solvers.solve('tic-tac-toe'); solvers.GAMES[0].title;"
        "print(*sys.modules)"
    )
    loaded = set(python("-c", code).stdout.split())
    assert loaded & {game.module for game in solvers.GAMES} == {"solvers.tic_tac_toe"}
    assert loaded.isdisjoint({"numpy", "charset_normalizer"})


@pytest.mark.parametrize(
    ("game", "request_", "idle"),
    [
        ("nerdle", {"length": 5, "boards": 2}, {"hints": 2, "strategy": "minimax"}),
        ("nerdle", {"length": 5}, {"limit": 3, "sequence": True, "hints": 2}),
        ("nerdle", {"task": "Calculate", "guess": "2*3"}, {"length": 6}),
        ("wordle", {"task": "practice", "puzzle": "r7"}, {"answer": "forge", "strategy": "staged"}),
        ("multi-wordle", {"top": 0}, {"puzzle": "r7"}),
        ("spelling-bee", {"task": "define", "words": "call"}, {"letters": "lacfiny"}),
        ("globle", {"complete": "fr"}, {"labels": True}),
        ("connect-4", {"moves": "4"}, {"strength": "easy"}),
        ("tic-tac-toe", {}, {"seed": 4}),
        ("blackjack", {"hand": "T 2", "dealer": "4"}, {"drill": "soft"}),
        ("poker", {"task": "read", "players": ["AhKh"]}, {"seed": 4}),
    ],
)
def test_a_valid_key_without_effect_adds_only_a_warning(game, request_, idle):
    plain, warned = solvers.solve(game, request_), solvers.solve(game, request_ | idle)
    assert not plain.pop("warnings", None)
    assert {note["field"]: note["message"] for note in warned.pop("warnings")} == {
        key: f"“{key}” has no effect on this request." for key in idle
    }
    assert warned == plain


@pytest.mark.parametrize(
    ("request_", "field"),
    [({"boards": 2, "strategy": "junk"}, "strategy"), ({"limit": "junk"}, "limit")],
)
def test_nerdle_refuses_junk_meant_for_another_number_of_boards(request_, field):
    with pytest.raises(solvers.InputError, match=f"{field}: expected"):
        solvers.stream("nerdle", request_)
