"""The `puzzle-mastermind` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import solvers
from solvers.cli import json_lines, website
from solvers.cli.command import Command, render
from solvers.games import GAMES, Game

PROGRAM = "puzzle-mastermind"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        for game in GAMES:
            if arguments and arguments[0] == game.id:
                return _run_game(game, arguments[1:])
        return _run_command(arguments)
    except BrokenPipeError:
        # The reader has what it wanted. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (solvers.InputError, OSError) as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _run_game(game: Game, arguments: Sequence[str]) -> int:
    command: Command = import_module(f"{game.module}.cli").COMMAND
    name = f"{PROGRAM} {game.id}"
    parser = _Parser(name, description=game.summary, epilog=f"example: {name} {command.example}")
    command.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    options = parser.parse_intermixed_args(arguments)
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
    export = commands.add_parser("export", help="Copy the static site into a folder.")
    export.add_argument("folder", type=Path, metavar="DIR")

    options = parser.parse_args(arguments)
    match options.command:
        case "solve":
            return json_lines.answer_all(options.game)
        case "serve":
            website.serve(options.port)
        case "export":
            website.export(options.folder)
        case _:
            parser.print_help()
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("expected a number from 0 to 65535")
    return int(text)
