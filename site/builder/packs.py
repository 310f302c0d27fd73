"""Packs: the form in which files reach the worker's file system.

A pack is gzipped. Its first line is a JSON object of paths and sizes; the files follow in order.
Unlike a zip it is compressed as a whole, and the browser can open it without Python.
"""

import gzip
import json
from collections.abc import Mapping

SITE_PACKAGES = "/lib/python3.14/site-packages"


def compress(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def pack(files: Mapping[str, bytes]) -> bytes:
    """Pack files whose paths are relative to site-packages."""
    paths = sorted(files)
    sizes = {f"{SITE_PACKAGES}/{path}": len(files[path]) for path in paths}
    return compress(json.dumps(sizes).encode() + b"\n" + b"".join(files[path] for path in paths))
