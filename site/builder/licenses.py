"""Collects the licence of everything that the site ships."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution

from builder import ROOT, SITE, node, python
from builder.output import Output


def add_licenses(output: Output, bundled: Iterable[str]) -> None:
    sections = [
        ("Puzzle Mastermind", (ROOT / "LICENSE").read_text("utf-8")),
        ("Data", (ROOT / "data" / "SOURCES.md").read_text("utf-8")),
        *(
            (file.stem, file.read_text("utf-8"))
            for folder in (ROOT / "data", SITE)
            for file in sorted((folder / "licenses").iterdir())
        ),
        *map(
            _npm_license,
            sorted({*bundled, "@pyscript/core", "@fontsource-variable/libre-franklin"}),
        ),
        *_numpy_licenses(),
        _decoder_license(),
    ]
    rule = "=" * 80
    text = "\n".join(f"{rule}\n{title}\n{rule}\n\n{body.strip()}\n" for title, body in sections)
    # The byte-order mark names the encoding where the server does not.
    output.add("licenses.txt", text.encode("utf-8-sig"))


def _npm_license(name: str) -> tuple[str, str]:
    folder = node.MODULES / name
    package = json.loads((folder / "package.json").read_bytes())
    texts = [file.read_text("utf-8") for file in sorted(folder.glob("LICEN[SC]E*"))]
    source = f"Source: {package.get('homepage', f'the npm package {name}')}"
    return f"{name} {package['version']} ({package['license']})", "\n\n".join([source, *texts])


def _decoder_license() -> tuple[str, str]:
    package = distribution("charset-normalizer")
    (file,) = (file for file in package.files or [] if file.name == "LICENSE")
    return f"{package.name} {package.version}", file.read_text("utf-8")


def _numpy_licenses() -> Iterator[tuple[str, str]]:
    with zipfile.ZipFile(python.numpy_wheel()) as wheel:
        for path in sorted(wheel.namelist()):
            if ".dist-info/licenses/" in path and not path.endswith("/"):
                yield f"numpy: {path.split('/licenses/')[1]}", wheel.read(path).decode()
