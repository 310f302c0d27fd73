"""Writes a recipe's results so that the same content always gives the same bytes."""

import gzip

from recipes import DATA


def write(name: str, content: bytes | str) -> None:
    """Write `data/<name>`, compressed if the name ends in `.gz`."""
    raw = content.encode() if isinstance(content, str) else content
    path = DATA / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(raw, mtime=0) if name.endswith(".gz") else raw)
