"""Waits and checks that any solver's page understands."""

from contextlib import contextmanager
from pathlib import Path

AXE = Path(__file__).parents[2] / "site" / "node_modules" / "axe-core" / "axe.min.js"


def wait_for_element(page, selector):
    """Playwright's own wait slows down to one look in half a second."""
    page.wait_for_function("(part) => !!document.querySelector(part)", arg=selector, polling=50)


def wait_for_engine(page, state="ready"):
    wait_for_element(page, f"html[data-engine={state}]")


def settle(page):
    """Wait for the final answer to the position on screen."""
    wait_for_element(page, "html[data-engine=ready] #details[aria-busy=false]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@contextmanager
def settings(page):
    """The Settings sheet is open inside the `with`."""
    button(page, "Settings").click()
    yield
    button(page, "Done").click()


def fragment(page):
    return page.evaluate("location.hash.slice(1)")


def paste(page, text):
    page.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          const options = {clipboardData, bubbles: true, cancelable: true};
          document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
        }""",
        text,
    )


def choose_file(page, label, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, label).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def sideways_overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def accessibility_violations(page):
    """What axe-core rates serious or critical."""
    page.evaluate(AXE.read_text("utf-8"))
    violations = page.evaluate("axe.run({preload: false}).then((result) => result.violations)")
    return [
        (violation["id"], [node["html"][:120] for node in violation["nodes"][:3]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
