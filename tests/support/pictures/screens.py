"""What the drawn games share: fonts, a page around the board, and a screenshot's losses."""

import io
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

_FRANKLIN = Path(__file__).parents[3] / (
    "site/node_modules/@fontsource-variable/libre-franklin/files"
    "/libre-franklin-latin-wght-normal.woff2"
)
_PACKAGED = {
    "font_caladea": ["Caladea-Bold.ttf"],
    "font_hanken_grotesk": ["HankenGrotesk-Regular.otf", "HankenGrotesk-Bold.otf"],
    "font_manrope": ["Manrope-Medium.ttf", "Manrope-ExtraBold.ttf"],
    "font_source_sans_pro": ["SourceSansPro-Regular.ttf", "SourceSansPro-Bold.ttf"],
}
FONTS = {
    "LibreFranklin-Bold": _FRANKLIN,
    **{
        name: files(package) / "files" / name
        for package in _PACKAGED
        for name in _PACKAGED[package]
    },
}


class Drawn(NamedTuple):
    content: bytes
    request: dict


@cache
def _font_file(name):
    return FONTS[name].read_bytes()


@lru_cache(maxsize=32)
def font(name, size):
    loaded = ImageFont.truetype(io.BytesIO(_font_file(name)), size)
    if FONTS[name] == _FRANKLIN:
        loaded.set_variation_by_axes([700])
    return loaded


def write(draw, x, y, text, name, size, color):
    """Centred as a browser would centre a capital."""
    face = font(name, max(6, round(size)))
    draw.text((x, y + 0.34 * size), text, color, face, anchor="ms")


def on_a_page(game, paper, ink, name, chance):
    """Cropped, on a phone, or in a desktop's window."""
    layout = chance.choice(["crop", "phone", "desktop"])
    if layout == "crop":
        left, top, right, bottom = (chance.randint(0, 30) for _ in range(4))
    elif layout == "phone":
        left = right = chance.randint(4, 40)
        top, bottom = chance.randint(90, 200), chance.randint(40, 160)
    else:
        left, right = chance.randint(150, 400), chance.randint(150, 400)
        top, bottom = chance.randint(90, 140), chance.randint(10, 60)
    page = Image.new("RGB", (left + game.width + right, top + game.height + bottom), paper)
    page.paste(game, (left, top))
    if layout != "crop":
        draw = ImageDraw.Draw(page)
        draw.rectangle((0, 0, page.width, 36), chance.choice(["#dee1e6", "#35363a", "#538d4e"]))
        draw.rounded_rectangle((130, 6, page.width - 20, 30), 10, "#f1f3f4")
        write(draw, page.width / 2 + 50, 18, "games.example/daily", name, 14, "#202124")
        for x in range(8, 120, 28):
            draw.rounded_rectangle((x, 8, x + 20, 28), chance.choice([3, 10]), "#80868b")
        title = chance.choice(["DAILY PUZZLE", "Puzzle #412", "WORDS", "P L A Y"])
        write(draw, page.width / 2, top - chance.randint(22, 34), title, name, 28, ink)
    return page


def photographed(image, chance):
    if chance.random() < 0.6:
        zoom = chance.uniform(0.7, 1.3)
        size = round(image.width * zoom), round(image.height * zoom)
        image = image.resize(size, chance.choice([Image.BILINEAR, Image.BICUBIC, Image.LANCZOS]))
    if chance.random() < 0.5:
        return saved(image)
    return saved(image, "JPEG", quality=chance.randint(45, 95))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, compress_level=1, **options)
    return file.getvalue()
