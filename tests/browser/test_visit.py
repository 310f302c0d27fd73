"""One Python for a whole visit, and advice that does not wait for it."""

import re

from playwright.sync_api import expect

from solvers.games import GAMES
from support.no_python import switch_off_python, without_python
from support.pages import accessibility_violations, button, fragment, settle, wait_for_engine
from support.server import SITE

POSITION = "v=1&guesses=crane:bybbg,shout:bbybb"


def kept_answers(page):
    return [key for key in page.evaluate("Object.keys(localStorage)") if "-answer:" in key]


def go_home(page):
    page.get_by_role("link", name="Puzzle Mastermind: all solvers").tap()
    expect(page.get_by_role("searchbox")).to_be_visible()


def choose(page, title):
    page.locator(".game").get_by_role("link", name=title, exact=True).first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def mark_the_document(page):
    page.evaluate("window.marked = true")
    return lambda: page.evaluate("window.marked === true")


def test_one_worker_serves_every_game_until_it_has_grown(page, server):
    started = []
    page.on("worker", lambda worker: started.append(worker))
    page.goto(server.url)
    is_same_document = mark_the_document(page)
    for game in GAMES:
        choose(page, game.title)
        expect(page).to_have_title(re.compile(f"^{game.title} solver"))
        button(page, "Try an example").click()
        settle(page)
        expect(page.locator("#timing")).to_contain_text("Answered in")
        assert page.url.startswith(f"{server.url}{game.id}/#v=1&")
        go_home(page)
    assert (len(started), is_same_document()) == (1, True)

    choose(page, "Maxi Nerdle")
    page.keyboard.type("111*1*1=11")
    settle(page)
    assert started[0].evaluate("heapBytes()") > 80e6
    go_home(page)
    choose(page, "Tic-tac-toe")
    settle(page)
    assert page.workers == started[1:]
    assert len(started) == 2


def test_back_and_forward_keep_each_page_whole(new_context, server):
    page = without_python(new_context())
    page.goto(f"{server.url}wordle/")
    page.keyboard.type("crane")
    is_same_document = mark_the_document(page)
    go_home(page)
    expect(page).to_have_title(re.compile("^Puzzle Mastermind"))
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    assert accessibility_violations(page) == []
    page.get_by_role("link", name="Worldle", exact=True).scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    choose(page, "Worldle")
    assert (scrolled > 0, page.evaluate("scrollY")) == (True, 0)
    saved = page.evaluate("localStorage['puzzle-mastermind:wordle:game::solve']")
    assert "crane" in saved

    # Wordle's keys and undo went with its page.
    page.keyboard.press("Control+z")
    page.keyboard.type("chad")
    expect(page.get_by_role("combobox", name="Country")).to_have_value("chad")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_be_attached()
    assert page.evaluate("scrollY") == scrolled
    assert page.evaluate("localStorage['puzzle-mastermind:wordle:game::solve']") == saved

    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Wordle")
    page.keyboard.type("s")
    assert fragment(page) == "v=1&guesses=crane,s"
    page.evaluate("history.go(2)")
    expect(page.get_by_role("heading", level=1)).to_have_text("Worldle")
    assert is_same_document()
    page.reload()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_be_attached()


def test_a_return_to_a_game_warns_again_that_it_cannot_be_saved(new_context, server):
    page = without_python(new_context())
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto(server.url)
    for _ in range(2):
        choose(page, "Wordle")
        page.keyboard.type("c")
        expect(page.locator("#notices")).to_contain_text("won’t be saved")
        go_home(page)
        expect(page.locator("#notices")).to_be_empty()


def test_the_second_half_of_a_double_tap_plays_no_move(new_context, server):
    page = without_python(new_context())
    page.goto(server.url)
    heard = page.locator(".game a[href='connect-4/']").evaluate(
        """async (link) => {
          const heard = [];
          const tap = (target, clientX) => target.dispatchEvent(
            new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX}));
          document.addEventListener("click", ({x}) => heard.push(x));
          for (const clientX of [100, 105, 200, 101]) {
            tap(heard.length ? document.body : link, clientX);
          }
          return heard;
        }"""
    )
    assert heard == [100, 200, 101]


def test_a_page_looks_the_same_however_it_is_reached(new_context, server):
    direct, tour = (without_python(new_context(reduced_motion="reduce")) for _ in range(2))
    tour.goto(f"{server.url}poker/")
    for game in GAMES:
        go_home(tour)
        choose(tour, game.title)
        direct.goto(f"{server.url}{game.id}/")
        layouts = []
        for page in (direct, tour):
            wait_for_engine(page, "failed")
            page.evaluate("document.fonts.ready")
            layouts.append(
                page.locator("body *").evaluate_all(
                    "(all) => all.map((one) => [one.tagName, one.offsetWidth, one.offsetHeight])"
                )
            )
        assert [part for part in layouts[0] if part[0] != "NOSCRIPT"] == layouts[1], game.id


def test_a_page_of_another_release_or_a_broken_one_is_loaded_afresh(new_context, server):
    page = without_python(new_context())
    newer = re.sub(r'"id":"\w+"', '"id":"newer"', (SITE / "nerdle/index.html").read_text("utf-8"))
    server.pages["/some/project/nerdle/"] = newer
    page.goto(server.url)
    is_same_document = mark_the_document(page)
    choose(page, "Nerdle")
    assert not is_same_document()

    page.goto(server.url)
    server.faults["assets/blackjack-"] = "corrupt"
    choose(page, "Blackjack")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")


def test_a_reloaded_tab_shows_its_advice_without_python(page, server):
    page.goto(f"{server.url}wordle/#{POSITION}")
    settle(page)
    advice = page.locator("#advice").inner_text()
    for word in ("forge", "borne", "gorge", "morse", "dirge"):
        page.keyboard.type(word + "02000")
        settle(page)
        for _ in word + "02000":
            page.keyboard.press("Backspace")
        settle(page)
    assert sum(":main:" in key for key in kept_answers(page)) == 3

    page.route("**/*.wasm", lambda _: None)
    page.reload()
    expect(page.locator("#advice")).to_have_text(advice, use_inner_text=True)
    expect(page.locator(".candidates")).to_contain_text("forge")
    assert page.get_attribute("html", "data-engine") == "loading"

    # Neither an embedded page nor another release sees it.
    switch_off_python(page.context)
    newer = re.sub(r'"id":"\w+"', '"id":"newer"', (SITE / "wordle/index.html").read_text("utf-8"))
    for query, source in [("?embed", None), ("?newer", newer)]:
        if source:
            server.pages["/some/project/wordle/"] = source
        page.goto(f"{server.url}wordle/{query}#{POSITION}")
        wait_for_engine(page, "failed")
        page.wait_for_timeout(300)
        expect(page.locator(".candidates")).to_have_count(0)


def test_remembered_answers_give_way_to_a_game(page, server):
    page.goto(f"{server.url}wordle/#{POSITION}")
    settle(page)
    assert kept_answers(page)
    page.evaluate(
        """() => {
          for (let size = 1 << 23, count = 0; size; ) {
            try { localStorage.setItem(count++, "x".repeat(size)); } catch { size >>= 1; }
          }
        }"""
    )
    page.keyboard.type("f")
    assert "shout" in page.evaluate("localStorage['puzzle-mastermind:wordle:game::solve']")
    expect(page.locator("#notices")).not_to_contain_text("won’t be saved")
