"""A program written against a release keeps working. Answers may gain keys, and lose none."""

import json
from importlib import import_module

import pytest

from released.cases import answer_to, output_of, recorded
from support.samples import approximately

EXPORTED = {
    "solvers": ["InputError", "solve", "stream"],
    "solvers.wordle": ["ANSWER_LISTS", "steps", "word_list", "wordle_rules"],
    **{
        f"solvers.{game}": ["steps"]
        for game in ("nerdle", "spelling_bee", "globle", "blackjack", "poker")
    },
}


def cut_to(old, new):
    """The new value without the keys that the old one lacks."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], item) for key, item in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


@pytest.mark.parametrize("case", recorded("requests"), ids=lambda case: case["game"])
def test_a_released_request_gets_the_same_answer(case):
    expected = {key: case[key] for key in ("answer", "refused") if key in case}
    outcome = answer_to(case)
    assert outcome.keys() == expected.keys(), case["request"]
    assert cut_to(expected, outcome) == approximately(expected), case["request"]


@pytest.mark.parametrize("case", recorded("commands"), ids=lambda case: case["command"])
def test_a_released_command_prints_the_same(case):
    outcome = output_of(case)
    assert outcome["status"] == case["status"]
    if case["printed"].startswith("{"):
        old, new = (list(map(json.loads, run["printed"].splitlines())) for run in (case, outcome))
        assert cut_to(old, new) == approximately(old)
    else:
        assert outcome["printed"] == case["printed"]


@pytest.mark.parametrize("package", EXPORTED)
def test_released_names_are_still_exported(package):
    module = import_module(package)
    assert set(EXPORTED[package]) <= set(module.__all__)
    assert all(hasattr(module, name) for name in EXPORTED[package])


def test_a_game_package_still_takes_a_request_by_itself():
    from solvers import wordle

    *_, answer = wordle.steps({"answers": wordle.ANSWER_LISTS[1], "top": 0})
    assert answer["remaining"] == wordle.word_list().classic.sum() == 2_315
    assert wordle.wordle_rules("classic", hard=True).hard
