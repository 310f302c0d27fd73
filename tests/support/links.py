"""Follows links in a page that is already open, and damages them."""

from urllib.parse import quote

MARKUP = quote("<img id=injected src=x onerror=alert(1)>")
_JUNK = [MARKUP, "", *"%&=:,;", "%00", "-1", "1e99", "9" * 30, "__proto__", "%F0%9F%9F%A9"]


def follow(page, link):
    """With no fields, it is a link to the empty board."""
    page.evaluate(
        """(link) => {
          history.replaceState(null, "", `#${link || "v=1"}`);
          dispatchEvent(new PopStateEvent("popstate"));
        }""",
        link,
    )


def damaged(link, chance):
    if chance.random() < 0.4:
        pairs = link.split("&")
        place = chance.randrange(1, len(pairs))
        pairs[place] = f"{pairs[place].split('=')[0]}={chance.choice(_JUNK)}"
        return "&".join(pairs)
    place = chance.randrange(4, len(link))
    return link[:place] + chance.choice([*_JUNK, *link]) + link[place + chance.randrange(3) :]
