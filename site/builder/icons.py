"""Adds each page's icon and link preview, and the manifest that makes the site installable."""

import base64
import json

from builder import SITE, node
from builder.badges import badge
from builder.cache import remembered
from builder.output import Asset, Output
from solvers.games import GAMES

NAME = "Puzzle Mastermind"
LAUNCHER = "launcher"
PAPER = "#f8f7f4"


def add_icon(output: Output, page: str) -> Asset:
    return output.add_hashed(f"{page}.svg", _svg(page).encode())


def add_images(output: Output) -> None:
    # A maskable icon keeps its picture within the middle 80%.
    home_screen = _on_paper(LAUNCHER, 100, 100, 56)
    wanted = {f"icons/{size}.png": (home_screen, size) for size in (180, 192, 512)}
    wanted[f"previews/{LAUNCHER}.png"] = _preview(LAUNCHER)
    for game in GAMES:
        wanted[f"previews/{game.id}.png"] = _preview(game.id)
        for variant in game.variants:
            mark = badge(variant.badge, 780, 480)
            wanted[f"previews/{variant.folder}.png"] = _preview(game.id, mark)
    jobs = [{"svg": svg, "width": width} for svg, width in wanted.values()]
    images = remembered("icons", [json.dumps(jobs)], lambda: node.run_script("icons.mjs", jobs))
    for path, image in zip(wanted, images, strict=True):
        output.add(path, base64.b64decode(image))


def add_manifest(output: Output, description: str) -> None:
    manifest = {
        "name": NAME,
        "short_name": "Mastermind",
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {
                "src": f"icons/{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
        "share_target": {
            "action": "share",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "picture", "accept": ["image/*"]}]},
        },
        "shortcuts": [{"name": game.title, "url": f"{game.id}/"} for game in GAMES],
    }
    output.add("manifest.webmanifest", json.dumps(manifest, indent=1))


def _svg(page: str) -> str:
    return (SITE / "pages" / page / "icon.svg").read_text("utf-8")


def _preview(page: str, mark: str = "") -> tuple[str, int]:
    """The picture and its width."""
    return _on_paper(page, 1200, 630, 380, mark), 1200


def _on_paper(page: str, width: int, height: int, size: int, mark: str = "") -> str:
    place = f'x="{(width - size) / 2}" y="{(height - size) / 2}" width="{size}" height="{size}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>'
        f"{_svg(page).replace('<svg ', f'<svg {place} ', 1)}{mark}</svg>"
    )
