"""Installs other people's solvers, apart from the project's own packages, to measure beside it."""

import shutil
import subprocess
import sys
from pathlib import Path

PEERS = Path(__file__).parents[2] / ".cache" / "peers"


def python_peer(*requirements):
    """Make pinned packages importable. Call it inside a benchmark, before importing them."""
    folder = PEERS / "+".join(requirements)
    if not (folder / "installed").exists():
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade"]
        subprocess.run([*command, "--target", folder, *requirements], check=True)
        (folder / "installed").touch()
    sys.path.append(str(folder))


def npm_peer(package):
    """A folder in which Node finds the pinned package."""
    folder = PEERS / package.replace("/", "-")
    if not (folder / "node_modules").exists():
        command = [shutil.which("npm"), "install", "--silent", "--ignore-scripts"]
        subprocess.run([*command, "--prefix", folder, package], check=True)
    return folder
