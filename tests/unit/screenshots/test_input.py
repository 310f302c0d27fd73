"""The ways in: arrays, files and the command, with their limits."""

import gzip
import json
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

import solvers
from builder import sources
from solvers import datafiles, screenshots
from solvers.cli import main
from solvers.screenshots.glyphs import MODEL
from solvers.work import Progress
from support.pictures import KINDS, drawn
from support.pictures.screens import saved
from support.pictures.tiles import Style, board_image

ROWS = [["crane", "bybbg"], ["south", "bgbbb"]]
BOARD = board_image(ROWS, Style())
PNG = saved(BOARD)


def turned():
    exif = Image.Exif()
    exif[274] = 6
    return saved(BOARD.rotate(90, expand=True), "JPEG", exif=exif)


def transparent():
    """The page is clear, and black beneath."""
    pixels = np.array(BOARD.convert("RGBA"))
    pixels[(pixels == 255).all(axis=2)] = 0
    return pixels


@pytest.mark.parametrize(
    "make",
    [
        transparent,
        turned,
        lambda: bytearray(PNG),
        lambda: np.asarray(BOARD.convert("RGBA")),
        lambda: saved(BOARD.quantize(64)),
        lambda: saved(BOARD.convert("CMYK"), "JPEG"),
        lambda: saved(BOARD, "WEBP"),
        lambda: saved(BOARD, "GIF"),
    ],
)
def test_any_form_of_a_picture_reads_the_same(make):
    assert solvers.read_screenshot("wordle", make())["request"] == {"guesses": ROWS}


def test_the_reader_pauses_and_checks_its_arguments_at_the_call():
    assert sum(isinstance(step, Progress) for step in screenshots.read(None, np.asarray(BOARD))) > 9
    with pytest.raises(solvers.InputError, match="game: there is no game “chess”"):
        screenshots.read("chess", np.asarray(BOARD))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "“shot.png” is not a PNG"),
        (lambda: saved(BOARD, "TIFF"), "“shot.png” is not a PNG"),
        (lambda: PNG[: len(PNG) // 2], "“shot.png” is damaged"),
        (lambda: PNG + bytes(25 * 2**20), "“shot.png” is larger than 25 MB"),
        (lambda: saved(Image.new("1", (8000, 6300))), "“shot.png” .* larger than 50 megapixels"),
        (
            lambda: b"GIF89a" + b"\xff" * 4 + bytes(3) + b"," + bytes(4) + b"\xff" * 4 + b"\0\2",
            "50 mega",
        ),
    ],
)
def test_a_bad_file_is_refused_by_name(make, cause, tmp_path):
    (tmp_path / "shot.png").write_bytes(make())
    with pytest.raises(solvers.InputError, match=cause) as refusal:
        solvers.read_screenshot("wordle", tmp_path / "shot.png")
    assert refusal.value.field == "image"


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        ("missing.png", "“missing.png” cannot be opened"),
        (None, "expected a path"),
        (np.zeros((99, 99), np.uint8), "expected uint8"),
        (np.zeros((99, 99, 3)), "expected uint8"),
        (np.zeros((0, 99, 3), np.uint8), "too small"),
        (np.broadcast_to(np.uint8(0), (8000, 8000, 3)), "larger than 50 megapixels"),
        (np.random.default_rng(1).integers(0, 256, (200, 300, 3), np.uint8), "no game of Nerdle"),
        (np.asarray(board_image([], Style(), typed="crane")), "no game of Nerdle"),
        (np.asarray(BOARD), "the picture shows Wordle, not Nerdle"),
    ],
)
def test_anything_else_is_refused_with_its_cause(image, cause):
    with pytest.raises(solvers.InputError, match=cause):
        solvers.read_screenshot("nerdle", image)


def test_a_damaged_file_is_refused_or_read_and_never_crashes():
    chance, refusals = Random(1), 0
    for kind in ["PNG", "JPEG", "GIF", "WEBP", "BMP"] * 8:
        content = bytearray(saved(BOARD.resize((24, 24)), kind))
        content[chance.randrange(60)] = chance.randrange(256)
        with pytest.raises(solvers.InputError) as refusal:
            solvers.read_screenshot("wordle", content)
        refusals += "damaged" in str(refusal.value)
    assert refusals > 10


def test_without_pillow_arrays_work_and_files_name_the_extra(monkeypatch):
    pixels = np.asarray(BOARD)
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert solvers.read_screenshot("wordle", pixels)["request"] == {"guesses": ROWS}
    with pytest.raises(solvers.InputError, match=r"puzzle-mastermind\[images\]"):
        solvers.read_screenshot("wordle", PNG)


@pytest.mark.parametrize("game", KINDS)
def test_the_command_solves_what_the_picture_shows(game, tmp_path, capsys):
    picture = drawn(game, 7)
    (tmp_path / "shot").write_bytes(picture.content)
    assert main([game, "--image", str(tmp_path / "shot"), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == solvers.solve(game, picture.request)
    assert printed.err.startswith("Read: ")


def test_the_command_adds_typed_guesses_and_prints_doubts(tmp_path, capsys):
    (tmp_path / "shot").write_bytes(saved(board_image([["krane", "bybbg"]], Style())))
    assert main(["wordle", "--image", str(tmp_path / "shot"), "forge:ggggg", "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["solved"]
    assert printed.err.splitlines() == [
        "Read: krane:bybbg",
        "Check: Row 1 was read as KRANE, which is not in the word list.",
    ]


def test_the_reader_is_small_and_in_no_games_download():
    code = b"".join(map(Path.read_bytes, Path(screenshots.__file__).parent.glob("*.py")))
    assert len(gzip.compress(code)) + (datafiles.FOLDER / MODEL).stat().st_size < 300_000
    assert not any("screenshots" in sources.parts_needed(game.module) for game in solvers.GAMES)
    assert not any(name.startswith("PIL") for name in sources.outside_imports())
