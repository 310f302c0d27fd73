from itertools import combinations
from random import Random

import pytest

import solvers
from solvers import datafiles
from solvers.connect4 import book
from support.connect4 import oracle_columns, oracle_score, position_after, quiet_games


def test_rank_counts_colorings_in_order():
    colorings = sorted(sum(1 << bit for bit in bits) for bits in combinations(range(12), 6))
    assert [book.rank(coloring) for coloring in colorings] == list(range(924))


def test_it_matches_bitbully_in_both_mirror_images():
    for moves in quiet_games(1, 400, range(7, 13)) + quiet_games(2, 10, range(3, 7)):
        mirror = moves.translate(str.maketrans("1234567", "7654321"))
        scores = {book.score(position_after(game)) for game in (moves, mirror)}
        assert scores == {oracle_score(moves)}, moves


def test_it_covers_games_with_blunders_and_missed_wins():
    chance = Random(3)
    for _ in range(150):
        moves = ""
        while len(moves) < 11:
            position = position_after(moves)
            going_on = [c for c in position.columns() if not position.play(c).is_over]
            moves += str(chance.choice(going_on) + 1)
        columns = solvers.solve("connect-4", {"moves": moves})["columns"]
        assert {c["column"]: c["score"] for c in columns} == oracle_columns(moves), moves


def test_it_is_small():
    sizes = [path.stat().st_size for path in (datafiles.FOLDER / "connect4").rglob("*.gz")]
    assert 0 < len(sizes) <= 150
    assert sum(sizes) < 4_000_000


@pytest.mark.parametrize("moves", ["44533266", "445332664", "4453326644", "44533266445"])
def test_missing_files_are_asked_for_at_once_after_an_estimate(moves, tmp_path, monkeypatch):
    expected, shipped = solvers.solve("connect-4", {"moves": moves}), datafiles.FOLDER
    monkeypatch.setattr(datafiles, "FOLDER", tmp_path)
    book._records.cache_clear()
    answers = solvers.stream("connect-4", {"moves": moves})
    assert next(answers)["proven"] is False
    with pytest.raises(datafiles.MissingDataError) as missing:
        next(answers)
    for name in missing.value.names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes((shipped / name).read_bytes())
    assert solvers.solve("connect-4", {"moves": moves}) == expected
