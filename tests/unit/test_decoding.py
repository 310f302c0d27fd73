"""Bytes become the same text from a file, from standard input and from a pipe held open."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import InputError
from solvers.decoding import MAX_FILE_BYTES, text_of

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "solvers"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"]


def saved(text, encoding):
    return (f"\ufeff{text}" if encoding.startswith("utf-16") else text).encode(encoding)


def printed(arguments, given):
    result = subprocess.run([*COMMAND, *arguments], input=given, capture_output=True, cwd=ROOT)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("encoding", ENCODINGS)
@given(text=st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_unicode_text_comes_back(encoding, text):
    assert text_of(saved(text, encoding), "file", "it") == text


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252"])
@pytest.mark.parametrize(
    "text", ["8×5–37", "é", "ÉTÉ ÉLAN", "“lanai”,accepted\r\n", "?\n", "call\n" * 3_000 + "flân"]
)
def test_text_that_looks_nothing_like_prose_comes_back(encoding, text):
    assert text_of(saved(text, encoding), "file", "it") == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\0\0", "it is not plain text"),
        (b"\x89PNG\x81\x8d", "it is not plain text"),
        ("call".encode("utf-16-le"), "it is not plain text"),
        (b"a" * (MAX_FILE_BYTES + 1), "it is larger than 20 MB"),
    ],
    ids=["zip", "image", "no byte-order mark", "too large"],
)
def test_what_is_not_text_is_refused(content, cause):
    with pytest.raises(InputError, match=f"marks: {cause}"):
        text_of(content, "marks", "it")


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252"])
def test_requests_on_standard_input(encoding):
    lines = '\n{"task": "read", "board": "×........"}\r\n{"task": "read"}'
    answers = printed(["solve", "tic-tac-toe"], saved(lines, encoding))
    assert [answer["board"] for answer in answers] == ["X........", "........."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_shared_result_on_standard_input(encoding):
    arguments = ["wordle", "crane", "--paste", "-", "--top", "0", "--json"]
    (answer,) = printed(arguments, saved("⬛🟨⬛⬛🟩\n", encoding))
    assert answer["rows"][0]["colors"] == "bybbg"


def test_a_request_is_answered_before_the_next_is_written():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*COMMAND, "solve", "tic-tac-toe"], cwd=ROOT, **pipes) as process:
        for board, turn in [(".........", "X"), ("❌........", "O")]:
            process.stdin.write(f'{{"task": "read", "board": "{board}"}}\n'.encode())
            assert json.loads(process.stdout.readline())["turn"] == turn
