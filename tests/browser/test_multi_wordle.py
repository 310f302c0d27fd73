from playwright.sync_api import expect

from support import plain_tiles
from support.first_screen import out_of_sight
from support.links import follow
from support.pages import (
    accessibility_violations,
    button,
    fragment,
    paste,
    settings,
    settle,
    sideways_overflow,
)
from support.tile_pages import advised_word, play_advice, typed


def test_a_four_board_game_with_only_the_colours_that_the_page_asks_for(open_solver):
    page = open_solver("multi-wordle", "answers=classic")
    secrets, played, entered = ["forge", "truly", "cabin", "woven"], [], 0
    while "All solved" not in page.locator("#advice").inner_text():
        played.append(play_advice(page))
        settle(page)
        while button(page, "Not there").is_enabled():
            board = int(page.locator(".focus").get_attribute("aria-label").split()[1]) - 1
            page.keyboard.type(typed(plain_tiles.reply(played[-1], secrets[board])))
            entered += 1
            settle(page)
        assert len(played) <= 9
    assert set(secrets) <= set(played)
    assert entered < sum(played.index(secret) + 1 for secret in secrets)
    expect(page.locator(".glance.solved")).to_have_count(4)
    expect(page.locator(".glance").first.locator(".strip")).to_have_text(
        played[: played.index("forge") + 1]
    )

    expect(page.locator(".record summary")).to_contain_text("1 game")

    follow(page, "v=1&boards=2&guesses=trace:ggbbb;bybbg,truly:ggggg;bybbb&answers=classic")
    settle(page)
    page.keyboard.type("forge")
    button(page, "All green").tap()
    button(page, "Review it").press("Enter")
    settle(page)
    expect(page.locator("#advice")).to_contain_text("Solved in 3 guesses, with skill")
    expect(page.locator(".beside-solver li").last).to_contain_text("forge")
    expect(page.locator(".turns > li").first.locator(".words-left")).to_have_count(2)
    assert accessibility_violations(page) == []
    with settings(page):
        page.get_by_role("combobox", name="Boards").select_option("8")
    assert fragment(page) == "v=1&mode=review&boards=8"


def test_entering_colours_on_several_boards(open_solver):
    page = open_solver("multi-wordle")
    advice, hint = page.locator("#advice"), page.locator(".board-hint")
    page.locator("#advice button.next").dblclick()
    assert fragment(page).count(":") == 1
    expect(advice).to_contain_text("Colour board 1, row 1")
    button(page, "Undo").tap()

    page.keyboard.type("crane0100200")
    expect(page.locator(".focus .tile.unsure")).to_have_text(list("ane"))
    for _ in range(2):
        button(page, "Undo").tap()
    page.keyboard.press("Control+z")
    page.reload()
    expect(advice).to_contain_text("Colour board 1, row 1")
    page.keyboard.press("Backspace")
    assert fragment(page) == "v=1&guesses=crane:byb__&v=1"
    paste(page, "⬜🟨⬜⬜🟩 ⬜⬜⬜⬜⬜\n\n⬜⬜🟨⬜⬜ 🟩⬜⬜⬜🟨")
    expect(page.locator(".glance b")).to_have_text(["173", "1,787", "1,484", "108"])
    assert out_of_sight(page, ".glance .strip") == []

    for limit, left in [("8", "7 guesses left"), ("9", "8 guesses left")]:
        with settings(page):
            page.get_by_label("Guesses allowed").select_option(limit)
        expect(advice).to_contain_text(left)
    with settings(page):
        page.get_by_role("switch", name="Sequence").check()
    expect(advice).to_contain_text("9 guesses left")

    rows = "salet:bbbgb,rince:ybbby,dopey:bgbgy,foyer:ggggg"
    follow(page, f"v=1&boards=8&guesses={rows}&sequence=1")
    settle(page)
    for row in range(1, 4):
        expect(advice).to_contain_text(f"Colour board 2, row {row}")
        assert out_of_sight(page, f".focus [aria-label='Row {row}']") == []
        page.keyboard.type(typed(plain_tiles.reply(rows.split(",")[row - 1][:5], "mummy")))
        settle(page)

    # A board is ticked only by a green row, and the tick can be taken back.
    known = "v=1&boards=2&guesses=trace:ggbbb;bybbg,slimy:bybbg;bbbbb"
    follow(page, f"{known},truly:")
    expect(advice).to_contain_text("Did TRULY solve board 1?")
    expect(page.locator(".glance.solved")).to_have_count(0)
    button(page, "It didn’t").tap()
    page.keyboard.type("22200")
    expect(page.locator("#details")).to_contain_text("No word fits board 1")
    follow(page, known)
    settle(page)
    assert play_advice(page) == "truly"
    expect(page.locator(".glance.solved")).to_have_count(1)
    expect(hint).to_contain_text("TRULY solved board 1")
    button(page, "It didn’t").tap()
    expect(page.locator(".glance.solved")).to_have_count(0)
    expect(advice).to_contain_text("Colour board 1, row 3")

    follow(page, "v=1&boards=2&limit=2&guesses=crane:bybbg;bbbbb,forge:ggggg;bgbbb")
    expect(advice).to_contain_text("Out of guesses")

    follow(page, known)
    with settings(page):
        page.get_by_role("switch", name="No spoilers").check()
    button(page, "How many are left?").tap()
    expect(advice).to_contain_text("Board 1 is the closest, with 1 word left.")
    assert "truly" not in page.locator("main").text_content().lower()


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
