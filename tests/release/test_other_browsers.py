"""Firefox and WebKitGTK. A page of ours plays on the site and reports back."""

import base64
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

import solvers
from solvers.games import GAMES
from support import plain_tiles
from support.pictures.screens import saved
from support.pictures.tiles import Style, board_image, rows_for
from support.samples import approximately, samples
from support.server import SiteServer

SECRET = "forge"
DRIVER = Path(__file__).with_name("driver.html")


def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "install Firefox (Debian: firefox-esr)"
    return [program, "--headless", "--no-remote", "--profile", folder]


def webkit(_):
    programs = sorted(Path("/usr/lib").glob("*/webkit*/MiniBrowser"))
    assert programs, "install WebKitGTK's MiniBrowser and Xvfb (Debian: webkit2gtk-driver xvfb)"
    return ["xvfb-run", "--auto-servernum", programs[0]]


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_game_is_solved_and_every_solver_answers_as_cpython_does(browser, tmp_path):
    game = solvers.solve("wordle", {"task": "play", "answer": SECRET, "vocabulary": "familiar"})
    with SiteServer() as server:
        plan = {
            "site": server.url,
            "colors": {r["guess"]: plain_tiles.reply(r["guess"], SECRET) for r in game["rows"]},
            "picture": base64.b64encode(
                saved(board_image(rows_for(SECRET, "crane"), Style()))
            ).decode(),
            "requests": {game.id: samples(game.id) for game in GAMES},
        }
        server.pages["/driver"] = DRIVER.read_text("utf-8").replace("PLAN", json.dumps(plan))
        command = [*browser(tmp_path), f"{server.origin}/driver"]
        home = os.environ | {"HOME": str(tmp_path)}
        with subprocess.Popen(command, env=home, start_new_session=True) as process:
            try:
                assert f"Solved in {len(game['rows'])} guesses" in server.posts.get(timeout=180)
                assert server.posts.get(timeout=180) == "#v=1&guesses=crane:bybbg"
                for name, requests in plan["requests"].items():
                    for request in requests:
                        answer = json.loads(server.posts.get(timeout=180))
                        assert answer == approximately(solvers.solve(name, request)), request
            finally:
                os.killpg(process.pid, signal.SIGTERM)
