"""Each fault ends in a plain message, keeps the input, and gives way to Retry."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import fragment, settle, wait_for_engine

POSITION = "v=1&guesses=crane:bybbg,shout:bbybb"
REMEMBER_WORKERS = """{
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...options) { super(...options); workers.push(this); }
  };
}"""


@pytest.fixture
def tab(new_context):
    """Unlike `page`, it may log errors: the browser does so for every failed request."""
    return new_context().new_page()


def expect_failure(page, message):
    wait_for_engine(page, "failed")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("progress")).to_have_count(0)


def expect_recovery(page):
    page.get_by_role("button", name="Retry").first.tap()
    settle(page)
    expect(page.locator("#advice .big-word")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert fragment(page) == POSITION


def test_the_page_works_while_python_loads(tab, server):
    held = []
    tab.route("**/*.wasm", lambda route: held.append(route))
    tab.goto(f"{server.url}wordle/")
    expect(tab.locator("#advice .big-word")).to_be_visible()
    expect(tab.locator(".suggestions tbody tr")).to_have_count(10)
    expect(tab.locator("#status")).to_contain_text(re.compile(r"Loading the solver… 1\d%"))
    tab.keyboard.type("crane01002shout00100")
    expect(tab.locator("#advice .big-word")).to_be_hidden()
    assert tab.get_attribute("html", "data-engine") == "loading"
    held[0].continue_()
    settle(tab)
    expect(tab.locator(".candidates")).to_contain_text("forge")


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (".wasm", "cut", "could not be downloaded"),
        ("numpy", "error", "error 503"),
        ("words", "corrupt", "arrived damaged"),
        ("/core.js", "corrupt", "could not be loaded"),
        ("shared-", "corrupt", "Part of this page could not be loaded"),
    ],
)
def test_a_bad_download(tab, server, file, fault, message):
    server.faults[file] = fault
    tab.goto(f"{server.url}wordle/#{POSITION}")
    expect_failure(tab, message)
    server.faults.clear()
    expect_recovery(tab)


def test_a_download_that_stalls(tab, server):
    server.faults["library"] = "stall"
    tab.clock.install()
    with tab.expect_response("**/library*"):
        tab.goto(f"{server.url}wordle/#{POSITION}")
    while tab.get_attribute("html", "data-engine") == "loading":
        tab.clock.run_for(1000)
    expect_failure(tab, "stalled")
    server.faults.clear()
    expect_recovery(tab)


def test_a_worker_that_dies(tab, server):
    tab.add_init_script(REMEMBER_WORKERS)
    tab.clock.install()
    tab.goto(f"{server.url}wordle/")
    settle(tab)
    tab.workers[0].evaluate("setTimeout(() => { throw new RangeError('out of memory'); })")
    # The worker and the browser both report it, in different words, and either may be first.
    expect_failure(tab, re.compile(r"stopped unexpectedly \((Uncaught )?RangeError: out of memory"))
    tab.keyboard.type("crane01002shout00100")
    expect_recovery(tab)

    # A worker that the system kills says nothing at all.
    tab.evaluate("workers.at(-1).terminate()")
    tab.keyboard.type("forge")
    tab.clock.run_for(31_000)
    expect_failure(tab, "stopped answering")


def test_a_worker_that_never_starts(tab, server):
    tab.add_init_script("window.Worker = class extends Worker { postMessage() {} }")
    tab.clock.install()
    tab.goto(f"{server.url}wordle/#{POSITION}")
    for _ in range(2):
        expect(tab.locator("#status")).to_contain_text("Starting the solver")
        tab.clock.run_for(31_000)
    expect_failure(tab, "did not start")
    expect(tab.get_by_role("button", name="Retry")).to_be_visible()


def test_a_start_that_fails_is_tried_once_more_by_itself(tab, server):
    tab.add_init_script(
        """{
          const send = MessagePort.prototype.postMessage;
          let spoiled = false;
          MessagePort.prototype.postMessage = function (message, ...rest) {
            if (message?.name === "library" && !spoiled) spoiled = message.value.fill(0);
            return send.call(this, message, ...rest);
          };
        }"""
    )
    tab.goto(f"{server.url}wordle/#{POSITION}")
    settle(tab)
    expect(tab.locator(".candidates")).to_contain_text("forge")


def test_no_webassembly(tab, server):
    tab.add_init_script("delete window.WebAssembly")
    tab.goto(f"{server.url}wordle/")
    expect_failure(tab, "needs WebAssembly")
    expect(tab.get_by_role("button", name="Retry")).to_have_count(0)


def test_markup_that_reaches_the_page_cannot_run(tab, server):
    tab.goto(f"{server.url}wordle/")
    refused = tab.evaluate(
        """() => new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          window.ran = () => resolve("it ran");
          document.body.insertAdjacentHTML("beforeend", "<img src='data:,' onerror='ran()'>");
        })"""
    )
    assert refused == "script-src-attr"
