"""What every solver must do, as a library and as a command."""

import json
import shlex
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
from solvers.cli import main
from solvers.games import GAMES, find, start
from support.samples import samples

pytestmark = pytest.mark.parametrize("game", [game.id for game in GAMES])

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=5,
)


def damaged(value, draw):
    """The value with one part of it replaced, or one character of a text changed."""
    if isinstance(value, dict | list) and value and draw(st.integers(0, 4)):
        copy = value.copy()
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        copy[key] = damaged(value[key], draw)
        return copy
    if isinstance(value, str) and value and draw(st.booleans()):
        place = draw(st.integers(0, len(value) - 1))
        return value[:place] + draw(st.text(max_size=2)) + value[place + 1 :]
    return draw(JUNK)


def test_the_last_streamed_answer_is_the_solution_and_is_plain_json(game):
    request = samples(game)[0]
    *_, last = solvers.stream(game, request)
    assert json.loads(json.dumps(last, allow_nan=False)) == last == solvers.solve(game, request)


def test_an_unknown_key_is_named(game):
    with pytest.raises(solvers.InputError) as refusal:
        solvers.solve(game, samples(game)[0] | {"colour": 1})
    assert refusal.value.field == "colour"


def test_top_is_taken_and_checked(game):
    assert solvers.solve(game, samples(game)[0] | {"top": 1})
    with pytest.raises(solvers.InputError, match="top: expected a whole number"):
        solvers.solve(game, samples(game)[0] | {"top": 20_001})


@settings(max_examples=250)
@given(data=st.data())
def test_a_damaged_request_gets_an_answer_or_a_one_line_error(game, data):
    request = damaged(data.draw(st.sampled_from(samples(game))), data.draw)
    try:
        # A request is read before the first pause, so the slow work after it can be skipped.
        outcome = next(iter(start(game, request)))
    except solvers.InputError as error:
        outcome = error
    if isinstance(outcome, solvers.InputError):
        assert len(str(outcome).splitlines()) == 1
    elif isinstance(outcome, dict):
        assert json.loads(json.dumps(outcome, allow_nan=False)) == outcome


def test_the_example_in_the_help_runs(game, capsys):
    example = import_module(f"{find(game).module}.cli").EXAMPLE
    with pytest.raises(SystemExit):
        main([game, "--help"])
    assert example in " ".join(capsys.readouterr().out.split())
    assert main([game, *shlex.split(example)]) == 0
    assert capsys.readouterr().out.strip()
    assert main([game, *shlex.split(example), "--json"]) == 0
    assert isinstance(json.loads(capsys.readouterr().out), dict)
