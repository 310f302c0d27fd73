"""The examples in the README and in docs/ run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_python_examples_give_what_they_show(page):
    blocks = re.findall(r"```pycon\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted
    assert not result.failed


def test_links_lead_to_files():
    targets = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []


def test_every_data_file_has_a_stated_source():
    sources = (ROOT / "data" / "SOURCES.md").read_text("utf-8")
    patterns = [pattern for pattern in re.findall(r"`([^`]+)`", sources) if "/" in pattern]
    stated = {file for pattern in patterns for file in (ROOT / "data").glob(pattern)}
    folders = {
        path for path in (ROOT / "data").iterdir() if path.name not in ("recipes", "licenses")
    }
    files = {file for folder in folders for file in folder.rglob("*") if file.is_file()}
    assert files
    assert files - stated == set()
