"""What every solver must do, as a library and as a command."""

import json
import shlex
from collections import Counter
from importlib import import_module
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typeguard import CollectionCheckStrategy, check_type

import solvers
from solvers.cli import main
from solvers.games import GAMES, find, start
from solvers.work import Progress
from support.samples import samples

pytestmark = pytest.mark.parametrize("game", [game.id for game in GAMES])

SOLVED_PER_SAMPLE = 2
MOST_STEPS = 400
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=5,
)


def damaged(value, draw):
    """The value with one part of it replaced or dropped. Half of the slips are plausible ones."""
    if isinstance(value, dict | list) and value and draw(st.integers(0, 9)):
        copy = value.copy()
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        copy[key] = damaged(value[key], draw)
        if not draw(st.integers(0, 5)):
            del copy[key]
        return copy
    if isinstance(value, str) and value and draw(st.integers(0, 3)):
        place = draw(st.integers(0, len(value) - 1))
        slip = draw(st.sampled_from(value) | st.text(max_size=2))
        return value[:place] + slip + value[place + 1 :]
    if type(value) is int and draw(st.booleans()):
        return value + draw(st.integers(-2, 2))
    return draw(JUNK)


def check_answer(game, request, answer):
    """It is plain JSON, with just the keys and types that its task declares."""
    assert json.loads(json.dumps(answer, allow_nan=False)) == answer
    declared = find(game).solver.task_for(request).answer
    check_type(answer, declared, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)


def one_sample_a_task(game):
    return {find(game).solver.task_for(request): request for request in samples(game)}


def test_the_samples_reach_every_task_and_key(game):
    solver = find(game).solver
    assert set(one_sample_a_task(game)) == set(solver.tasks)
    assert {key for request in samples(game) for key in request} | {"task", "top"} == set(
        solver.keys
    )


def test_every_streamed_answer_has_its_declared_type(game):
    for request in one_sample_a_task(game).values():
        streamed = list(solvers.stream(game, request))
        for answer in streamed:
            check_answer(game, request, answer)
        # A reader may keep each answer, so a later one must not be an earlier one, altered.
        assert len(set(map(id, streamed))) == len(streamed) > 0


def test_junk_under_any_key_is_refused_at_the_call(game):
    """Whether or not the task reads that key, and before anything is iterated."""
    for request in one_sample_a_task(game).values():
        for key in [*find(game).solver.keys, "colour"]:
            with pytest.raises(solvers.InputError) as refusal:
                solvers.stream(game, request | {key: {"junk": []}})
            assert refusal.value.field == key, request


def test_a_task_may_be_named_in_any_letter_case(game):
    solver = find(game).solver
    for task, request in one_sample_a_task(game).items():
        assert solver.task_for(request | {"task": f" {task.name.title()}"}) is task


def test_top_is_taken_and_checked(game):
    request = samples(game)[0]
    answer = solvers.solve(game, request | {"top": 1})
    assert not answer.get("warnings")
    assert len(answer.get("suggestions", [])) <= 1
    with pytest.raises(solvers.InputError, match="top: expected a whole number"):
        solvers.stream(game, request | {"top": 20_001})


def test_a_damaged_request_is_refused_in_one_line_or_solved(game):
    requests, solved, refusals = samples(game), Counter(), []
    seen = list(requests)

    @settings(max_examples=250)
    @given(data=st.data())
    def attempt(data):
        number = data.draw(st.integers(0, len(requests) - 1))
        request = damaged(requests[number], data.draw)
        try:
            steps = start(game, request)
        except solvers.InputError as error:
            refusals.append(str(error))
            return
        given = {key: value for key, value in (request or {}).items() if value not in (None, [])}
        if solved[number] == SOLVED_PER_SAMPLE or given in seen:
            return
        seen.append(given)
        taken = list(islice(steps, MOST_STEPS))
        answers = [step for step in taken if not isinstance(step, Progress)]
        if len(taken) < MOST_STEPS:
            assert answers
        solved[number] += bool(answers)
        for answer in answers[-1:]:
            check_answer(game, given, answer)

    attempt()
    assert {len(refusal.splitlines()) for refusal in refusals} == {1}
    assert solved.total() >= len(requests)


def test_the_example_in_the_help_runs(game, capsys):
    example = import_module(f"{find(game).module}.cli").COMMAND.example
    with pytest.raises(SystemExit):
        main([game, "--help"])
    assert example in " ".join(capsys.readouterr().out.split())
    assert main([game, *shlex.split(example)]) == 0
    printed = capsys.readouterr().out
    assert main([game, *shlex.split(example), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["reason"] in printed
    assert "Note:" not in printed
