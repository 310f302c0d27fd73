"""Seeded pictures, over fonts, themes, sizes, gaps and JPEG quality. The benchmark draws more."""

from PIL import ImageFont

import solvers
from recipes.glyphs import FONTS as TRAINING_FONTS
from support.pictures import drawn
from support.pictures.screens import FONTS

PICTURES = {"wordle": 18, "multi-wordle": 5, "nerdle": 7, "spelling-bee": 10, "connect-4": 10}


def test_nearly_all_are_read_exactly_and_none_is_wrong_in_silence():
    missed = {}
    for game, number in PICTURES.items():
        for seed in range(number):
            picture = drawn(game, seed)
            reading = solvers.read_screenshot(None, picture.content)
            if (reading["game"], reading["request"]) != (game, picture.request):
                missed[game, seed] = reading
    assert len(missed) <= 0.02 * sum(PICTURES.values()), missed
    assert all(reading["doubts"] for reading in missed.values())


def test_the_model_was_made_from_other_fonts():
    families = {ImageFont.truetype(file).getname()[0].split()[0].lower() for file in FONTS.values()}
    assert len(families) == 5
    assert families.isdisjoint(name.split("-")[0] for name in TRAINING_FONTS)
