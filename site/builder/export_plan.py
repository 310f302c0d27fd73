"""Writes what `export --game` must know, since an installed copy cannot build the site again."""

import json
from collections.abc import Mapping

from builder import icons, pages
from builder.engine import GameFiles
from builder.output import Asset, Output
from builder.scripts import Scripts
from solvers.cli.export_games import PLAN, Mention, Plan
from solvers.games import GAMES, Game


def add_export_plan(
    output: Output,
    scripts: Scripts,
    games_files: Mapping[str, GameFiles],
    numpy: Asset,
    reader_tags: Mapping[str, str],
) -> None:
    games = {game.id: _files_of(output, scripts, game, games_files[game.id]) for game in GAMES}
    # The launcher loads numpy ahead of any game.
    launcher = {asset["url"] for asset in [*scripts.of_page(icons.LAUNCHER), numpy]}
    shared = launcher | set(output.files).difference(*games.values())

    mentions: list[Mention] = []
    for game in GAMES:
        home = f"{game.id}/index.html"
        mentions.append({"file": "embed.js", "of": home, "text": pages.folders_line(game)})
        if tag := reader_tags.get(game.id):
            mentions.append({"file": "index.html", "of": home, "text": tag})
        for page in game.pages:
            card = pages.card(output, game, page)
            mentions.append({"file": "index.html", "of": home, "text": card})
    for mention in mentions:
        if output.files[mention["file"]].count(mention["text"].encode()) != 1:
            raise SystemExit(f"{mention['file']} must hold this just once: {mention['text']}")

    plan: Plan = {"shared": sorted(shared), "games": games, "mentions": mentions}
    output.add(PLAN, json.dumps(plan))


def _files_of(output: Output, scripts: Scripts, game: Game, files: GameFiles) -> list[str]:
    data = [*files["packs"], *files["lazy"].values(), *files["optional"].values()]
    data += files["readers"].get(game.id, [])
    assets = [icons.add_icon(output, game.id), *scripts.of_page(game.id), *data]
    paths = [asset["url"] for asset in assets]
    for page in game.pages:
        paths += [f"{page.folder}/index.html", f"previews/{page.folder}.png"]
    return paths
