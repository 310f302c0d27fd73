"""Positions that are given as a board, without the order of their moves."""

import json
from itertools import product
from random import Random

import pytest

import solvers
from solvers.cli import main
from support.connect4 import quiet_games
from support.pictures.discs import played

OPEN = ["......."] * 5 + ["..RY..."]


def solve(**request):
    return solvers.solve("connect-4", request)


def board(*lowest_rows):
    return ["......."] * (6 - len(lowest_rows)) + list(lowest_rows)


def rows_of(stacks):
    return ["".join(s.ljust(6, ".")[row] for s in stacks).ljust(7, ".") for row in range(6)][::-1]


def has_four(stacks):
    cells = {(c, r): disc for c, stack in enumerate(stacks) for r, disc in enumerate(stack)}
    return any(
        all(cells.get((c + n * across, r + n * up)) == disc for n in range(4))
        for (c, r), disc in cells.items()
        for across, up in [(0, 1), (1, 0), (1, 1), (1, -1)]
    )


def test_a_board_gets_the_answer_of_the_moves_that_make_it():
    for moves in quiet_games(3, 8, [5, 8, 26, 29]):
        for first in ("red", "yellow"):
            expected = solve(moves=moves, first=first)
            assert solve(board=expected["board"], turn=expected["turn"]) == expected | {"moves": ""}


def test_every_position_of_a_real_game_is_accepted():
    chance = Random(1)
    for _ in range(60):
        facts = played(chance, 42)
        read = solve(task="read", board=facts["board"], first="red")
        assert read == facts | {"moves": ""}


@pytest.mark.parametrize(
    "heights", [(5, 3), (4, 4), (5, 4), (3, 2, 2, 1), (2, 2, 2, 2), (4, 1, 1, 1, 1)]
)
def test_a_board_is_accepted_only_if_playing_forwards_reaches_it(heights):
    reached = {(("",) * len(heights), side) for side in "RY"}
    for _ in range(sum(heights)):
        reached = {
            ((*stacks[:c], stacks[c] + side, *stacks[c + 1 :]), "RY"[side == "R"])
            for stacks, side in reached
            for c in range(len(heights))
            if len(stacks[c]) < heights[c] and not has_four(stacks)
        }
    accepted = set()
    for stacks in product(*(map("".join, product("RY", repeat=n)) for n in heights)):
        for turn in ("red", "yellow"):
            try:
                solve(task="read", board=rows_of(stacks), turn=turn)
            except solvers.InputError:
                continue
            accepted.add((stacks, turn[0].upper()))
    assert accepted == reached != set()


@pytest.mark.parametrize(
    "text",
    [
        "".join(OPEN),
        "\r\n".join(OPEN) + "\r\n",
        "/".join(OPEN).lower(),
        ", ".join(OPEN),
        json.dumps(OPEN),
        "\n".join(OPEN).replace("...", "…"),
        "\n".join(OPEN).replace(".", "-"),
        "\n".join(" ".join(row) for row in [*OPEN, "1234567"]),
        "\n".join(["+-------------+", *("|" + "|".join(row) + "|" for row in OPEN), "-" * 15]),
        "\ufeff"
        + "\n".join(OPEN).translate(str.maketrans({".": "⚪\ufe0f", "R": "🔴", "Y": "🟡"})),
    ],
)
def test_a_board_is_read_as_people_write_it(text):
    assert solve(task="read", board=text)["board"] == OPEN
    assert solve(task="read", text=text)["board"] == OPEN


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"text": "......./" * 4 + "..RY..."}, "text: a board has 6 rows of 7 cells"),
        ({"text": "4 4 9"}, "text: move 3 is “9”"),
        ({"text": "44", "moves": "4"}, "text: give only one"),
    ],
)
def test_faulty_text_is_refused_as_what_it_was_meant_to_be(request_, message):
    with pytest.raises(solvers.InputError, match=message):
        solve(task="read", **request_)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"board": board("...R...", "Y......")}, "board: the disc in column 4, row 2 .* floats"),
        ({"board": board("RR.R..Y")}, "board: Red has 3 discs and Yellow has 1"),
        ({"board": board("YYYY...", "RRRR...")}, "board: both sides have four"),
        ({"board": board("YY.Y...", "RRRR.YY")}, "board: a disc was played after Red had four"),
        ({"board": rows_of(["RRYY"])}, "board: no game reaches"),
        ({"board": OPEN[1:]}, "board: a board has 6 rows of 7 cells, not 5 rows"),
        ({"board": board("..RY..")}, "board: row 6 from the top has 6 cells"),
        ({"board": board("..XO...")}, "board: “X” is not a cell"),
        ({"board": [1, 2]}, "board: expected text"),
        ({"board": OPEN, "moves": "4"}, "board: give it or “moves”"),
        ({"board": board("...R..."), "turn": "red"}, "turn: .* yellow is next"),
        ({"board": board("...R..."), "first": "yellow"}, "first: .* red moved first"),
        ({"board": OPEN, "turn": "red", "first": "yellow"}, "first: .* red moved first"),
        ({"board": OPEN, "then": "c1"}, "then: move 1 .* would land in row 2"),
        ({"board": board("YYY....", "RRRR..."), "then": "7"}, "then: .* after the game ended$"),
        ({"moves": "4", "turn": "red"}, "turn: this goes with a “board”"),
        ({"then": "4"}, "then: this goes with a “board”"),
    ],
)
def test_a_refusal_names_its_cause(request_, message):
    with pytest.raises(solvers.InputError, match=message):
        solvers.stream("connect-4", request_)


def test_equal_counts_are_never_settled_in_silence():
    assumed = solve(board=OPEN)
    assert (assumed["turn"], [note["field"] for note in assumed["warnings"]]) == ("red", ["turn"])
    for request in [
        {"board": OPEN, "turn": "yellow"},
        {"board": OPEN, "first": "yellow"},
        {"board": board("...R...", "...Y...")},
    ]:
        answer = solve(**request)
        assert (answer["turn"], answer.get("warnings")) == ("yellow", None)


@pytest.mark.parametrize(("moves", "split"), [("4455667", 3), ("5546655442244262377", 16)])
def test_only_the_moves_that_were_given_are_reviewed(moves, split):
    start = solve(task="read", moves=moves[:split])
    request = {"task": "review", "board": start["board"], "turn": start["turn"]}
    assert solve(**request)["review"] == []
    whole = solve(task="review", moves=moves)["review"]
    later = [move | {"number": move["number"] - split} for move in whole[split:]]
    assert solve(**request, then=moves[split:])["review"] == later


def test_the_command_takes_a_board_and_later_moves(capsys):
    assert main(["connect-4", "--board", "/".join(OPEN), "--turn", "yellow", "4", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["board"], answer["turn"]) == (board("...Y...", "..RY..."), "red")
