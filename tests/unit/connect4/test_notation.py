import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
from solvers.cli import main
from support.stray import assert_not_misread, with_a_stray


def read(text):
    return solvers.solve("connect-4", {"task": "read", "moves": text})["moves"]


@pytest.mark.parametrize(
    "text",
    [
        "4 4 3 5",
        "4,4, 3,5\n",
        "4-4–3-5",
        "４４３５",
        "4️⃣4️⃣3️⃣5️⃣",
        "4435.",
        "[4, 4, 3, 5]",
        "https://example.org/en/?pos=4435",
        "ddce",
        "D1, D2, C1, E1.",
        "d1d2c1e1",
        "1. d1 d2 2. c1 e1",
        "(1. d1 d2) (2. c1 e1)",
        "{1. 4 4}, {2. 3 5} 1-0",
        "1.d1 d22.c1 e1 3.",
        "1) D D\r\n2) C E",
        "1\td1\td2\n2\tc1\te1",
        "1. 4 4 2. 3 5",
        "1. 44 2. 35 0-1",
        "1.4 2.4 3.3 4.5 5.resign",
        "1. d1! d2 2. c1?! e1 ½–½",
        "1. d1 {the best} 1... d2 2. c1 (2. d3 d4) e1 (forced) 1/2-1/2",
        '[Event "Club 4"]\n[Result "*"]\n\n1. d1 d2 2. c1 e1 *',
    ],
)
def test_moves_as_sites_write_them(text):
    assert read(text) == "4435"
    assert solvers.solve("connect-4", {"task": "read", "text": text})["moves"] == "4435"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. d1 d3", "move 2 .d3. would land in row 2"),
        ("d6 d5", "move 1 .d6. would land in row 1, counting from the bottom"),
        ("1. d1 h1", "move 2 is “h”; columns are a to g"),
        ("d1 4", "every column as a letter"),
        ("1. d1 d2 3. c1 e1", "“3.” is out of order"),
        ("5. d1 d2", "“5.” is out of order"),
        ("1... d1", "a move is missing"),
        ("1. d1 d2 2. c1 3. e1 e2", "“2.” has 1 move after it, and should have 2"),
        ("1. 4 4", "“1.” could be a move number or a column"),
        ("1. 4 4 2. 5 3.", "“3.” could be a move number or a column"),
        ("1 4 4\n2 3 5", "could be move numbers or columns"),
        ("1. d1 d2 (2. c1 e1)", "could be moves or a remark"),
        ("(1. d1 d2) c1 e1", "could be moves or a remark"),
        ("{d1 d2} {c1 e1}", "could be moves or a remark"),
        ("44²", "move 3 is “²”"),
        ("44?3", "move 3 is “\\?”"),
        ("(4,4) (3,5)", "move 1 is “\\(”"),
        ("1212121 0-1", "does not fit the moves: Red, who moved first, has four"),
        ("1212121 (Yellow wins)", "does not fit the moves"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(solvers.InputError, match=cause):
        read(text)


def test_a_result_that_fits_is_taken():
    assert read("1212121 1-0") == read("a b a b a b a# Red wins") == "1212121"


def test_the_command_takes_a_numbered_list(capsys):
    assert main(["connect-4", "1.", "d1", "d2", "2.", "c1", "e1", "--json"]) == 0
    assert '"moves": "4435"' in capsys.readouterr().out


@st.composite
def move_lists(draw):
    """Six moves can neither end a game nor overfill a column."""
    columns = draw(st.lists(st.integers(1, 7), min_size=3, max_size=6))
    letters = [" abcdefg"[column] for column in columns]
    cells = [f"{x}{letters[: place + 1].count(x)}" for place, x in enumerate(letters)]
    moves = draw(st.sampled_from([list(map(str, columns)), letters, cells]))
    if each := draw(st.integers(0, 2)):
        moves = [
            move if place % each else f"{place // each + 1}. {move}"
            for place, move in enumerate(moves)
        ]
    gap = " " if each else draw(st.sampled_from(["", " ", ","]))
    return gap.join(moves) + draw(st.sampled_from(["", "", " 1-0", " 1/2-1/2"]))


@settings(max_examples=300)
@given(with_a_stray(move_lists()))
def test_a_stray_character_changes_no_move(texts):
    assert_not_misread(read, *texts)
