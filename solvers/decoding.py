"""The one place where a player's bytes become text: files, standard input and the page."""

import math

from solvers.errors import InputError

MAX_FILE_MEGABYTES = 20
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2**20
ENCODINGS = ["utf_16", "utf_8", "cp1252"]
"""The encodings that we promise, strictest first. UTF-16 needs its byte-order mark."""


def text_of(content: bytes, field: str, name: str) -> str:
    """The text in some bytes. An error is about the key `field`, and calls them by `name`."""
    import charset_normalizer

    if len(content) > MAX_FILE_BYTES:
        raise InputError(field, f"{name} is larger than {MAX_FILE_MEGABYTES} MB")
    # Its own ranking favours what looks like prose, and so would misread `8×5−37` in UTF-8.
    matches = charset_normalizer.from_bytes(content, threshold=math.inf, cp_isolation=ENCODINGS)
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        raise InputError(field, f"{name} is not plain text; save it as UTF-8")
    return str(match)
