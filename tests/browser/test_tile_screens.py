"""The tile games on a small phone's first screen, through the last row of a game."""

import pytest
from playwright.sync_api import expect

from support import plain_tiles
from support.first_screen import FIRST_SCREEN, first_screen_faults, large_text_faults, out_of_sight
from support.links import follow
from support.pages import settings, settle
from support.tile_pages import colour_row

WORDS = ["crane", "toils", "dumpy", "gummy", "yummy", "tummy", "rummy", "mummy"]
EQUATIONS = {
    5: ["1+2=3", "9-5=4"],
    6: ["4*7=28", "15/3=5"],
    7: ["52-43=9", "53-44=9"],
    8: ["48-32=16", "49-33=16"],
    10: ["12+35-8=39", "12+36-9=39"],
}


@pytest.fixture
def phone(page):
    page.set_viewport_size(FIRST_SCREEN)
    return page


def rows(guesses, secret, boards=1):
    """Every board hides the same secret, which leaves the solver little to do."""
    return ",".join(
        f"{guess}:{';'.join([plain_tiles.reply(guess, secret)] * boards)}" for guess in guesses
    )


def places(page):
    """Where the things that a finger goes back to are."""
    return [page.locator(part).bounding_box() for part in (".tile-board", ".keyboard")]


def check(page, link, *in_use):
    """It fits this phone and a narrower one, with its keys at the bottom, and takes large text."""
    follow(page, f"v=1&{link}")
    settle(page)
    expect(page.locator("#notices")).to_be_empty()
    assert first_screen_faults(page, ".key", *in_use) == [], link
    page.set_viewport_size(FIRST_SCREEN | {"width": 360})
    assert first_screen_faults(page, ".key", *in_use) == [], link
    keys = page.locator(".keyboard").bounding_box()
    assert keys["y"] + keys["height"] == 660, link
    assert large_text_faults(page) == [], link
    page.set_viewport_size(FIRST_SCREEN)


def test_wordle(phone, open_solver):
    open_solver("wordle")
    start = places(phone)
    for number, word in enumerate(WORDS, 1):
        phone.keyboard.type(word)
        colour_row(phone, number, plain_tiles.reply(word, WORDS[-1]))
        settle(phone)
        assert places(phone) == start
        assert first_screen_faults(phone, ".key", f"[aria-label='Row {number}']") == []
        if number < 6:
            assert out_of_sight(phone, ".board-row") == []
    # The player may go back to an early row, and the board stays there.
    colour_row(phone, 1, "ybbbb")
    settle(phone)
    assert out_of_sight(phone, "[aria-label='Row 1']", "#advice .fix") == []

    six = [*WORDS[:5], WORDS[-1]]
    check(phone, f"guesses={rows(six, 'mummy')}", ".board-row")
    check(phone, f"mode=review&guesses={rows(six, 'mummy')}", ".board-row", ".board-form")
    check(phone, f"mode=practice&puzzle=r7&hints=4&tries={','.join(six[:5])}", ".board-row")
    check(phone, f"mode=practice&puzzle=r7&tries={','.join(six)}", ".board-row")
    check(phone, "guesses=crane:ggggy,crane:yyyyg", "#advice .fix")
    check(phone, "mode=review&guesses=crane:bbbbb&answer=12345", "#advice .problem")
    check(phone, "guesses=crane:bybbg,xxxxx:bbbbb", ".caution")

    check(phone, "guesses=crane:bybbg")
    expect(phone.locator("#details h2").first).to_contain_text("Possible answers")
    assert phone.locator(".candidates").bounding_box()["y"] < 750
    expect(phone.locator("#advice .tag")).to_have_count(0)
    with settings(phone):
        phone.get_by_role("switch", name="Hard mode").check()
    expect(phone.locator("#advice .tag")).to_have_text("Hard mode")
    assert places(phone) == start


def test_many_boards(phone, open_solver):
    open_solver("multi-wordle")
    assert first_screen_faults(phone, ".key", "#example") == []
    for boards in (2, 4, 8, 16, 32):
        played = f"boards={boards}&guesses={rows(WORDS[:7], 'mummy', boards)}"
        check(phone, played, ".glance", ".cursor")
    tries = ",".join(WORDS * 4)
    check(phone, f"boards=32&mode=practice&puzzle=r7&tries={tries}", ".glance", ".cursor")
    check(phone, "boards=2&guesses=crane:ggggy;bybbg", ".glance", ".cursor")
    expect(phone.locator(".board-hint")).to_contain_text("No word fits board 1")

    # The row that wants colours is the one in view, even if it is not the last.
    later = "".join(f",{word}:" for word in WORDS[1:])
    check(phone, f"boards=2&guesses=crane:{later}", "[aria-label='Row 1'] .cursor")


def test_nerdle(phone, open_solver):
    open_solver("nerdle")
    assert first_screen_faults(phone, ".key", "#example") == []
    for length, (guess, secret) in EQUATIONS.items():
        check(phone, f"length={length}&guesses={rows([guess] * 5, secret)}", ".board-row")
    guess, secret = EQUATIONS[5]
    review = rows([guess] * 5 + [secret], secret)
    check(phone, f"length=5&mode=review&guesses={review}", ".board-row", ".board-form")
    guess, secret = EQUATIONS[8]
    check(phone, f"guesses={guess}:ggggggyb", "#advice .fix")
    check(phone, f"mode=practice&puzzle=r7&tries={','.join([guess] * 5)}", ".board-row")
    check(phone, f"boards=2&guesses={rows([guess] * 6, secret, 2)}", ".glance", ".cursor")
