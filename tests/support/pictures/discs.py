"""Draws Connect 4."""

from PIL import Image, ImageColor, ImageDraw

import solvers
from support.pictures.screens import FONTS, on_a_page

# The page, the board, a hole, Red's disc and Yellow's.
THEMES = [
    ("white", "#1d4ed8", "white", "#dc2626", "#facc15"),
    ("black", "blue", "black", "red", "yellow"),
    ("#7945ff", "white", "#7945ff", "#fd6687", "#ffce67"),
    ("#eeeeee", "#f2c230", "#eeeeee", "#e03030", "#202020"),
    ("#18181b", "#3f3f46", "#18181b", "#f97316", "#22d3ee"),
    ("white", "#d9dee3", "white", "#c2185b", "#2e9e4f"),
    ("#fafafa", "#a0703c", "#fafafa", "#d02020", "#2848c0"),
]


def played(chance, most):
    """The answer to reading some random moves."""
    facts = solvers.solve("connect-4", {"task": "read"})
    while len(facts["moves"]) < most and not facts["over"]:
        column = chance.choice([str(n) for n, top in enumerate(facts["board"][0], 1) if top == "."])
        facts = solvers.solve("connect-4", {"task": "read", "moves": facts["moves"] + column})
    return facts


def board(chance, rows=None):
    rows = rows or played(chance, chance.randint(2, 42))["board"]
    paper, frame, *fills = chance.choice(THEMES)
    pitch, look = chance.randint(34, 100), chance.choice(["flat", "flat", "rim", "shine", "star"])
    radius, edge = pitch * chance.uniform(0.35, 0.47), chance.randint(0, pitch // 3)
    image = Image.new("RGB", (len(rows[0]) * pitch + 2 * edge, 7 * pitch + 2 * edge), paper)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, pitch, image.width, image.height), edge, frame)
    if chance.random() < 0.4:
        draw.circle((edge + (chance.randrange(7) + 0.5) * pitch, pitch / 2), radius, fills[1])
    for row, line in enumerate(rows):
        for column, cell in enumerate(line):
            x, y = edge + (column + 0.5) * pitch, edge + (row + 1.5) * pitch
            fill = ImageColor.getrgb(fills[".RY".index(cell)])
            darker = tuple(round(0.75 * channel) for channel in fill)
            draw.circle((x, y), radius, fill)
            if cell != "." and look == "rim":
                draw.circle((x, y), 0.72 * radius, outline=darker, width=1 + pitch // 30)
            elif cell != "." and look == "shine":
                draw.circle((x - 0.35 * radius, y - 0.4 * radius), 0.25 * radius, "white")
            elif cell != "." and look == "star":
                draw.regular_polygon((x, y, 0.6 * radius), 3, fill=darker)
    return on_a_page(image, paper, frame, chance.choice(list(FONTS)), chance), {"board": rows}
