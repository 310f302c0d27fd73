"""Draws symbols on tiles as screens and JPEG leave them, for the glyph model to learn from."""

import io
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from solvers.screenshots.cells import look_into
from solvers.screenshots.glyphs import CLASSES, JUNK, LETTERS
from solvers.screenshots.pixels import Floats

_EM = 72
_JUNK_A_FONT = 4
_STRAY_SYMBOLS = "#%&@?!<>«»§¶©£¥"


def samples(fonts: Sequence[bytes], each: int, chance: Random) -> Iterator[tuple[Floats, int]]:
    """Shapes as the reader itself cuts them out, with their places in `CLASSES`."""
    for content in fonts:
        font = ImageFont.truetype(io.BytesIO(content), _EM)
        for symbol in CLASSES + JUNK * _JUNK_A_FONT:
            forms = {"-": "-−–", "*": "**×"}.get(symbol, symbol)
            masks = [_written(form, font) for form in forms]
            for _ in range(each):
                mask = _junk(font, chance) if symbol == JUNK else chance.choice(masks)
                if symbol == "*" and chance.random() < 0.3:
                    mask = _asterisk(chance)
                tile = _on_a_tile(mask, chance)
                cell = look_into(np.asarray(tile), tile.width / 2, tile.height / 2, *tile.size)
                if cell.ink:
                    yield cell.ink.shape.ravel(), CLASSES.index(symbol)


def _written(text: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    mask = Image.new("L", (6 * _EM, 2 * _EM))
    ImageDraw.Draw(mask).text((_EM, _EM // 4), text, 255, font)
    return mask.crop(mask.getbbox())


def _asterisk(chance: Random) -> Image.Image:
    """Nerdle draws its own, and fonts differ in the number of arms."""
    mask = Image.new("L", (50, 50))
    arms, turn = chance.choice([5, 6, 6, 8]), chance.choice([0, np.pi / 2, -np.pi / 2])
    width = chance.randint(3, 8)
    for arm in range(arms):
        angle = turn + 2 * np.pi * arm / arms
        end = (25 + 22 * np.cos(angle), 25 + 22 * np.sin(angle))
        ImageDraw.Draw(mask).line([(25, 25), end], 255, width)
    return mask


def _junk(font: ImageFont.FreeTypeFont, chance: Random) -> Image.Image:
    kind = chance.randrange(4)
    if kind == 0:
        return _written(chance.choice(_STRAY_SYMBOLS), font)
    if kind == 1:
        word = "".join(chance.choices(LETTERS, k=chance.randint(3, 5)))
        return _written(chance.choice([word, word.upper()]), font)
    mask = Image.new("L", (60, 60))
    draw = ImageDraw.Draw(mask)
    points = [(chance.randrange(60), chance.randrange(60)) for _ in range(chance.randint(6, 9))]
    if kind == 2:
        draw.line(points, 255, chance.randint(3, 8))
    elif chance.random() < 0.5:
        draw.regular_polygon((30, 30, 29), chance.choice([3, 4, 5, 6, 30, 30]), fill=255)
    else:
        draw.polygon(points, 255)
    return mask


def _on_a_tile(mask: Image.Image, chance: Random) -> Image.Image:
    em = 11 * 5 ** chance.random()
    side = round(em * chance.uniform(1.25, 2.2))
    zoom = _EM / em
    stretch, slant = chance.uniform(0.85, 1.18), chance.gauss(0, 0.03)
    # It is placed at the font's own size and then shrunk, which lands it between the pixels.
    large = round(side * zoom)
    across = mask.width / 2 - large / 2 * (stretch + slant) + chance.uniform(-4, 4)
    down = (mask.height - large) / 2 + chance.uniform(-4, 4)
    moves = (stretch, slant, across, 0, 1, down)
    placed = mask.transform((large, large), Image.Transform.AFFINE, moves)
    small = placed.resize(
        (side, side), chance.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS])
    )
    if chance.random() < 0.25:
        small = small.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 0.4 + em / 40)))
    is_dark = chance.random() < 0.6
    paper = tuple(chance.randint(*((0, 200) if is_dark else (90, 255))) for _ in range(3))
    tile = Image.new("RGB", small.size, paper)
    tile.paste("white" if is_dark else "black", mask=small)
    if chance.random() < 0.5:
        return tile
    saved = io.BytesIO()
    tile.save(saved, "JPEG", quality=chance.randint(35, 90))
    return Image.open(saved)
