"""Wordle for someone who plays every day: entering a game, hints, past answers and the record."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

import solvers
from solvers.wordle import wordle_rules
from support.first_screen import FIRST_SCREEN, first_screen_faults
from support.links import follow
from support.pages import (
    accessibility_violations,
    button,
    choose_file,
    fragment,
    paste,
    settings,
    settle,
    sideways_overflow,
)
from support.tile_pages import advised_word

MORNING = datetime(2027, 3, 1, 8)


def test_a_row_waits_for_its_colours(open_solver):
    page = open_solver("wordle")
    page.set_viewport_size(FIRST_SCREEN)
    advice, hint = page.locator("#advice"), page.locator(".board-hint")
    play = page.locator("#advice button.next").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(play["x"] + 40, play["y"] + play["height"] / 2)
    page.keyboard.press("Enter")
    assert fragment(page) == "v=1&guesses=slate"
    expect(advice).to_contain_text("Colour row 1")
    expect(page.locator("#details .card")).to_have_count(0)
    assert first_screen_faults(page, ".key", "#advice .button") == []
    button(page, "All grey").tap()
    assert fragment(page) == "v=1&guesses=slate:bbbbb"

    button(page, "New").tap()
    page.keyboard.type("crane012")
    page.keyboard.press("Backspace")
    assert "crane:by___" in fragment(page)
    page.keyboard.type("002")
    expect(hint).to_contain_text("40 likely, and 133 rare ones")
    button(page, "Undo").tap()
    assert "crane:bybb_" in fragment(page)
    expect(page.locator(".tile.unsure")).to_have_text(["e"])
    page.keyboard.type("2xxxxx")
    expect(hint).to_have_text("XXXXX is not in Wordle’s word list.")
    assert accessibility_violations(page) == []

    misses = ",".join(f"{letter}atch:bgggg" for letter in "bchlmp")
    follow(page, f"v=1&guesses={misses}")
    expect(advice).to_contain_text("Out of guesses")
    button(page, "Keep going").tap()
    assert advised_word(page) == "watch"

    follow(page, "v=1&mode=review")
    paste(page, "Wordle 1,234 3/6\n\n⬜🟨⬜⬜🟩\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩")
    expect(page.locator("#board .tile[data-color]")).to_have_count(15)
    page.keyboard.type("crane")
    expect(advice).to_contain_text("Type guess 2")
    page.keyboard.type("shoutforge")
    expect(advice).to_contain_text("The colours in row 2 are not those of SHOUT against FORGE.")

    follow(page, "v=1&mode=practice&puzzle=r7&hard=1")
    page.keyboard.type("aaaaa\n")
    expect(hint).to_have_text("AAAAA is not in Wordle’s word list.")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("crane\nfuzzy\n")
    expect(hint).to_contain_text("Hard mode needs")
    assert fragment(page).endswith("tries=crane&draft=fuzzy")


def test_hints_come_one_at_a_time_and_nothing_else_shows(open_solver):
    page = open_solver("wordle")
    with settings(page):
        page.get_by_role("switch", name="No spoilers").check()
    page.keyboard.type("crane01002shout00100")
    settle(page)
    reason = page.locator("#advice .reason")
    assert not re.search(r"(?i)[fg]orge|\d likely|\d words", page.locator("body").text_content())

    request = {"task": "hint", "guesses": ["crane:bybbg", "shout:bbybb"], "hints": 3}
    steps = ["How many are left?", "Give me a letter", "Give me a clue"]
    for step, hint in zip(steps, solvers.solve("wordle", request)["hints"], strict=True):
        button(page, step).press("Enter")
        expect(reason).to_have_text(hint)
    page.reload()
    expect(reason).to_contain_text("create by hammering")
    assert "forge" not in page.locator("body").text_content().lower()
    assert accessibility_violations(page) == []

    button(page, "Check my idea").tap()
    page.keyboard.type("mummy\n")
    expect(reason).to_have_text("MUMMY is a weak guess. It cannot be the answer.")
    button(page, "Show the word").tap()
    assert advised_word(page) == "forge"
    page.keyboard.type("gorge02222")
    expect(button(page, steps[0])).to_be_visible()


def test_finished_games_and_an_archive_shape_the_next_days(page, open_solver):
    page.context.clock.set_fixed_time(MORNING)
    open_solver("wordle")
    record = page.locator(".record")
    # A win by a slip of the finger leaves no trace.
    page.keyboard.type("crane22222")
    expect(record).to_contain_text("1 game")
    page.keyboard.type("01002")
    expect(record).to_have_count(0)
    page.keyboard.type("forge")
    button(page, "All green").tap()
    record.locator("summary").tap()
    request = {"task": "review", "guesses": ["crane", "forge"], "vocabulary": "familiar"}
    review = solvers.solve("wordle", request)
    marks = f"2 guesses, skill {review['skill']}, luck {review['luck']}"
    expect(record.locator(".finished")).to_contain_text(marks)
    button(page, "Review it").tap()
    expect(page.locator("#advice")).to_contain_text(review["reason"])
    button(page, "Solve").tap()

    page.context.clock.set_fixed_time(MORNING + timedelta(days=1))
    page.reload()
    page.get_by_role("button", name="Play CRANE, your usual opener").tap()
    page.keyboard.type("01002shout00100")
    expect(page.locator(".candidate", has_text="forge")).to_contain_text("repeat")
    page.keyboard.type("gorge22222")
    record.locator("summary").tap()
    expect(record.locator(".trend .skill circle")).to_have_count(2)
    expect(record.locator(".spread dd")).to_have_text(["1", "1", "0"])
    expect(record.locator(".openers tbody tr")).to_have_text([re.compile(r"crane2\s*2.50\s*0")])
    assert accessibility_violations(page) == []
    assert sideways_overflow(page) == 0
    button(page, "Remove this game").last.tap()
    expect(record.locator("summary")).to_contain_text("1 game")
    button(page, "Put it back").tap()
    record.get_by_role("button", name="Yesterday").tap()
    expect(page.locator("#advice")).to_contain_text(review["reason"])
    expect(record.locator("summary")).to_contain_text("2 games")

    rules = wordle_rules()
    past = rules.words.texts(rules.deck())[:1900]
    rows = "".join(f"<tr><td>3 March 2024<td>{word.upper()}</tr>" for word in past)
    archive = f"<p>Think about these words, which might never come again.</p><table>{rows}</table>"
    button(page, "Solve").tap()
    button(page, "New").tap()
    with settings(page):
        button(page, "Add past answers").tap()
        box = page.get_by_role("dialog", name="Past answers")
        box.get_by_role("textbox").fill("Nothing much to see here.")
        button(page, "Add them").tap()
        expect(box.get_by_role("alert")).to_contain_text("no list of five-letter answers")
        choose_file(page, "Load a file", "archive.html", archive.encode("utf-16"))
        expect(box).to_contain_text("Found 1,900 answers")
        button(page, "Close").tap()
    page.reload()
    settle(page)
    best = solvers.solve("wordle", {"past": past, "vocabulary": "familiar"})["suggestions"][0]
    assert advised_word(page) == best["guess"] != "slate"
    with settings(page):
        page.get_by_role("switch", name="Make past answers unlikely").uncheck()
    assert advised_word(page) == "slate"
