import re

from playwright.sync_api import expect

import solvers
from support.pages import fragment, paste, settings, settle, sideways_overflow
from support.tile_pages import advised_word, colour_row, follow_advice


def best(*guesses, **request):
    return solvers.solve("wordle", {"guesses": guesses, "vocabulary": "familiar"} | request)[
        "suggestions"
    ][0]["guess"]


def test_a_whole_game_by_touch(open_solver, server):
    page = open_solver("wordle")
    for letter in "crane":
        page.locator(".keyboard").get_by_role("button", name=letter, exact=True).tap()
    board_top = page.locator("#board").bounding_box()["y"]
    colour_row(page, 1, "bbgyb")
    settle(page)
    assert page.locator("#board").bounding_box()["y"] == board_top
    expect(page.locator("#timing")).to_contain_text(re.compile(r"Answered in [\d.]+ m?s"))
    expect(page.locator(".candidates")).to_contain_text("%")

    turns = follow_advice(page, "snafu", first_row=2)
    expect(page.locator("#advice")).to_contain_text(f"Solved in {turns} guesses")
    assert sideways_overflow(page) == 0
    assert sum("words" in path for path in server.fetched()) == 1


def test_editing_by_keyboard(open_solver):
    page = open_solver("wordle")
    page.keyboard.type("CRAMp")
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("ne01002\nshout001\n")
    assert fragment(page) == "v=1&guesses=crane:bybbg,shout:bbybb"
    settle(page)
    assert advised_word(page) == best("crane:bybbg", "shout:bbybb")

    page.get_by_role("button", name="Retype row 1").press("Enter")
    page.keyboard.type("brine")
    assert fragment(page) == "v=1&guesses=brine:bybbg,shout:bbybb"
    page.get_by_role("button", name="Delete row 1").press("Enter")
    assert fragment(page) == "v=1&guesses=shout:bbybb"
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    assert fragment(page) == "v=1&guesses=crane:bybbg,shout:bbybb"

    with settings(page):
        page.get_by_role("switch", name="Hard mode").press("Space")
    expect(page.locator(".warning")).to_have_text("Hard mode needs E in place 5 of SHOUT.")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy link").press("Enter")
    expect(page.locator("#toast")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    page.get_by_role("button", name="New", exact=True).press("Enter")
    assert fragment(page) == "v=1&hard=1"


def test_pasting_fixing_and_long_lists(open_solver):
    page = open_solver("wordle")
    paste(page, "Wordle 1,234 X/6*\n\n⬜🟦🟦🟦🟧")
    with settings(page):
        expect(page.get_by_role("switch", name="Hard mode")).to_be_checked()
    page.keyboard.type("title")
    expect(page.locator("#advice")).to_contain_text("No word fits")
    page.locator("#advice .fix").tap()
    assert fragment(page) == "v=1&guesses=title:yybyg&hard=1"
    expect(page.locator(".candidates")).to_contain_text("elite")

    markup = "<img src=x onerror=alert(1)>"
    paste(page, markup)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        "“<” in “<img” is not a letter"
    )
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(markup)
    page.get_by_role("dialog").get_by_role("textbox").fill("ELITE CCCCC")
    page.get_by_role("button", name="Put it on the board").tap()
    expect(page.locator("#advice")).to_contain_text("Solved in 2 guesses")

    page.get_by_role("button", name="New", exact=True).tap()
    page.get_by_role("button", name="Show 200 more").tap()
    expect(page.locator(".candidate")).to_have_count(248)


def test_a_newer_request_replaces_an_older_one_and_work_can_be_stopped(open_solver):
    page = open_solver("wordle", "answers=any&strategy=entropy&guesses=crane:bybbg")
    with settings(page):
        page.get_by_label("Strategy").select_option("staged")
    page.get_by_role("button", name="Delete row 1").tap()
    page.get_by_role("button", name="Stop").tap()
    expect(page.locator("#status")).to_contain_text("Stopped")
    page.get_by_role("button", name="Run again").tap()
    expect(page.locator("#status progress")).to_be_visible()

    page.evaluate(
        """() => {
          window.drawn = [];
          const reason = () => document.querySelector(".answer:not([inert]) .reason")?.textContent;
          const changes = {subtree: true, childList: true, characterData: true, attributes: true};
          const note = () => drawn.push([location.hash.slice(1), reason() ?? null]);
          new MutationObserver(note).observe(document.body, changes);
        }"""
    )
    # Each of these edits overtakes the work on the one before.
    page.keyboard.type("salet" + "22222" * 3 + "12121" + "01002")
    settle(page)
    drawn, last = page.evaluate("drawn"), fragment(page)
    request = {
        "guesses": ["salet:bybbg"],
        "answers": "any",
        "strategy": "staged",
        "vocabulary": "familiar",
    }
    reasons = [answer["reason"] for answer in solvers.stream("wordle", request)]
    assert [last, None] in drawn
    assert drawn[-1] == [last, reasons[-1]]
    assert {reason for link, reason in drawn if link == last} <= {None, *reasons}
