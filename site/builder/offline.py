"""Writes the service worker, with the list of what it may keep."""

import json
from collections.abc import Mapping, Sequence

from builder.output import Asset, Output, integrity, short_hash

_NOT_KEPT = ("assets/", "previews/", "404.html", ".nojekyll", "licenses.txt")


def add_service_worker(output: Output, script: str, groups: Mapping[str, Sequence[Asset]]) -> None:
    """Add this last: its text changes whenever any file does, which is how a release is noticed."""
    release = {
        "pages": [
            {"url": path, "revision": short_hash(content), "integrity": integrity(content)}
            for path, content in sorted(output.files.items())
            if not path.startswith(_NOT_KEPT)
        ],
        "assets": {
            asset["url"]: asset["integrity"] for group in groups.values() for asset in group
        },
        "groups": {
            name: list(dict.fromkeys(asset["url"] for asset in group))
            for name, group in groups.items()
        },
    }
    output.add("sw.js", f"self.RELEASE={json.dumps(release, separators=(',', ':'))};\n{script}\n")
