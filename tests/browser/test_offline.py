import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from builder.assemble import assemble
from solvers.games import GAMES
from solvers.wordle import word_list
from support.no_python import switch_off_python
from support.pages import fragment, settings, settle
from support.server import SITE, SiteServer

POSITION = "v=1&guesses=crane:bybbg,shout:bbybb"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
CACHED = """async () => {
  const entries = {};
  for (const name of await caches.keys()) {
    entries[name] = (await (await caches.open(name)).keys()).map((request) => request.url);
  }
  return entries;
}"""


@pytest.fixture
def tab(new_context):
    return new_context(service_workers="allow").new_page()


@pytest.fixture
def launcher(tab):
    """A tab for the launcher alone, which saves the site even where Python cannot start."""
    switch_off_python(tab.context)
    return tab


def wait_for_offline(page, state="ready"):
    page.wait_for_selector(f"html[data-offline={state}]", state="attached")


def cached_files(page):
    return [url for urls in page.evaluate(CACHED).values() for url in urls]


def stop(server, page):
    """Leave the service worker as the only source of files."""
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def meddle(_, page):
    """What hosts and VPNs add. One script runs before the page's policy, which bars the rest."""
    early = "<script>setTimeout(() => missing)</script>"
    late = '<script src="/ad.js"></script><link rel="stylesheet" href="/ad.css"><!-- host -->'
    return page.replace("<head>", "<head>" + early).replace("</body>", late + "</body>")


def test_after_one_visit_every_solver_works_with_the_server_stopped(tab, server):
    server.edit_html = meddle
    tab.goto(server.url)
    wait_for_offline(tab)
    expect(tab.locator("#offline")).to_contain_text("Ready to work offline, except for Maxi Nerdle")
    problems = tab.context.new_cdp_session(tab).send("Page.getAppManifest")["errors"]
    assert problems == []
    stop(server, tab)

    for game in GAMES:
        tab.goto(f"{server.url}{game.id}/")
        tab.get_by_role("button", name="Try an example").tap()
        settle(tab)
        expect(tab.get_by_role("alert")).to_have_count(0)
        expect(tab.locator("#timing")).to_contain_text("Answered in")
    tab.goto(f"{server.url}wordle?from=chat#{POSITION}")
    settle(tab)
    expect(tab.locator(".candidates")).to_contain_text("forge")
    wait_for_offline(tab)
    # The next page says nothing until it has found out for itself.
    tab.evaluate("ServiceWorker.prototype.postMessage = () => {}")
    tab.get_by_role("link", name="All solvers", exact=True).tap()
    expect(tab.locator("#search")).to_be_visible()
    assert tab.get_attribute("html", "data-offline") != "ready"
    tab.get_by_role("link", name="Licences").tap()
    expect(tab.locator("body")).to_contain_text("WordNet 3.1 Copyright")


@pytest.mark.parametrize(
    "impostor",
    [
        lambda _: "<title>Sign in to this network</title>",
        lambda _: (SITE / "index.html").read_text("utf-8"),
        lambda page: re.sub(r'("id":"|name="revision" content=")\w+', r"\g<1>0123456789", page),
    ],
    ids=["portal", "another page", "another release"],
)
def test_a_page_that_is_not_ours_is_never_kept(launcher, server, impostor):
    server.edit_html = lambda name, page: impostor(page) if name.startswith("blackjack") else page
    launcher.goto(server.url)
    wait_for_offline(launcher, "failed")
    assert not any("blackjack/index" in url for url in cached_files(launcher))


def test_a_page_that_has_gone_from_the_cache_is_saved_again(launcher, server):
    launcher.add_init_script(SAVE_DATA)
    launcher.goto(server.url)
    wait_for_offline(launcher, "partial")
    launcher.evaluate(
        "caches.keys().then((all) => caches.delete(all.find((n) => /pages/.test(n))))"
    )
    server.edit_html = lambda name, page: "Sign in" if name else page
    launcher.reload()
    wait_for_offline(launcher, "failed")
    server.edit_html = None
    launcher.get_by_role("button", name="Retry").tap()
    wait_for_offline(launcher, "partial")
    stop(server, launcher)
    launcher.goto(f"{server.url}blackjack/")
    expect(launcher.get_by_role("heading", level=1)).to_have_text("Blackjack")


