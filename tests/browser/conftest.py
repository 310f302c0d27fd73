import pytest
from playwright.sync_api import expect, sync_playwright

from support import chromium
from support.pages import settle
from support.server import SiteServer
from support.tabs import TIMEOUT_MS, phone_context, watch_for_problems

expect.set_options(timeout=TIMEOUT_MS / 2)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # Most workers here live for seconds, and optimising their code costs more than it saves.
    return chromium.launch(playwright, "--js-flags=--liftoff-only", light=True)


@pytest.fixture
def server():
    with SiteServer() as running:
        yield running


@pytest.fixture
def new_context(browser):
    contexts = []

    def make(**options):
        contexts.append(phone_context(browser, **options))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_context, server):
    """A tab that fails its test on any of the problems that `watch_for_problems` gathers."""
    tab = new_context().new_page()
    problems = watch_for_problems(tab, server)
    yield tab
    assert problems == []


@pytest.fixture
def open_solver(page, server):
    """Opens a game, perhaps at a position, and waits for its answer."""

    def open_at(game, fragment=""):
        page.goto(f"{server.url}{game}/" + f"#{fragment}" * bool(fragment))
        settle(page)
        return page

    return open_at
