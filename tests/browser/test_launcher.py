import re

from playwright.sync_api import expect

from solvers.games import GAMES
from support.pages import accessibility_violations, sideways_overflow
from support.server import SITE


def test_the_launcher_lists_finds_and_warms_the_solvers(page, server):
    with page.expect_response(re.compile(r"\.wasm$")):
        page.goto(server.url)
    expect(page.locator(".game h2")).to_have_text([game.title for game in GAMES])
    assert accessibility_violations(page) == []
    assert sideways_overflow(page) == 0

    search = page.get_by_role("searchbox")
    search.fill("<b>chess")
    expect(page.locator(".game:visible")).to_have_count(0)
    expect(page.locator("#no-match")).to_have_text("No solver matches “<b>chess”.")
    search.fill("  WORDLE ")
    search.press("Enter")
    expect(page).to_have_url(f"{server.url}wordle/")


def test_every_page_has_its_own_title_description_icon_and_preview():
    folders = [SITE, *(SITE / game.id for game in GAMES)]
    for pattern in [
        r"<title>(.+)</title>",
        r'name="description" content="(.+)"',
        r'rel="icon" href="[./]*([^"]+)"',
        r'"og:image" content="[./]*(.+)"',
    ]:
        found = {re.search(pattern, (f / "index.html").read_text("utf-8"))[1] for f in folders}
        assert len(found) == len(folders)


def test_a_missing_page_leads_home_from_any_depth(new_context, server):
    page = new_context().new_page()
    assert page.goto(f"{server.url}no/such/page").status == 404
    expect(page.get_by_role("link")).to_have_attribute("href", server.url)
