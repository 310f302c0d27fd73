"""Runs the tests in tests/node, which need no browser."""

import json
import subprocess

import pytest

import solvers
from builder import ROOT

FOLDER = ROOT / "tests" / "node"


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.test.mjs")), ids=lambda file: file.name)
def test_under_node(node_program, file):
    subprocess.run([node_program, "--test", "--test-reporter=spec", file], check=True)


def is_taken(symbol, length):
    """Whether Python takes some guess of this length that holds the symbol."""
    for start in (f"1{symbol}1=", f"1{symbol}=", "(1)=", "1="):
        request = {"length": length, "task": "read", "guesses": [start.ljust(length, "1")]}
        try:
            if symbol in solvers.solve("nerdle", request)["rows"][0]["guess"]:
                return True
        except solvers.InputError:
            continue
    return False


def test_every_key_that_nerdle_takes_enters_a_symbol_that_python_takes(node_program):
    printed = subprocess.check_output([node_program, FOLDER / "nerdle-keys.mjs"])
    entered = {int(length): keys for length, keys in json.loads(printed).items()}
    assert sorted(entered) == [5, 6, 7, 8, 10]
    for length, keys in entered.items():
        taken = {symbol for symbol in {*keys.values(), *"()²³"} if is_taken(symbol, length)}
        assert set(keys.values()) == taken
        assert (keys["X"], keys["÷"], keys["−"]) == ("*", "/", "-")
    assert (entered[10]["s"], entered[10]["c"]) == ("²", "³")
    assert "s" not in entered[8]
