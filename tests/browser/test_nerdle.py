from playwright.sync_api import expect

from support.links import follow
from support.pages import button, fragment, settings, settle, sideways_overflow
from support.tile_pages import follow_advice


def test_a_game_is_solved_and_maxi_is_fetched_only_when_chosen(open_solver, server):
    page = open_solver("nerdle", "commutative=0")
    turns = follow_advice(page, "63/9+1=8")
    expect(page.locator("#advice")).to_contain_text(f"Solved in {turns} guesses")
    assert turns <= 4
    assert not any("maxi" in path for path in server.fetched())

    with settings(page):
        page.get_by_label("Game", exact=True).select_option("length=10")
    expect(page.locator("#advice")).to_contain_text("2,197,321 equations")
    expect(button(page, "²")).to_be_visible()
    assert sideways_overflow(page) == 0


def test_a_win_by_rearrangement_shows_the_guess_and_no_more_advice(open_solver):
    page = open_solver("nerdle", "guesses=48-32=16:bybbggbb,2*2*7=28:gggggggg")
    assert "".join(page.locator("#advice .big-word").inner_text().split()) == "2*2*7=28"
    expect(page.locator("#details .card")).to_have_count(0)

    button(page, "Practice").tap()
    page.keyboard.type("12345678\n")
    expect(page.locator(".board-hint")).to_contain_text("needs exactly one “=”")
    for _ in range(3):
        page.keyboard.press("Backspace")
    page.keyboard.type("=12\n")
    expect(page.locator(".board-hint")).to_contain_text("the left side is 12345, not 12")
    expect(page.locator("#advice")).to_contain_text("6 guesses left")

    # The first release let such a guess in, and the game was then stuck.
    follow(page, "v=1&mode=practice&puzzle=r7&tries=12345678")
    button(page, "Change the last guess").tap()
    expect(page.locator("#advice")).to_contain_text("6 guesses left")
    assert fragment(page).endswith("draft=12345678")


def test_the_calculator_a_false_row_and_two_boards(open_solver):
    page = open_solver("nerdle")
    page.keyboard.type("8x5-37")
    expect(page.locator("#board")).to_contain_text("8*5-37 is 3.")
    page.keyboard.type("=4")
    page.keyboard.type("bbbbbbpb")
    expect(page.locator("#details")).to_contain_text("the left side is 3, not 4")

    with settings(page):
        page.get_by_label("Game", exact=True).select_option("length=6&boards=2")
    page.keyboard.type("4*7=28bbbpbbbgbgbb")
    settle(page)
    assert "guesses=4*7=28:bbbybb;bgbgbb" in fragment(page)
    expect(page.locator("#advice .big-word")).to_be_visible()