def test_saving_resumes_after_the_service_worker_is_stopped(launcher, server):
    reached = threading.Event()

    def hold_back_once(stream, body):
        if body.startswith(b"\0asm") and not reached.is_set():
            return reached.set()
        return stream.write(body)

    server.transmit = hold_back_once
    launcher.clock.install()
    launcher.goto(server.url)
    assert reached.wait(60)
    devtools = launcher.context.new_cdp_session(launcher)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    assert launcher.get_attribute("html", "data-offline") == "saving"
    launcher.clock.run_for(15_000)
    wait_for_offline(launcher)
    assert any(url.endswith(".wasm") for url in cached_files(launcher))


@pytest.mark.parametrize("browser_name", ["Firefox", "Chrome"])
def test_lasting_storage_is_asked_for_only_on_a_tap(new_context, server, browser_name):
    context = new_context(service_workers="allow", user_agent=f"{browser_name}/140.0")
    switch_off_python(context)
    context.add_init_script(SAVE_DATA)
    context.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked > 0")
    tab = context.new_page()
    tab.goto(server.url)
    wait_for_offline(tab, "partial")
    assert tab.evaluate("asked") == 0
    tab.get_by_role("heading", level=1).tap()
    offer = tab.get_by_role("button", name="Protect this copy")
    if browser_name == "Firefox":
        assert tab.evaluate("asked") == 0
        offer.tap()
    expect(offer).to_be_hidden()
    assert tab.evaluate("asked") == 1


def test_plain_http_is_named_as_the_cause(launcher, server):
    # Every request is answered from the test's own server, and none leaves the browser.
    def relay(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(plain, server.origin)))

    plain = "http://plain.test"
    launcher.route("**/*", relay)
    launcher.goto(server.url.replace(server.origin, plain))
    wait_for_offline(launcher, "failed")
    expect(launcher.locator("#offline")).to_contain_text("needs HTTPS")
    expect(launcher.locator("#offline button")).to_have_count(0)


def test_under_save_data_only_this_solver_is_kept_until_asked(tab, server):
    tab.add_init_script(SAVE_DATA)
    tab.goto(server.url)
    wait_for_offline(tab, "partial")
    assert not any(url.endswith(".wasm") for url in cached_files(tab))
    tab.locator("a[href='maxi-nerdle/']").first.tap()
    settle(tab)
    wait_for_offline(tab, "partial")
    assert any("data/nerdle/maxi" in url for url in cached_files(tab))
    assert not any("data/wordle" in url for url in cached_files(tab))
    tab.get_by_role("button", name="Save every solver").tap()
    wait_for_offline(tab)
    assert any("data/wordle" in url for url in cached_files(tab))


def test_maxi_nerdle_is_kept_on_request_and_the_rest_stays_small(tab):
    with SiteServer(compresses=True) as server:
        tab.goto(f"{server.url}nerdle/")
        wait_for_offline(tab)
        assert not any("data/nerdle/maxi" in url for url in cached_files(tab))
        assert sum(dict(server.log).values()) < 16e6
        server.faults["nerdle/maxi"] = "error"
        with settings(tab):
            tab.get_by_label("Game", exact=True).select_option("length=10")
        wait_for_offline(tab, "partial")
        expect(tab.locator("#offline")).to_contain_text("Maxi Nerdle is not saved")
        with settings(tab):
            tab.get_by_label("Game", exact=True).select_option("length=6")
        wait_for_offline(tab)
        server.faults.clear()
        offer = tab.get_by_role("button", name="Save Maxi Nerdle too")
        offer.tap()
        expect(offer).to_have_count(0)
        expect(tab.locator("#offline")).to_have_text("Ready to work offline.")
        stop(server, tab)
    with settings(tab):
        tab.get_by_label("Game", exact=True).select_option("length=10")
    expect(tab.locator("#advice")).to_contain_text("2,197,321 equations")


