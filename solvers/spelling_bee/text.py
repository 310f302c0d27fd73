"""Words as people type, paste and save them."""

import re
import unicodedata

_ACCENTS_AND_INVISIBLES = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
# What the game's own list of found words brings along when it is copied.
_GAME_CAPTIONS = re.compile(r"you have found \d+ words?|\((perfect )?pangram\)")
_BETWEEN_WORDS = re.compile(r"[\s,;|]+")
_AROUND_WORDS = "\"'“”‘’()[]{}*•·.:!?–-"


def plain(text: str) -> str:
    """The text without accents, invisible marks or fancy forms of letters."""
    if text.isascii():
        return text
    return _ACCENTS_AND_INVISIBLES.sub("", unicodedata.normalize("NFKD", text))


def entries(text: str) -> list[str]:
    """The items of a list in lower case, without its bullets, numbers and punctuation."""
    items = _BETWEEN_WORDS.split(_GAME_CAPTIONS.sub(" ", plain(text).lower()))
    bare = (item.strip(_AROUND_WORDS) for item in items)
    return [item for item in bare if item.isalpha() or any(map(str.isalpha, item))]


def is_word(entry: str) -> bool:
    return entry.isascii() and entry.isalpha()
