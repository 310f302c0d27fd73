import re

from playwright.sync_api import expect

from solvers.games import GAMES
from support.no_python import without_python
from support.pages import accessibility_violations, button, fragment, sideways_overflow
from support.server import SITE

PAGES = [page for game in GAMES for page in game.pages]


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


def test_each_name_puts_its_own_page_first(page, server):
    page.goto(server.url)
    queries = {
        form.format(name): f"{server.url}{one.folder}/"
        for one in PAGES
        for name in (one.title, one.folder, re.sub(r"\W", "", one.title))
        for form in ("{}", "{} solver", "cheat at {} online today")
    }
    firsts = page.get_by_role("searchbox").evaluate(
        """(field, queries) => Object.fromEntries(queries.map((query) => {
          field.value = query;
          field.dispatchEvent(new Event("input"));
          return [query, document.querySelector(".game a")?.href];
        }))""",
        list(queries),
    )
    assert firsts == queries

    page.get_by_role("searchbox").fill("mini nerdle")
    page.locator(".game").first.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Mini Nerdle")


def test_games_in_progress_follow_other_tabs_and_resume(new_context, server):
    launcher = without_python(new_context())
    launcher.goto(server.url)
    links = launcher.get_by_role("region", name="Games in progress").get_by_role("link")
    expect(links).to_have_count(0)

    tab = launcher.context.new_page()
    for folder, keys in [("octordle", "crane"), ("wordle", "salet"), ("mini-nerdle", "4*7=28")]:
        tab.goto(f"{server.url}{folder}/")
        tab.keyboard.type(keys)
        expect(links.first).to_contain_text(keys, ignore_case=True)
    tab.goto(f"{server.url}globle/#v=1&clues=<b>Peru</b>:900")
    tab.keyboard.type("Chad\n800\n")
    expect(links.first).to_contain_text("<b>Peru</b>")
    expect(links.locator("b")).to_have_text(["Globle", "Mini Nerdle", "Wordle"])
    assert accessibility_violations(launcher) == []

    button(launcher, "Show 1 more").tap()
    expect(links.last).to_be_focused()
    launcher.evaluate("document.documentElement.style.fontSize = '200%'")
    assert sideways_overflow(launcher) == 0
    links.last.tap()
    expect(launcher.get_by_role("heading", level=1)).to_have_text("Octordle")
    assert "guesses=crane" in fragment(launcher)


def test_the_launcher_is_fresh_when_back_brings_it_out_of_memory(new_context, server):
    page = without_python(new_context())
    page.goto(f"{server.url}wordle/")
    page.keyboard.type("salet")
    page.goto(server.url)
    page.get_by_role("searchbox").fill("poker")
    expect(page.get_by_role("region", name="Games in progress")).to_be_hidden()
    # Playwright turns the back-forward cache off, so this does what a return from it does.
    page.evaluate(
        """() => {
          for (const [key, value] of Object.entries(localStorage)) {
            localStorage[key] = value.replace(/salet/gi, "crane");
          }
          dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
        }"""
    )
    expect(page.get_by_role("link", name="crane")).to_be_visible()
    expect(page.locator(".game")).to_have_count(len(GAMES))


def tags(pattern, folders):
    """What the pattern finds in the launcher and in each of these pages."""
    files = [SITE / folder / "index.html" for folder in ["", *folders]]
    return [re.search(pattern, file.read_text("utf-8"))[1] for file in files]


def test_every_page_has_its_own_title_description_and_preview_and_every_game_its_icon():
    folders = [page.folder for page in PAGES]
    previews = tags(r'"og:image" content="[./]*(.+)"', folders)
    for found in [
        tags(r"<title>(.+)</title>", folders),
        tags(r'name="description" content="(.+)"', folders),
        [(SITE / path).read_bytes() for path in previews],
        tags(r'rel="icon" href="[./]*([^"]+)"', [game.id for game in GAMES]),
    ]:
        assert len(set(found)) == len(found)


def test_a_missing_page_leads_home_from_any_depth(new_context, server):
    page = new_context().new_page()
    assert page.goto(f"{server.url}no/such/page").status == 404
    expect(page.get_by_role("link")).to_have_attribute("href", server.url)
