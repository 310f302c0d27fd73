"""Reads colours in the many ways that people type and paste them."""

import re
import unicodedata

from solvers.errors import quoted
from solvers.phrases import count

_SPELLINGS = {
    "g": "gc2🟩🟧🟢💚",
    "y": "yprm1🟨🟦🟪🟡🟣💛",
    "b": "bexw0.-_–—⬛⬜◼◻⚫⚪🔲🔳🖤🤍",
}
_COLOR_OF = {mark: color for color, marks in _SPELLINGS.items() for mark in marks}
SQUARES = frozenset(mark for mark in _COLOR_OF if ord(mark) > ord("—"))


def tidy(text: str) -> str:
    """Lower case, plain forms of wide characters, and no spaces or invisible marks."""
    # Nerdle's powers must not become digits.
    plain = re.sub("[^²³]+", lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return "".join(
        character
        for character in plain.lower()
        if not character.isspace()
        and unicodedata.category(character) != "Cf"
        and character not in "\ufe0e\ufe0f"
    )


def read_colors(text: str, length: int) -> str:
    """Colours as g, y and b. Raises ValueError with the cause."""
    marks = tidy(text).replace(",", "")
    for mark in marks:
        if mark not in _COLOR_OF:
            raise ValueError(
                f"{quoted(mark)} in {quoted(text)} is not a colour; "
                "use g (right place), y (wrong place) or b (not there)"
            )
    if len(marks) != length:
        raise ValueError(f"{quoted(text)} has {count(len(marks), 'colour')}, not {length}")
    return "".join(_COLOR_OF[mark] for mark in marks)
