"""Draws the Spelling Bee's hive."""

import math
from string import ascii_lowercase

from PIL import Image, ImageDraw

from support.pictures.screens import FONTS, on_a_page, write

# The page, the ring, the centre, and the letters on the ring.
THEMES = [
    ("white", "#e6e6e6", "#f7da21", "black"),
    ("white", "#e6e6e6", "#f7da21", "black"),
    ("#121212", "#3a3a3c", "#f7da21", "white"),
    ("#fffaf0", "#fcd34d", "#b0b0b0", "black"),
    ("#f0f4f8", "white", "#7dd3fc", "#1e293b"),
]


def hive(chance, letters=None):
    letters = letters or "".join(chance.sample(ascii_lowercase, 7))
    paper, ring, center, ink = chance.choice(THEMES)
    name, radius = chance.choice(list(FONTS)), chance.randint(32, 110)
    turn, case = chance.choice([0, 0, 0, 30]), chance.choice([str.upper] * 4 + [str.lower])
    apart, size = radius * chance.uniform(1.8, 2), radius * chance.uniform(0.5, 0.8)
    image = Image.new("RGB", (6 * radius, 7 * radius), paper)
    draw = ImageDraw.Draw(image)
    for place, letter in enumerate(letters):
        angle = math.radians(60 * (place - 1) + turn)
        x = 3 * radius + apart * math.sin(angle) * bool(place)
        y = 3 * radius - apart * math.cos(angle) * bool(place)
        draw.regular_polygon((x, y, radius), 6, turn, ring if place else center)
        write(draw, x, y, case(letter), name, size, ink if place else "black")
    for place, label in enumerate(["Delete", "Mix", "Enter"]):
        x, y = (1.2 + 1.8 * place) * radius, 6.5 * radius
        box = (x - 0.7 * radius, y - 0.35 * radius, x + 0.7 * radius, y + 0.35 * radius)
        draw.rounded_rectangle(box, 0.3 * radius, outline="#bbbbbb")
        write(draw, x, y, label, name, 0.3 * radius, ink)
    return on_a_page(image, paper, ink, name, chance), {
        "center": letters[0],
        "letters": letters[1:],
    }
