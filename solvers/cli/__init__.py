"""The `puzzle-mastermind` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import solvers
from solvers.cli import images, json_lines, streams, website
from solvers.cli.command import Command, render
from solvers.cli.export import export
from solvers.cli.export_games import games_named
from solvers.games import GAMES, Game
from solvers.phrases import listing

PROGRAM = "puzzle-mastermind"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    with streams.guarded():
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        except BrokenPipeError:
            # The reader has what it wanted.
            return 0
        except (solvers.InputError, OSError) as error:
            print(f"{PROGRAM}: {_in_words(error)}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130


def _in_words(error: Exception) -> str:
    text = str(error)
    if isinstance(error, OSError) and error.strerror:
        text = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return " ".join(text.splitlines())


def _run(arguments: Sequence[str]) -> int:
    try:
        for game in GAMES:
            if arguments and arguments[0] == game.id:
                return _run_game(game, arguments[1:])
        return _run_command(arguments)
    finally:
        streams.flush_output()


def _run_game(game: Game, arguments: Sequence[str]) -> int:
    command: Command = import_module(f"{game.module}.cli").COMMAND
    name = f"{PROGRAM} {game.id}"
    parser = _Parser(name, description=game.summary, epilog=f"example: {name} {command.example}")
    command.add_arguments(parser)
    images.add_argument(parser, game)
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    options = parser.parse_intermixed_args(arguments)
    images.read_into(options, game)
    if not command.interact(options):
        request = command.request(options)
        answer = solvers.solve(game.id, request)
        if options.json:
            print(json.dumps(answer))
        else:
            print(render(game.solver, command.views, request, answer))
    return 0


def _run_command(arguments: Sequence[str]) -> int:
    example = f"example: {PROGRAM} wordle salet:bybbg"
    parser = _Parser(PROGRAM, description="Solvers for word, logic and card games.", epilog=example)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for game in GAMES:
        commands.add_parser(game.id, help=game.summary)
    solve = commands.add_parser("solve", help="Answer JSON requests on standard input, one a line.")
    solve.add_argument("game", choices=[game.id for game in GAMES])
    serve = commands.add_parser("serve", help="Serve the site on 127.0.0.1.")
    serve.add_argument("--port", type=_port, default=8000, help="0 picks a free one")
    copy = commands.add_parser("export", help="Copy the static site into a folder.")
    copy.add_argument("folder", type=_folder, metavar="DIR")
    copy.add_argument(
        "--game",
        action="append",
        default=[],
        metavar="ID",
        help="write only what this game or variant needs; repeat it for several",
    )
    copy.add_argument("--force", action="store_true", help="replace files that no export wrote")

    options = parser.parse_args(arguments)
    match options.command:
        case "solve":
            return json_lines.answer_all(options.game)
        case "serve":
            website.serve(options.port)
        case "export":
            games = games_named(options.game)
            export(website.built_site(), options.folder, options.force, games)
            written = listing([game.title for game in games]) if games else "the site"
            print(f"Wrote {written} to {options.folder}")
        case _:
            parser.print_help()
    return 0


def _folder(text: str) -> Path:
    """An unset shell variable gives empty text, which `Path` takes for the current folder."""
    if not text:
        raise argparse.ArgumentTypeError("expected the name of a folder")
    return Path(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("expected a number from 0 to 65535")
    return int(text)
