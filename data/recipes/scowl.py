"""Reads SCOWL, whose lists grade English words by size: 10 is commonest, 95 most obscure."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache

from recipes import output, packages

AMERICAN = ("english", "american", "variant_1", "variant_2")
BRITISH = ("british", "british_z", "british_variant_1", "british_variant_2")

_LIST = re.compile(r"usr/share/dict/scowl/(?P<spelling>\w+)-words\.(?P<size>\d+)")


@cache
def files() -> dict[str, bytes]:
    sha256 = "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718"
    return packages.debian("scowl", "2020.12.07-2", sha256)


def write_license() -> None:
    output.write("licenses/scowl.txt", files()["usr/share/doc/scowl/copyright"])


def sizes(spellings: Collection[str] = AMERICAN) -> dict[str, int]:
    """Each plain lower-case word, accents stripped, with the smallest size that lists it."""
    smallest: dict[str, int] = {}
    for path, content in files().items():
        match = _LIST.fullmatch(path)
        if match and match["spelling"] in spellings:
            size = int(match["size"])
            unaccented = re.sub(
                "[\u0300-\u036f]", "", unicodedata.normalize("NFD", content.decode())
            )
            for word in re.findall(r"^[a-z]+$", unaccented, re.MULTILINE):
                smallest[word] = min(size, smallest.get(word, size))
    return smallest
