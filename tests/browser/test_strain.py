"""Every page under hurried players, damaged links and damaged storage."""

import json
import random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from solvers.games import GAMES
from support.monkey import edit_at_random
from support.pages import button, fragment, settle
from support.samples import released_links

pytestmark = pytest.mark.parametrize("game", [game.id for game in GAMES])

MARKUP = quote("<img id=injected src=x onerror=alert(1)>")
JUNK = [
    MARKUP,
    "",
    "%",
    "%00",
    "&",
    "=",
    ":",
    ",",
    ";",
    "-1",
    "1e99",
    "9" * 30,
    "__proto__",
    "%F0%9F%9F%A9",
]
FOLLOW = """(link) => {
  history.replaceState({own: true}, "", `#${link}`);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


@pytest.fixture(autouse=True)
def without_animation(page):
    page.emulate_media(reduced_motion="reduce")


def damaged(link, chance):
    if chance.random() < 0.4:
        pairs = link.split("&")
        place = chance.randrange(1, len(pairs))
        pairs[place] = f"{pairs[place].split('=')[0]}={chance.choice(JUNK)}"
        return "&".join(pairs)
    place = chance.randrange(4, len(link))
    return link[:place] + chance.choice([*JUNK, *link]) + link[place + chance.randrange(3) :]


def test_released_links_open_whole_and_damaged_ones_do_no_harm(open_solver, game):
    page, links = open_solver(game), released_links(game)
    for link in links:
        page.evaluate(FOLLOW, link)
        settle(page)
        assert fragment(page) == link
        expect(page.get_by_role("alert")).to_have_count(0)
        expect(page.locator("#notices")).to_be_empty()

    chance = random.Random(game)
    for _ in range(40):
        link = damaged(chance.choice(links), chance)
        page.evaluate(FOLLOW, link)
        expect(page.locator("#advice [inert]")).to_have_count(0)
        expect(page.locator("#advice")).not_to_be_empty()
        assert "hit an error" not in page.locator("main").inner_text(), link
        assert page.locator("#injected").count() == 0, link


def test_two_hundred_rapid_edits_end_with_the_right_answer(open_solver, game):
    page = open_solver(game)
    button(page, "Try an example").tap()
    settle(page)
    advice = page.locator("#advice").inner_text()
    edit_at_random(page, 200, pause_ms=5)
    expect(page.locator("#advice")).to_have_text(advice, use_inner_text=True)

    # Whatever that left in storage is now damaged, in a different way for each key.
    wrecks = [json.dumps({"version": 1, "value": value}) for value in (MARKUP, [[1]], {"a": None})]
    for number, key in enumerate(page.evaluate("Object.keys(localStorage)")):
        page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, wrecks[number % 3]])
    page.goto("about:blank")
    open_solver(game)
    expect(page.locator("#notices")).to_contain_text("could not be read")
    button(page, "Try an example").tap()
    settle(page)
    expect(page.get_by_role("alert")).to_have_count(0)
