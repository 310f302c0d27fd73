"""Plays on a release's built site, and records what its pages stored and put in the address bar.

PYTHONPATH=.:tests .venv/bin/python -m released.record_storage SITE tests/released/COMMIT
"""

import json
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from support import chromium
from support.pages import button, choose_file, fragment, paste, settle
from support.server import SiteServer


def typing(*texts):
    def play(page):
        for text in texts:
            page.keyboard.type(text)
            settle(page)

    return play


def wordle(page):
    page.keyboard.type("crane01002sh")
    page.get_by_role("switch", name="Hard mode").check()
    page.get_by_role("switch", name="High-contrast colours").check()
    page.get_by_label("Strategy").select_option("entropy")


def wordle_review(page):
    button(page, "Review").click()
    page.keyboard.type("craneshoutforge")
    button(page, "My last guess").click()


def tile_practice(page):
    button(page, "Practice").click()
    typing("crane\n")(page)
    button(page, "Hint").click()
    page.keyboard.type("sh")


def two_nerdles(page):
    page.get_by_label("Game", exact=True).select_option("length=6&boards=2")
    page.keyboard.type("4*7=28bbbpbbbgbgbb")


def spelling_bee(page):
    typing("lacfiny")(page)
    page.locator("#letters").blur()
    for word in ("call", "final"):
        page.keyboard.type(f"{word}\n")
        page.wait_for_url(f"**{word}")
    paste(page, "L A C F I N Y\nCA-5 CL-7 FI-3 LA-4")
    page.wait_for_url("**official=*")
    page.get_by_text("Your marks and word list").click()
    choose_file(page, "Import", "marks.csv", b"iliac,accepted\ncalla,refused\n")
    page.get_by_text("Imported 2 marks").wait_for()
    choose_file(page, "Load a word list", "mine.txt", b"flanflan\nlanai\n")
    page.get_by_label("Treat as").select_option("long-shot")
    with page.expect_download() as download:
        button(page, "Export").click()
    return {"marks_file": download.value.path().read_text("utf-8")}


def globle(page):
    page.keyboard.type("brazil\n6,770\n")
    page.wait_for_url("**clues=*")


def worldle(page):
    button(page, "Worldle").click()
    page.keyboard.type("spain\n2248")
    button(page, "North-east").click()
    page.wait_for_url("**clues=*")


def against_the_engine(page):
    button(page, "Play the engine").click()
    page.get_by_label("Strength").select_option("perfect")
    page.locator("#board .column, #board .cell").first.click()
    page.locator("#board .slot .disc, #board .cell .mark").nth(1).wait_for()


def blackjack(page):
    page.get_by_role("combobox", name="Table").select_option("European")
    page.get_by_role("switch", name="Track the shoe").check()
    typing("4", "t2")(page)
    button(page, "Next hand").click()
    typing("6", "88")(page)
    button(page, "Split").click()
    typing("3")(page)


def trainer(page):
    page.evaluate("location.hash = 'practice=3'")
    for play in ("Hit", "Stand", "Double"):
        button(page, play).click()
        page.locator(".values").wait_for()
        page.keyboard.press("n")


def poker(page):
    for card in ("ace of hearts", "king of hearts", "2 of hearts", "7 of hearts", "9 of clubs"):
        button(page, card).click()
    page.get_by_label("Opponents").select_option("2")
    page.get_by_label("Pot, with the bet").fill("150")
    page.get_by_label("Bet to call").fill("50")


VISITS = [
    ("wordle", wordle),
    ("wordle", wordle_review),
    ("wordle", tile_practice),
    ("multi-wordle", typing("trace", "01002", "22000")),
    ("multi-wordle", tile_practice),
    ("nerdle", typing("48-32=16bpbbggbb")),
    ("nerdle", two_nerdles),
    ("spelling-bee", spelling_bee),
    ("globle", globle),
    ("globle", worldle),
    ("connect-4", typing("4", "4", "5", "3")),
    ("connect-4", against_the_engine),
    ("tic-tac-toe", typing("5", "1")),
    ("tic-tac-toe", against_the_engine),
    ("blackjack", blackjack),
    ("blackjack", trainer),
    ("poker", poker),
]


def visit(browser, server, game, play):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{server.url}{game}/")
        settle(page)
        files = play(page) or {}
        settle(page)
        stored = page.evaluate("({...localStorage})")
        return {"game": game, "link": fragment(page), "stored": stored, **files}


if __name__ == "__main__":
    site, folder = map(Path, sys.argv[1:])
    with sync_playwright() as playwright, SiteServer(site) as server:
        browser = chromium.launch(playwright)
        visits = [visit(browser, server, game, play) for game, play in VISITS]
    assert all(visit["link"] and visit["stored"] for visit in visits)
    (folder / "storage.json").write_text(json.dumps(visits, indent=1) + "\n", "utf-8")
