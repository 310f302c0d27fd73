"""Remembers the results of slow build steps, by a hash of everything that they read."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from builder import ROOT

CACHE = ROOT / ".cache"
T = TypeVar("T")


def remembered(step: str, inputs: Iterable[Path | str], compute: Callable[[], T]) -> T:
    digest = hashlib.sha256()
    for item in inputs:
        digest.update(str(item).encode() + b"\0")
        if isinstance(item, Path):
            digest.update(item.read_bytes())
    folder = CACHE / "build" / step
    path = folder / digest.hexdigest()
    if path.exists():
        result: T = pickle.loads(path.read_bytes())
        return result
    result = compute()
    folder.mkdir(parents=True, exist_ok=True)
    for outdated in folder.iterdir():
        outdated.unlink(missing_ok=True)
    # Written aside first, so that an interrupted build leaves no half of a result.
    partial = folder.with_name(f"{step}.{os.getpid()}")
    partial.write_bytes(pickle.dumps(result))
    partial.replace(path)
    return result
