"""Finds a data file in the checkout, the installed wheel or the browser's worker."""

import gzip
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel and the worker keep the data inside the package; a checkout keeps it alongside.
FOLDER = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent / "data"


class MissingDataError(FileNotFoundError):
    """Data that is not here yet. The page downloads it and starts the request again."""

    def __init__(self, *names: str) -> None:
        super().__init__(f"missing data: {', '.join(names)}")
        self.names = names


def require(*names: str) -> None:
    """Ask for several files at once, so that a page downloads them side by side."""
    if missing := [name for name in names if not (FOLDER / name).is_file()]:
        raise MissingDataError(*missing)


def read(name: str) -> bytes:
    """The content of `data/<name>`, decompressed if the name ends in `.gz`."""
    require(name)
    content = (FOLDER / name).read_bytes()
    return gzip.decompress(content) if name.endswith(".gz") else content
