from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from support import chromium
from support.pages import settle
from support.server import SiteServer

# Generous, since a wait is no measurement and the machine may be busy.
TIMEOUT_MS = 90_000
expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # Most workers here live for seconds, and optimising their code costs more than it saves.
    return chromium.launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def server():
    with SiteServer() as running:
        yield running


@pytest.fixture
def new_context(browser):
    """Makes browser profiles with a phone's screen. Service workers are off unless asked for."""
    contexts = []

    def make(**options):
        phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
        context = browser.new_context(**(phone | {"service_workers": "block"} | options))
        context.set_default_timeout(TIMEOUT_MS)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_context, server):
    """A tab that fails its test on any console error, or any request to another origin."""
    tab = new_context().new_page()
    problems = []

    def check_origin(request):
        address = urlsplit(request.url.removeprefix("blob:"))
        if address.scheme != "data" and address.port != server.server_port:
            problems.append(f"request to {request.url}")

    tab.on("console", lambda message: message.type == "error" and problems.append(message.text))
    tab.on("pageerror", lambda error: problems.append(str(error)))
    tab.context.on("request", check_origin)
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