def test_a_bad_file_never_enters_the_cache_and_one_that_rots_there_is_replaced(tab, server):
    server.faults["words"] = "corrupt"
    tab.goto(server.url)
    wait_for_offline(tab, "failed")
    assert not any("words" in url for url in cached_files(tab))
    server.faults.clear()
    tab.locator("#offline").get_by_role("button", name="Retry").tap()
    wait_for_offline(tab)

    [(name, words)] = [
        (name, url)
        for name, urls in tab.evaluate(CACHED).items()
        for url in urls
        if "wordle/words" in url
    ]
    tab.evaluate(
        "async ([name, url]) => (await caches.open(name)).put(url, new Response('rot'))",
        [name, words],
    )
    tab.goto(f"{server.url}wordle/#{POSITION}")
    settle(tab)
    wait_for_offline(tab)
    size = tab.evaluate("async (url) => (await (await caches.match(url)).blob()).size", words)
    assert size == (SITE / words.removeprefix(server.url)).stat().st_size


def test_full_storage_is_reported_and_the_solver_still_works(tab, server):
    tab.goto(f"{server.url}licenses.txt")
    quota = {"origin": server.origin, "quotaSize": 2_000_000}
    tab.context.new_cdp_session(tab).send("Storage.overrideQuotaForOrigin", quota)
    tab.goto(f"{server.url}wordle/#{POSITION}")
    wait_for_offline(tab, "failed")
    expect(tab.locator("#offline")).to_contain_text("enough storage")
    expect(tab.locator(".candidates")).to_contain_text("forge")


def test_a_new_release_waits_to_be_accepted_and_never_mixes_with_the_old(tab, next_release):
    with SiteServer() as server:
        tab.goto(f"{server.url}wordle/#{POSITION}")
        wait_for_offline(tab)
        tab.evaluate(
            "async () => (await caches.open('another-project')).put('/theirs', new Response())"
        )
        other = tab.context.new_page()
        other.goto(f"{server.url}wordle/#{POSITION}")
        wait_for_offline(other)
        [old_words] = [url for url in cached_files(tab) if "wordle/words" in url]

        server.folder = next_release
        tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(tab.locator("#notices")).to_contain_text("A new version is ready")
        expect(tab.locator(".candidates")).to_contain_text("forge")
        stop(server, tab)

    with tab.expect_navigation():
        tab.get_by_role("button", name="Reload").tap()
    settle(tab)
    assert fragment(tab) == POSITION
    expect(tab.locator(".candidates")).not_to_contain_text("forge")

    # The other tab is still on the old release, whose files stay for as long as it does.
    wait_for_offline(tab)
    assert other.evaluate("async (url) => (await fetch(url)).ok", old_words)
    with settings(other):
        other.get_by_role("switch", name="Hard mode").check()
    settle(other)
    expect(other.locator(".candidates")).to_contain_text("forge")
    other.close()
    tab.reload()
    wait_for_offline(tab)
    assert old_words not in cached_files(tab)
    assert f"{server.origin}/theirs" in cached_files(tab)


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """The site as the real builder makes it from a word list that has lost FORGE."""
    read_bytes = Path.read_bytes
    word_list()  # Other tests share this cache, which must not be filled from the changed file.

    def without_forge(path):
        content = read_bytes(path)
        is_list = path.parts[-2:] == ("wordle", "words.txt")
        return re.sub(rb"forge .*\n", b"", content) if is_list else content

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", without_forge)
        patch.setattr("builder.assemble._opening", lambda game, page: None)
        assemble().write(tmp_path)
    return tmp_path
