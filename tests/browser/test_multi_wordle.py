from playwright.sync_api import expect

from support import plain_tiles
from support.pages import (
    accessibility_violations,
    button,
    fragment,
    settings,
    settle,
    sideways_overflow,
)
from support.tile_pages import advised_word

DIGITS = str.maketrans("byg", "012")


def test_a_four_board_game_with_only_the_colours_that_the_page_asks_for(open_solver):
    page = open_solver("multi-wordle", "answers=classic")
    secrets, played, entered = ["forge", "truly", "cabin", "woven"], [], 0
    while "All solved" not in page.locator("#advice").inner_text():
        played.append(advised_word(page))
        page.locator("#advice button.next").tap()
        settle(page)
        while button(page, "Not there").is_enabled():
            board = int(page.locator(".focus").get_attribute("aria-label").split()[1]) - 1
            page.keyboard.type(plain_tiles.reply(played[-1], secrets[board]).translate(DIGITS))
            entered += 1
            settle(page)
        assert len(played) <= 9
    assert set(secrets) <= set(played)
    assert entered < sum(played.index(secret) + 1 for secret in secrets)
    expect(page.locator(".glance.solved")).to_have_count(4)


def test_a_contradiction_is_fixed_and_a_guess_leaves_every_board(open_solver):
    page = open_solver("multi-wordle", "boards=2&guesses=title:bgbyb;byyyg,crown:;bbbbb")
    expect(page.locator("#details")).to_contain_text("No word fits board 2")
    assert advised_word(page)
    page.locator("#details .fix").first.tap()
    assert "title:bgbyb;yybyg" in fragment(page)
    page.get_by_role("button", name="Delete row 1").tap()
    assert fragment(page).endswith("guesses=crown:;bbbbb")


def test_the_launcher_opens_the_right_size_and_the_solver_plays_it(page, server):
    page.goto(server.url)
    page.get_by_role("searchbox").fill("duotri")
    page.keyboard.press("Enter")
    expect(page.locator(".glance")).to_have_count(32)
    assert sideways_overflow(page) == 0
    with settings(page):
        page.get_by_label("Boards", exact=True).and_(page.locator("select")).select_option("2")
    button(page, "Practice").tap()
    page.keyboard.type("trace\n")
    expect(page.locator(".focus .tile[data-color]")).to_have_count(5)
    button(page, "Let the solver play").tap()
    expect(page.locator("#advice")).to_contain_text("All 2 boards solved")
    assert accessibility_violations(page) == []
