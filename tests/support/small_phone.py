"""Puts a started page through the first-screen checks, so that they cost no start of Python."""

from contextlib import contextmanager

from support.first_screen import FIRST_SCREEN, first_screen_faults, large_text_faults
from support.links import follow
from support.pages import settle

NARROWEST = FIRST_SCREEN | {"width": 360}
ABOVE_THE_KEYBOARD = 330


def assert_fits_and_holds_still(page, links, keys, *in_use):
    """At both widths every link fits the first screen, with `keys` in the very same place."""
    places = {}
    for link in links:
        follow(page, link)
        settle(page)
        for size in (NARROWEST, FIRST_SCREEN):
            page.set_viewport_size(size)
            assert first_screen_faults(page, keys, *in_use) == [], (link, size)
            box = page.locator(keys).bounding_box()
            assert box == places.setdefault(size["width"], box), (link, size)


def assert_takes_large_text(page):
    """On the narrowest phone, with every card open."""
    size = page.viewport_size
    page.set_viewport_size(NARROWEST)
    page.evaluate("document.querySelectorAll('details').forEach((card) => card.open = true)")
    assert large_text_faults(page) == []
    page.set_viewport_size(size)


@contextmanager
def keyboard_up(page, field):
    """Only the top of the window is left, and `field` is at the foot of that: the worst case."""
    size = page.viewport_size
    page.set_viewport_size(size | {"height": ABOVE_THE_KEYBOARD})
    field.focus()
    field.evaluate("(field) => field.scrollIntoView({block: 'end'})")
    yield
    page.set_viewport_size(size)


def scroll_to_the_end(page):
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
