"""The site's files, collected in memory and then written at once."""

import base64
import hashlib
import shutil
from pathlib import Path
from typing import TypedDict


class Asset(TypedDict):
    """A file named by its content, as a page's script sees it."""

    url: str
    size: int
    integrity: str


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


class Output:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, path: str, content: bytes | str) -> Asset:
        self.files[path] = content.encode() if isinstance(content, str) else content
        return self.asset(path)

    def add_hashed(self, name: str, content: bytes) -> Asset:
        stem, _, ending = name.rpartition(".")
        return self.add(f"assets/{stem}-{short_hash(content)}.{ending}", content)

    def asset(self, path: str) -> Asset:
        content = self.files[path]
        return {"url": path, "size": len(content), "integrity": integrity(content)}

    def write(self, folder: Path) -> None:
        """Replace what the folder holds. It stays in place, for a server that has it open."""
        for old in folder.iterdir() if folder.exists() else []:
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        for path, content in self.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
