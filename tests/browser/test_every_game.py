"""What every solver's page must do."""

import pytest
from playwright.sync_api import expect

import solvers
from solvers.games import GAMES
from support.host import Host
from support.pages import accessibility_violations, fragment, settle, sideways_overflow
from support.samples import approximately, samples

pytestmark = pytest.mark.parametrize("game", [game.id for game in GAMES])


def test_embedded_it_answers_as_cpython_does(page, server, game):
    """This also shows that the trimmed libraries hold every module that the solver loads."""
    host = Host(page, server, game)
    for request in samples(game):
        reply = host.call(request)
        assert reply.get("result", reply) == approximately(solvers.solve(game, request)), request


def test_a_position_survives_undo_back_and_a_link(open_solver, game):
    page = open_solver(game)
    empty = page.locator("#advice").inner_text()
    page.get_by_role("button", name="Try an example").click()
    settle(page)
    link, advice = page.url, page.locator("#advice").inner_text()
    assert fragment(page).startswith("v=1&")
    assert advice != empty

    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.locator("#advice")).to_have_text(empty, use_inner_text=True)
    page.get_by_role("button", name="Redo", exact=True).click()
    expect(page.locator("#advice")).to_have_text(advice, use_inner_text=True)
    page.go_back()
    expect(page.locator("#advice")).to_have_text(empty, use_inner_text=True)

    page.goto("about:blank")
    page.goto(link)
    settle(page)
    expect(page.locator("#advice")).to_have_text(advice, use_inner_text=True)


def test_it_fits_a_phone_and_is_accessible(open_solver, game):
    page = open_solver(game)
    page.emulate_media(reduced_motion="reduce")
    assert accessibility_violations(page) == []
    assert sideways_overflow(page) == 0
    page.get_by_role("button", name="Try an example").click()
    settle(page)
    expect(page.locator("#announcer")).not_to_be_empty()
    assert sideways_overflow(page) == 0
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert accessibility_violations(page) == []
