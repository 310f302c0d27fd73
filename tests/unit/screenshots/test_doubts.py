"""What is ignored, what is put right, and what the player is asked to check."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import ImageDraw
from typeguard import check_type

import solvers
from solvers.screenshots import Reading
from solvers.screenshots.joining import join
from support.pictures import discs, hives
from support.pictures.tiles import (
    DARK,
    LIGHT,
    NERDLE_THEMES,
    Style,
    board_image,
    rows_for,
    side_by_side,
)

PITCH = Style.width + Style.gap


ROWS = rows_for("forge", "crane", "south", "borne")


def read(game, image):
    return check_type(solvers.read_screenshot(game, np.asarray(image)), Reading)


def places(reading):
    return {(d["kind"], d["board"], d["row"], d["tile"]) for d in reading["doubts"]}


@pytest.mark.parametrize("typed", ["", "fo", "forge"])
@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_a_clean_picture_has_no_doubts_and_a_typed_row_is_ignored(theme, typed):
    reading = read("wordle", board_image(ROWS, Style(theme), typed=typed))
    assert reading == {"game": "wordle", "request": {"guesses": ROWS}, "doubts": []}


def test_a_covered_tile_is_restored_by_the_rules_and_marked():
    rows = rows_for("forge", "crane", "south", "forge")
    image = board_image(rows, Style(DARK))
    ImageDraw.Draw(image).rectangle((PITCH, PITCH, 2 * PITCH, 2 * PITCH), "white")
    reading = read("wordle", image)
    assert reading["request"]["guesses"] == rows
    assert places(reading) == {("symbol", None, 1, 1), ("color", None, 1, 1)}


def test_a_letter_covered_on_one_board_is_read_from_another():
    image = side_by_side(["forge", "light"], ["crane"], 7)
    ImageDraw.Draw(image).rectangle((3 * PITCH, 0, 4 * PITCH, PITCH), "black")
    reading = read("multi-wordle", image)
    assert reading["request"]["guesses"][0][0] == "crane"
    assert places(reading) == {("color", 0, 0, 3)}


def test_a_legible_word_outside_the_list_stays_as_it_is():
    rows = rows_for("forge", "crank", "crane", "crame", "krane")
    reading = read("wordle", board_image(rows, Style()))
    assert reading["request"]["guesses"] == rows
    assert places(reading) == {("rules", None, 3, None)}


def test_a_false_equation_stays_as_it_is():
    rows = rows_for("12+35=47", "48-32=17")
    reading = read("nerdle", board_image(rows, Style(NERDLE_THEMES[0])))
    assert reading["request"] == {"length": 8, "guesses": rows}
    assert places(reading) == {("rules", None, 0, None)}


def test_colours_that_no_answer_fits_are_kept_and_doubted():
    rows = [["crane", "gybbb"], ["crate", "bbgbb"]]
    reading = read("wordle", board_image(rows, Style()))
    assert reading["request"]["guesses"] == rows
    assert ("rules", None, None, None) in places(reading)


def test_orange_alone_is_settled_by_the_rules_or_else_doubted():
    style = Style(replace(LIGHT, y="#f5793a"))
    rows = rows_for("forge", "react", "their")
    assert read("wordle", board_image(rows, style))["request"]["guesses"] == rows
    assert places(read("wordle", board_image(rows[:1], style))) == {("color", None, None, None)}


@pytest.mark.parametrize(("top", "bottom"), [(45, 6 * PITCH), (0, 2 * PITCH + 25)])
def test_a_row_that_is_cut_off_is_doubted(top, bottom):
    reading = read("wordle", board_image(ROWS, Style()).crop((0, top, 5 * PITCH + 6, bottom)))
    assert reading["request"]["guesses"] == (ROWS[1:] if top else ROWS[:2])
    assert places(reading) == {("rows", None, None, None)}


def test_further_pictures_add_boards():
    answers, guesses = ["forge", "light", "shade", "canal"], ["crane", "south"]
    whole = read("multi-wordle", side_by_side(answers, guesses, 9))
    parts = [read("multi-wordle", side_by_side(answers[n : n + 2], guesses, 9)) for n in range(3)]
    assert places(parts[0]) == {("boards", None, None, None)}
    assert join([parts[0], parts[2]], boards=4) == whole
    overlapping = join(parts, boards=4)
    assert overlapping["request"] == whole["request"]
    assert [doubt["board"] for doubt in overlapping["doubts"]] == [1, 2]
    assert join(parts[:1], boards=4)["request"]["guesses"][0][1][2:] == [None, None]
    other = read("multi-wordle", side_by_side(answers[2:], ["salet"], 9))
    with pytest.raises(solvers.InputError, match="picture 2 does not have the others’ guesses"):
        join([parts[0], other])


def test_a_hive_with_a_letter_twice_is_doubted():
    reading = read("spelling-bee", hives.hive(Random(1), "lacfina")[0])
    assert {tile for *_, tile in places(reading)} in ({1}, {6})


@pytest.mark.parametrize(
    ("lowest", "expected"),
    [
        (["..RY...", "..RYR.."], set()),
        ([".......", "..RY..."], {("turn", None, None, None)}),
        (["R......", "..RY..."], {("color", None, 4, 0), ("rules", None, None, None)}),
    ],
)
def test_a_connect_4_board_is_checked_against_the_rules(lowest, expected, monkeypatch):
    monkeypatch.setattr(discs, "THEMES", discs.THEMES[:1])
    rows = ["......."] * 4 + lowest
    reading = read("connect-4", discs.board(Random(1), rows)[0])
    assert (reading["request"], places(reading)) == ({"board": rows}, expected)


@pytest.mark.parametrize("columns", [6, 8])
def test_a_board_of_another_size_is_no_connect_4(columns):
    rows = ["." * columns] * 5 + ["RYR".ljust(columns, ".")]
    with pytest.raises(solvers.InputError, match="no game of Connect 4"):
        read("connect-4", discs.board(Random(1), rows)[0])
