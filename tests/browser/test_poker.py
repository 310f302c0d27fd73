import re

from playwright.sync_api import expect

import solvers
from support.first_screen import FIRST_SCREEN, first_screen_faults
from support.pages import (
    accessibility_violations,
    button,
    fragment,
    paste,
    settle,
    sideways_overflow,
)
from support.small_phone import (
    assert_fits_and_holds_still,
    assert_takes_large_text,
    keyboard_up,
    scroll_to_the_end,
)


def choose(page, place):
    page.locator(".place", has_text=place).tap()


def expect_equity(page, *players, **request):
    equity = solvers.solve("poker", {"players": players, **request})["players"][0]["equity"]
    expect(page.locator("#advice .headline")).to_contain_text(f"{equity:.2%}")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_hand_is_followed_to_the_river_by_tapping(open_solver):
    page = open_solver("poker")
    deck_top = page.locator(".picker").bounding_box()["y"]
    for card in ("ace of hearts", "queen of clubs"):
        button(page, card).tap()
    button(page, "Undo").tap()
    button(page, "king of hearts").tap()
    expect(page.locator("#advice")).to_contain_text("67.04%")
    assert page.locator(".picker").bounding_box()["y"] == deck_top
    expect(button(page, "ace of hearts")).to_be_disabled()

    for card in ("2 of hearts", "7 of hearts", "9 of clubs"):
        button(page, card).tap()
    expect(page.locator("#advice")).to_contain_text("the nut flush draw and two overcards")
    expect(page.locator(".outs .playing-card")).to_have_count(15)
    expect(page.locator(".next-cards td[title]")).to_have_count(47)

    choose(page, "Player 2")
    for card in ("9 of spades", "9 of diamonds", "4 of spades"):
        button(page, card).tap()
    button(page, "Pot odds").tap()
    page.keyboard.type("15\t")
    with keyboard_up(page, page.get_by_label("Bet to call")):
        page.keyboard.type("50\n")
        problem = page.locator("#details .problem")
        expect(problem).to_contain_text("The pot includes the bet")
        expect(problem).to_be_in_viewport(ratio=0.99)
        page.get_by_label("Pot, with the bet").fill("150")
        expect(page.locator(".call")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#advice .headline")).to_have_text("15.91% Fold")
    expect(page.locator(".call")).to_contain_text("needs 25.0% equity")
    assert fragment(page) == "v=1&players=AhKh;9s9d&board=2h7h9c4s&pot=150&bet=50"
    assert_takes_large_text(page)

    button(page, "New").tap()
    page.get_by_label("Opponents").select_option("9")
    for card in ("ace of spades", "ace of clubs"):
        button(page, card).tap()
    expect(page.locator("#advice")).to_contain_text("estimated")
    expect(page.locator(".equities tbody tr")).to_have_count(10)
    assert_takes_large_text(page)

    links = [
        "",
        "players=Ah;KsKd;QQ+,AKs,AQs,KQs;;;;;;;&dead=2c3c4c5c",
        "players=8dAd;Qc6c&board=JdKcQd&pot=150&bet=50",
        "players=AhKh;" + "x" * 200,
        "players=AhKh;9s9d&board=2h7h9c4s4d",
    ]
    assert_fits_and_holds_still(page, links, ".deck", ".place", ".deck button")
    keys = [key.bounding_box() for key in page.locator(".picker button").all()]
    assert len(keys) == 52
    assert min(min(key["width"], key["height"]) for key in keys) >= 44


def test_typed_text_and_the_controls_keep_in_step(open_solver):
    page = open_solver("poker")
    check_typed_cards_are_read_and_bad_ones_are_refused_by_name(page)
    check_the_grid_and_the_text_of_a_range_keep_in_step(page)
    check_no_control_loses_typed_text(page)


def check_the_grid_and_the_text_of_a_range_keep_in_step(page):
    page.evaluate("location.hash = 'players=QhQs'")
    expect_equity(page, "QhQs")
    choose(page, "Board")
    page.set_viewport_size(FIRST_SCREEN)
    button(page, "Range").tap()
    assert first_screen_faults(page, ".range-grid button") == []
    typed, painted = page.locator("#typed"), page.locator(".range-grid [aria-pressed=true]")
    page.mouse.move(*middle(button(page, "AA")))
    page.mouse.down()
    page.mouse.move(*middle(button(page, "ATs")))
    page.mouse.up()
    expect(typed).to_have_value("AA,ATs+")
    expect_equity(page, "QhQs", "AA,ATs+")
    button(page, "Undo").tap()
    expect(painted).to_have_count(0)

    typed.fill("tt+")
    expect(painted).to_have_text(["AA", "KK", "QQ", "JJ", "TT"])
    expect(page.locator("#advice")).to_contain_text("50.01%")
    button(page, "KK").tap()
    expect(painted).to_have_count(4)
    page.get_by_label("Paint with a weight of").select_option("50%")
    button(page, "AA").focus()
    for key in ("ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(typed).to_have_value("AA,QQ-TT,AKo:0.5")

    page.get_by_label("Best hands").fill("30")
    expect(typed).to_have_value("30%")
    expect_equity(page, "QhQs", "30%")
    settle(page)
    assert sideways_overflow(page) == 0
    assert_takes_large_text(page)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert accessibility_violations(page) == []


def check_no_control_loses_typed_text(page):
    typed, toast = page.locator("#typed"), page.locator("#toast")
    slider = page.get_by_label("Best hands")
    for text, use in [
        ("QQ+,AKx", button(page, "AA").tap),
        ("QQ+,AKy", lambda: slider.fill("5")),
        ("QQ+,AKz", lambda: (button(page, "Cards").tap(), button(page, "2 of clubs").tap())),
    ]:
        typed.fill(text)
        use()
        expect(toast).to_contain_text(re.compile(f"text first: “{text[4:]}” is not", re.I))
        expect(typed).to_have_value(text)

    button(page, "Range").tap()
    typed.fill("100: AA, 25: KK")
    # By key, since the page may scroll to the typed text's result in the middle of a tap.
    button(page, "JJ").press("Space")
    expect(typed).to_have_value("AA,KK:0.25,JJ:0.5")
    choose(page, "Board")
    typed.fill("2c 7d")
    button(page, "9 of clubs").press("Space")
    expect(typed).to_have_value("2c7d9c")


def check_typed_cards_are_read_and_bad_ones_are_refused_by_name(page):
    typed, problem = page.locator("#typed"), page.get_by_role("alert")
    page.keyboard.type("a♥ 10h\n")
    expect(page.locator(".place").first).to_have_accessible_name("You ace of hearts 10 of hearts")
    choose(page, "Board")
    expect(button(page, "10 of hearts")).to_be_disabled()

    scroll_to_the_end(page)
    paste(page, "2c 7d Th")
    expect(problem).to_contain_text("Th is used twice")
    expect(problem).to_be_in_viewport(ratio=0.99)
    with keyboard_up(page, typed):
        result = page.locator(".result").first
        typed.fill("2c 7d <b>")
        expect(result).to_contain_text("“<b>” is not a card")
        expect(result).to_be_in_viewport(ratio=0.99)
        expect(typed).to_have_value("2c 7d <b>")
        typed.fill("2c 7d")
        expect(result).to_contain_text("Your equity is")
    expect_equity(page, "AhTh", board="2c7d")

    page.evaluate("location.hash = 'players=AA;AA;AK'")
    expect(problem).to_contain_text("1 (“AA”), 2 (“AA”) and 3 (“AK”) cannot all be dealt")


def test_a_doubtful_reading_is_shown_with_the_answer(open_solver):
    page = open_solver("poker", "v=1&players=AhKh;22,5%25&pot=10.250&bet=5")
    expect(page.locator("#advice .warning")).to_contain_text(["two tokens", "read as 10.25"])
