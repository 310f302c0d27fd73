import re

from playwright.sync_api import expect

import solvers
from support.pages import accessibility_violations, button, settings, settle, sideways_overflow


def test_strategies_the_chart_and_scoring_ones_own_word(open_solver, server):
    page = open_solver("wordle", "guesses=crane:bybbg&answers=classic&vocabulary=all")
    request = {"guesses": ["crane:bybbg"], "answers": "classic"}
    best = solvers.solve("wordle", request)["suggestions"]
    expect(page.locator(".suggestions td:nth-child(2)")).to_have_text(
        [f"{s['expected_guesses']:.3f}" for s in best]
    )
    expect(page.locator("#why .columns span")).to_have_count(best[0]["buckets"])
    assert not any("definitions" in path for path in server.fetched())

    button(page, f"Why {best[3]['guess'].upper()}?").tap()
    expect(page.locator("#why .verdict")).to_contain_text(f"{best[3]['guess'].upper()} needs")
    own = page.get_by_label("Your own word")
    for typed, shown in [("abc", "has 3 letters"), ("Guano", "sea birds"), ("tarse", "Look it up")]:
        own.fill(typed)
        own.press("Enter")
        expect(page.locator("#why")).to_contain_text(shown)

    heads = page.locator(".suggestions thead th")
    expect(heads).to_have_text(
        ["Guess", "Guesses to finish", "Chance of losing", "Wins now", "Why"]
    )
    page.get_by_role("switch", name="Show details").check()
    expect(heads).to_contain_text(["Bits", "Left", "Worst"])
    assert sideways_overflow(page) == 0
    for strategy in ("entropy", "minimax", "staged", "frequency"):
        with settings(page):
            page.get_by_label("Strategy").select_option(strategy)
        listing = solvers.solve("wordle", request | {"strategy": strategy})["suggestions"]
        words = [word for entry in listing for word in [entry["guess"], *entry.get("anagrams", [])]]
        expect(page.locator(".suggestions .word")).to_have_text(words)


def test_a_review(open_solver):
    page = open_solver("wordle", "mode=review&answers=classic")
    page.keyboard.type("craneshoutforge")
    button(page, "My last guess").tap()
    settle(page)
    request = {"task": "review", "answers": "classic", "guesses": ["crane", "shout", "forge"]}
    review = solvers.solve("wordle", request | {"vocabulary": "familiar"})
    expect(page.locator(".words-left").last).to_have_text("Left: FORGE, GORGE, OMBRE")
    own, solvers_rows = (
        page.locator(".beside-solver li").nth(side).locator(".mini-row") for side in (0, 1)
    )
    expect(own).to_have_text(request["guesses"])
    expect(solvers_rows).to_have_text([row["guess"] for row in review["solver"]])
    expect(page.locator("#advice .reason")).to_have_text(review["reason"])
    expect(page.locator("#board [data-color=g].tile")).to_have_count(6)
    expect(page.locator(".turns li").nth(1)).to_contain_text(review["turns"][1]["best"])
    expect(page.locator(".definition")).to_contain_text("hammering")
    assert accessibility_violations(page) == []
    assert sideways_overflow(page) == 0

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, "Copy a summary").tap()
    expect(page.locator("#toast")).to_have_text("Summary copied")
    assert page.evaluate("navigator.clipboard.readText()") == review["summary"]


def test_practice_from_a_friends_link_with_hints_then_watching(open_solver):
    page = open_solver("wordle")
    with settings(page):
        page.get_by_label("Answers", exact=True).select_option("classic")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, "Practice").tap()
    button(page, "Choose the word").tap()
    page.keyboard.type("guano\n")
    expect(page.get_by_role("dialog")).to_contain_text("not among the possible answers")
    page.get_by_role("dialog").get_by_role("textbox").fill("Forge")
    button(page, "Copy the link").tap()
    expect(page.locator("#toast")).to_have_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "forge" not in link

    page.goto(link)
    page.keyboard.type("crane\n")
    expect(page.locator("#board .tile[data-color]")).to_have_count(5)
    button(page, "Hint").tap()
    expect(page.locator("#advice")).to_contain_text("could still be the answer")
    for _ in range(3):
        button(page, "More help").tap()
    expect(page.locator(".hints li").last).to_contain_text("It means: create by hammering")
    assert accessibility_violations(page) == []
    page.keyboard.type("forge\n")
    expect(page.locator("#advice")).to_contain_text("Solved in 2 guesses")
    button(page, "Review it").tap()
    expect(page.locator("#advice")).to_contain_text(re.compile(r"with skill \d+ and luck \d+"))
    expect(page.locator(".record")).to_have_count(0)

    button(page, "Practice").tap()
    button(page, "Play again").tap()
    button(page, "Let the solver play").tap()
    expect(page.locator("#advice")).to_contain_text("Solved in")
    expect(page.locator(".turns li").first).to_contain_text("TRACE cuts 2,315 words")
