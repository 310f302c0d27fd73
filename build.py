#!/usr/bin/env python3
"""Build, serve, test and measure Puzzle Mastermind. Each command does its own set-up."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SITE = ROOT / "site"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# `site` names a standard module, so the folders that hold packages go on the path instead.
IMPORT_PATH = os.pathsep.join(map(str, [ROOT, SITE, ROOT / "data", ROOT / "tests"]))


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command, and stop with its status if it fails."""
    environment = {**os.environ, "PYTHONPATH": IMPORT_PATH}
    status = subprocess.run(command, cwd=cwd, env=environment, check=False).returncode
    if status:
        sys.exit(status)


def run_module(*arguments: str | Path) -> None:
    run(PYTHON, "-m", *arguments)


def install(*groups: str) -> None:
    """Install pyproject.toml's dependency groups into .venv, unless they are there."""
    import tomllib

    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    if not PYTHON.exists() and subprocess.run([sys.executable, "-m", "venv", VENV]).returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make .venv: install its venv module (Debian: python3-venv).")
    for group in groups:
        stamp = VENV / f"{group}-{hashlib.sha256(str(pins[group]).encode()).hexdigest()[:12]}"
        if not stamp.exists():
            print(f"Installing Python packages ({group})…", flush=True)
            run_module("pip", "install", "--quiet", *pins[group])
            stamp.touch()


def build(_: argparse.Namespace) -> None:
    install("build")
    run_module("builder", ROOT / "_site")


def serve(options: argparse.Namespace) -> None:
    build(options)
    run_module("solvers", "serve", "--port", str(options.port))


def lint(options: argparse.Namespace) -> None:
    install("build", "test", "pictures")
    run_module("builder.node")
    run_module("builder.generate")
    run_module("ruff", "check")
    run_module("ruff", "format", "--check")
    run_module("mypy")
    run(shutil.which("npm") or "npm", "run", "--silent", "check", cwd=SITE)
    build(options)
    run(shutil.which("node") or "node", SITE / "builder" / "check-floor.mjs", ROOT / "_site")


def test(options: argparse.Namespace) -> None:
    install("build", "test", "pictures")
    run_module("support.chromium")
    if options.rest:
        build(options)
    else:
        lint(options)
    run_module("pytest", *(options.rest or ["-q", "-n", "2", "--dist", "worksteal"]))


def bench(options: argparse.Namespace) -> None:
    install("build", "bench", "pictures")
    build(options)
    run_module("benchmarks", *options.rest)


def data(options: argparse.Namespace) -> None:
    install("build", "data")
    run_module("recipes", *options.rest)


def interface(_: argparse.Namespace) -> None:
    install("build")
    run_module("builder.interface")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what tells old Pythons so
        sys.exit("Python 3.11 or newer is needed: install it from python.org or your system.")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.set_defaults(action=build)
    commands = parser.add_subparsers(title="commands (none: build)")
    for action, summary in [
        (build, "write the static site to _site/"),
        (serve, "build, then serve on 127.0.0.1 [--port N]"),
        (lint, "lint, type-check, and check the built site against the oldest browsers"),
        (test, "lint, types, unit and browser tests; with arguments, only pytest with those"),
        (bench, "quality and speed beside the peers [NAME] [--reference DIR]"),
        (data, "rebuild files in data/ from their sources [NAME]"),
        (interface, "rewrite solvers/__init__.pyi and docs/reference/ from the games' types"),
    ]:
        forwards = action in (test, bench, data)
        command = commands.add_parser(action.__name__, help=summary, add_help=not forwards)
        command.set_defaults(action=action)
        if action is serve:
            command.add_argument("--port", type=int, default=8000)
    options, rest = parser.parse_known_args()
    if rest and options.action not in (test, bench, data):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    options.rest = rest
    try:
        options.action(options)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
