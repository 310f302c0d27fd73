"""Plays on a page that has a board of tiles."""

from support import plain_tiles
from support.pages import settle


def advised_word(page):
    return page.locator("#advice .big-word").get_attribute("aria-label").lower()


def colour_row(page, row, colors):
    """Tap the tiles of a row, counted from 1, until they have these colours."""
    tiles = page.get_by_role("group", name=f"Row {row}", exact=True).get_by_role("button")
    for place, color in enumerate(colors):
        tile = tiles.nth(place)
        shown = tile.get_attribute("data-color") or "b"
        for _ in range(("byg".index(color) - "byg".index(shown)) % 3):
            tile.tap()
    if "unsure" in tiles.first.get_attribute("class"):
        page.get_by_role("button", name="All grey").press("Enter")


def play_advice(page):
    """Press Play, by a key since quick taps in one place would count as a double tap."""
    word = advised_word(page)
    page.locator("#advice button.next").press("Enter")
    return word


def typed(colors):
    return colors.translate(str.maketrans("byg", "012"))


def follow_advice(page, secret, first_row=1):
    """Play the advised words until the secret is found. Returns how many rows that took."""
    for row in range(first_row, 7):
        settle(page)
        word = play_advice(page)
        colour_row(page, row, plain_tiles.reply(word, secret))
        if word == secret:
            return row
    raise AssertionError(f"{secret} was not found in six guesses")
