"""Writes site/generated/: the types and constants that the pages take from Python.

`solvers/<package>/constants.py` becomes `<package>/constants.js`, and a package's TypedDicts
become `<package>/types.ts`.
"""

import json
from importlib import import_module
from types import ModuleType

from builder import ROOT, SITE
from builder.typescript import declarations

GENERATED = SITE / "generated"
HEADER = "// Generated from Python by builder/generate.py. Do not edit.\n"


def generate() -> None:
    texts = {f"{package}/types.ts": text for package, text in declarations().items()}
    for source in (ROOT / "solvers").rglob("constants.py"):
        package = source.parent.relative_to(ROOT / "solvers")
        module = import_module(".".join(["solvers", *package.parts, "constants"]))
        texts[f"{package}/constants.js"] = _constants(module)

    files = {GENERATED / path: HEADER + text for path, text in texts.items()}
    for stale in set(GENERATED.rglob("*.*")) - set(files):
        stale.unlink()
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")


def _constants(module: ModuleType) -> str:
    """The names in its `__all__`, whose values must be plain JSON."""
    lines = []
    for name in module.__all__:
        value = json.dumps(getattr(module, name), ensure_ascii=False, allow_nan=False)
        lines.append(f"export const {name} = /** @type {{const}} */ ({value});\n")
    return "".join(lines)


if __name__ == "__main__":
    generate()
