"""Reads the solvers' imports, to learn what each game's page must download."""

import ast
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from builder import ROOT, SITE
from builder.slim_numpy import numpy_names

CORE = "core"
"""The part that every page has: the modules at the top of `solvers`, and the job runner."""
DECODER = "charset_normalizer"
"""Imported only when a file is read, so it has a pack of its own."""
_DESKTOP_ONLY = {"cli", "cli.py", "constants.py", "__main__.py", "image_files.py"}


@cache
def browser_sources() -> dict[str, Path]:
    """Every module that may run in a browser, by its path under site-packages."""
    sources = {name: SITE / "worker" / name for name in ("jobs.py", "packed_imports.py")}
    for path in sorted((ROOT / "solvers").rglob("*.py")):
        relative = path.relative_to(ROOT)
        if not _DESKTOP_ONLY & set(relative.parts):
            sources[relative.as_posix()] = path
    return sources


def part_of(path: str) -> str:
    """The package under `solvers` that holds a file, or CORE."""
    folders = path.split("/")[:-1]
    return folders[1] if len(folders) > 1 and folders[0] == "solvers" else CORE


def outside_imports() -> list[str]:
    """What the browser's code names of numpy and the standard library."""
    files = browser_sources().values()
    names = _imports(files) | {f"numpy.{name}" for file in files for name in numpy_names(file)}
    return sorted(
        name for name in names if name.split(".")[0] not in ("solvers", "packed_imports", DECODER)
    )


def parts_needed(module: str) -> list[str]:
    """The packages that a game imports, directly or not, with "numpy" if any of them uses it."""
    known = {part_of(path) for path in browser_sources()}
    needed = [module.split(".")[1]]
    for part in needed:
        files = [file for path, file in browser_sources().items() if part_of(path) == part]
        for name in sorted(_imports(files)):
            top, second, *_ = f"{name}.".split(".")
            found = second if top == "solvers" and second in known else top
            if (found == "numpy" or (top == "solvers" and found in known)) and found not in needed:
                needed.append(found)
    return needed


def _imports(files: Iterable[Path]) -> set[str]:
    """`from a import b` gives both `a` and `a.b`, since b may be a module."""
    names: set[str] = set()
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return names
