"""What a release stored beside the position shows in today's pages. tests/node opens the rest."""

import json

from playwright.sync_api import expect

from released.cases import FOLDER
from support.pages import button, choose_file, fragment, settings, settle

VISITS = json.loads((FOLDER / "f2ed417" / "storage.json").read_text("utf-8"))


def return_to(page, server, stored_key):
    """Open the bare page with what the visit that wrote this key left behind."""
    (visit,) = (visit for visit in VISITS if f"puzzle-mastermind:{stored_key}" in visit["stored"])
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(visit['stored'])})")
    page.goto(f"{server.url}{visit['game']}/")
    settle(page)
    assert fragment(page) == visit["link"]
    expect(page.locator("#notices")).to_be_empty()
    return visit


def test_the_choice_of_colours(page, server):
    return_to(page, server, "settings")
    with settings(page):
        expect(page.get_by_role("switch", name="High-contrast colours")).to_be_checked()


def test_the_trainers_record(page, server):
    return_to(page, server, "blackjack:trainer")
    expect(page.locator(".score dd")).to_have_text(["3", "67%", "8.63%", "1"])


def test_the_marks_the_word_list_and_the_marks_file(page, server):
    marks_file = return_to(page, server, "spelling-bee:marks")["marks_file"]

    def exported():
        with page.expect_download() as download:
            button(page, "Export").click()
        return download.value.path().read_text("utf-8")

    button(page, "Settings").click()
    expect(page.locator(".vocabulary")).to_contain_text("mine.txt")
    expect(page.get_by_label("Treat as")).to_have_value("long-shot")
    assert exported() == marks_file
    button(page, "Clear").click()
    choose_file(page, "Import", "marks.csv", marks_file.encode())
    expect(page.locator(".vocabulary [role=status]")).to_have_text("Imported 2 marks.")
    assert exported() == marks_file
