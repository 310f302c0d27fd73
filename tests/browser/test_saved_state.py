import json

import pytest
from playwright.sync_api import expect

from support.pages import fragment, settle

KEY = "puzzle-mastermind:wordle:position"
MINE = "v=1&guesses=crane:bybbg,sh:bbbbb"


def stored(page):
    return json.loads(page.evaluate("(key) => localStorage[key]", KEY))


def test_a_game_comes_back_and_a_link_does_not_destroy_it(page, server):
    address = f"{server.url}wordle/"
    page.goto(address)
    page.keyboard.type("crane01002sh")
    page.get_by_role("switch", name="High-contrast colours").check()
    assert stored(page) == {"version": 1, "value": MINE}

    page.goto("about:blank")
    page.goto(address)
    assert fragment(page) == MINE
    expect(page.get_by_role("switch", name="High-contrast colours")).to_be_checked()

    page.goto("about:blank")
    page.goto(f"{address}#v=1&guesses=salet:bbbyb")
    page.keyboard.type("dr")
    page.reload()
    assert fragment(page) == "v=1&guesses=salet:bbbyb,dr:bbbbb"
    assert stored(page)["value"] == MINE
    page.get_by_role("button", name="Back to mine").tap()
    assert fragment(page) == MINE
    settle(page)


def test_a_damaged_link_says_why_and_leaves_the_game_alone(page, server):
    page.goto(f"{server.url}wordle/#{MINE}")
    for damaged, cause in [
        ("v=1&guesses=crane:byb", "its “guesses” part is damaged"),
        ("guesses=%E0%A4%A", "part of it is garbled"),
        ("v=2&guesses=crane:bybbg", "it comes from a newer version"),
        ("<img src=x onerror=f()>", "its “<img src” part is damaged"),
        ("guesses=" + "crane:bbbbb," * 65, "more than 64 guesses"),
    ]:
        page.evaluate("(text) => { location.hash = text; }", damaged)
        expect(page.locator("#notices")).to_contain_text(cause)
    page.reload()
    expect(page.locator("#notices")).to_contain_text("This link can’t be opened")
    page.keyboard.type("o")
    assert fragment(page) == MINE.replace("sh:", "sho:")
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize(
    "trouble",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_the_position_lives_in_the_address(page, server, trouble):
    page.add_init_script(trouble)
    page.goto(f"{server.url}wordle/")
    page.keyboard.type("crane01002sh")
    expect(page.locator("#notices")).to_contain_text("storage is full or blocked")
    page.reload()
    assert fragment(page) == MINE
