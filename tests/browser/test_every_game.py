"""What every solver's page must do. The tests of one game share a page that is already started."""

import json
import random

import pytest
from playwright.sync_api import expect

import solvers
from solvers.games import GAMES
from support.host import Host
from support.links import MARKUP, damaged, follow
from support.monkey import edit_at_random
from support.pages import (
    accessibility_violations,
    button,
    fragment,
    settle,
    sideways_overflow,
    wait_for_element,
)
from support.samples import approximately, released_links, samples
from support.server import SiteServer
from support.tabs import phone_context, watch_for_problems


@pytest.fixture(scope="module", params=[game.id for game in GAMES])
def game(request):
    return request.param


@pytest.fixture(scope="module")
def started(browser, game):
    with SiteServer() as server, phone_context(browser, reduced_motion="reduce") as context:
        tab = context.new_page()
        problems = watch_for_problems(tab, server)
        tab.goto(f"{server.url}{game}/")
        yield tab, problems


@pytest.fixture
def solver(started):
    """The shared page, at the empty position."""
    tab, problems = started
    settle(tab)
    follow(tab, "")
    settle(tab)
    yield tab
    found, problems[:] = list(problems), []
    assert found == []


def open_example(page):
    button(page, "Try an example").tap()
    settle(page)
    return page.locator("#advice").inner_text()


def test_embedded_it_answers_as_cpython_does(page, server, game):
    """This also shows that the trimmed libraries hold every module that the solver loads."""
    host = Host(page, server, game)
    for request in samples(game):
        reply = host.call(request)
        assert reply.get("result", reply) == approximately(solvers.solve(game, request)), request


def test_it_fits_a_phone_and_is_accessible(solver):
    assert accessibility_violations(solver) == []
    assert sideways_overflow(solver) == 0
    open_example(solver)
    expect(solver.locator("#announcer")).not_to_be_empty()
    assert sideways_overflow(solver) == 0
    for scheme in ("dark", "light"):
        solver.emulate_media(color_scheme=scheme)
        assert accessibility_violations(solver) == []


def test_undo_and_redo_bring_back_the_advice(solver):
    advice = solver.locator("#advice")
    empty, example = advice.inner_text(), open_example(solver)
    assert fragment(solver).startswith("v=1&")
    assert example != empty

    button(solver, "Undo").click()
    expect(advice).to_have_text(empty, use_inner_text=True)
    button(solver, "Redo").click()
    expect(advice).to_have_text(example, use_inner_text=True)


def test_released_links_open_whole_and_damaged_ones_do_no_harm(solver, game):
    links = released_links(game)
    for link in links:
        follow(solver, link)
        settle(solver)
        assert fragment(solver).removesuffix("&v=1") == link
        expect(solver.get_by_role("alert")).to_have_count(0)
        expect(solver.locator("#notices")).to_be_empty()

    chance = random.Random(game)
    for _ in range(40):
        link = damaged(chance.choice(links), chance)
        follow(solver, link)
        wait_for_element(solver, "#advice:not(:has([inert]))")
        advice, text, is_injected = solver.evaluate(
            """["#advice", "main"].map((part) => document.querySelector(part).innerText)
                 .concat(document.getElementById("injected") !== null)"""
        )
        assert (bool(advice), "hit an error" in text, is_injected) == (True, False, False), link


def test_rapid_edits_end_with_the_right_answer_which_a_link_restores(solver):
    example = open_example(solver)
    link = solver.url
    edit_at_random(solver, 200, pause_ms=5, unseen=160)
    expect(solver.locator("#advice")).to_have_text(example, use_inner_text=True)

    # Whatever that left in storage is now damaged, in a different way for each key.
    wrecks = [json.dumps({"version": 1, "value": value}) for value in (MARKUP, [[1]], {"a": None})]
    for number, key in enumerate(solver.evaluate("Object.keys(localStorage)")):
        solver.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, wrecks[number % 3]])
    solver.goto("about:blank")
    solver.goto(link)
    settle(solver)
    expect(solver.locator("#notices")).to_contain_text("could not be read")
    expect(solver.locator("#advice")).to_have_text(example, use_inner_text=True)
    expect(solver.get_by_role("alert")).to_have_count(0)
    for dismiss in reversed(solver.locator("#notices").get_by_label("Close this message").all()):
        dismiss.click()
