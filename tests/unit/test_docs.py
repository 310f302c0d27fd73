"""The examples in the README and in docs/ run, and their links lead somewhere."""

import doctest
import io
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.cli import main
from support.pictures import drawn

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMANDS = sorted(
    {
        command
        for page in PAGES
        for command in re.findall(r"^puzzle-mastermind (.+)", page.read_text("utf-8"), re.MULTILINE)
    }
)
PLAYERS_FILES = {
    "hints.txt": "L A C F I N Y\nCA-5 CL-7",
    "marks.csv": "lanai,accepted",
    "list.txt": "lanai",
}


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_python_examples_give_what_they_show(page):
    blocks = re.findall(r"```pycon\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("command", COMMANDS)
def test_commands_run(command, tmp_path, monkeypatch, capsys):
    for name, text in PLAYERS_FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    for game in re.findall(r"--image (\S+)\.png", command):
        (tmp_path / f"{game}.png").write_bytes(drawn(game, 7).content)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert main(shlex.split(command, comments=True)) == 0
    assert capsys.readouterr().out


def test_the_worked_example_makes_a_game(tmp_path):
    shutil.copytree(ROOT / "solvers", tmp_path / "solvers")
    (tmp_path / "solvers" / "nim").mkdir()
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    for path, code in re.findall(r"```python\n# (\S+)\n(.*?)```", guide, re.DOTALL):
        (tmp_path / path).write_text(code, "utf-8")
    row, games = re.search(r"^Game\(.*", guide, re.MULTILINE)[0], tmp_path / "solvers" / "games.py"
    games.write_text(games.read_text("utf-8").replace("GAMES = (", f"GAMES = ({row},"), "utf-8")
    command = [sys.executable, "-E", "-m", "solvers", "nim", "10"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert printed.stdout.startswith("Taking 2 leaves"), printed.stderr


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
