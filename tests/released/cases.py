"""Reads the recorded cases, and runs one against whichever `solvers` is on the path."""

import contextlib
import io
import json
import shlex
import tempfile
from pathlib import Path
from unittest import mock

import solvers
from solvers.cli import main

FOLDER = Path(__file__).parent


def read_cases(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def recorded(name):
    """The cases of every release that has a file of this name."""
    return [case for file in sorted(FOLDER.glob(f"*/{name}.jsonl")) for case in read_cases(file)]


def answer_to(case):
    try:
        return {"answer": solvers.solve(case["game"], case["request"])}
    except solvers.InputError as error:
        return {"refused": error.field}


def output_of(case):
    """Run a command in a folder that holds the case's files."""
    typed = io.TextIOWrapper(io.BufferedReader(io.BytesIO(case.get("stdin", "").encode())), "utf-8")
    printed = io.StringIO()
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        contextlib.redirect_stdout(printed),
        contextlib.redirect_stderr(io.StringIO()),
        mock.patch("sys.stdin", typed),
    ):
        for name, text in case.get("files", {}).items():
            Path(name).write_text(text, "utf-8")
        status = main(shlex.split(case["command"]))
    return {"status": status, "printed": printed.getvalue()}
