"""`python3 build.py interface`: the committed files that are made from the games' types."""

from pathlib import Path

from builder import ROOT
from builder.reference import Reference
from builder.stubs import stub
from solvers.games import GAMES


def generated_files() -> dict[Path, str]:
    pages = {ROOT / "docs" / "reference" / f"{g.id}.md": Reference(g).text() for g in GAMES}
    return {ROOT / "solvers" / "__init__.pyi": stub(), **pages}


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
