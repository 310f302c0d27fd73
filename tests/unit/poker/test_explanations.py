import pytest

import solvers
from solvers.poker.advice.pot_odds import judge_call
from solvers.poker.input.stakes import Stakes


def first_player(hand, board="", opponent="random"):
    return solvers.solve("poker", {"players": [hand, opponent], "board": board})["players"][0]


@pytest.mark.parametrize(
    ("hand", "board", "name", "cards"),
    [
        ("AhKh", "2h7h9c", "ace high", "Ah Kh 9c 7h 2h"),
        ("6h6d", "2h7h9cAs", "a pair of sixes", "6h 6d As 9c 7h"),
        ("3c3d", "KdKs8c8h5d", "two pair, kings and eights", "Kd Ks 8c 8h 5d"),
        ("As2d", "3c4d5sKd9h", "a five-high straight", "5s 4d 3c 2d As"),
        ("9h2h", "5h6h7h8c8d", "a nine-high flush", "9h 7h 6h 5h 2h"),
        ("9c9d", "9h5h5c5d2h", "a full house, nines over fives", "9h 9c 9d 5h 5c"),
        ("8h7h", "8s6h5h4hAh", "an eight-high straight flush", "8h 7h 6h 5h 4h"),
        ("AhAd", "AsKsQsJsTs", "a royal flush", "As Ks Qs Js Ts"),
    ],
)
def test_the_made_hand_is_named_with_its_cards(hand, board, name, cards):
    made = first_player(hand, board)["made_hand"]
    assert (made["name"], made["cards"]) == (name, cards.split())


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("AsAh", ("AA", 1, "pocket pair", "premium")),
        ("KsAs", ("AKs", 8, "suited broadway cards", "premium")),
        ("3s2h", ("32o", 169, "offsuit connectors", "weak")),
    ],
)
def test_a_starting_hand_is_ranked_among_the_169(hand, expected):
    player = first_player(hand)
    start = player["starting_hand"]
    assert (start["name"], start["rank"], start["kind"], start["tier"]) == expected
    assert start["equity"] == pytest.approx(player["equity"])


@pytest.mark.parametrize(
    ("hand", "board", "draws", "outs"),
    [
        ("AhKh", "2h7h9c", {"flush": 9, "overcards": 6}, 15),
        ("JhTh", "9h8h2c", {"flush": 9, "open-ended": 8, "overcards": 6}, 21),
        ("7c6d", "9h5sKc", {"gutshot": 4}, 10),
        ("9c7d", "Jh8s5c", {"double gutshot": 8}, 14),
        ("3c2d", "4h5sKc", {"open-ended": 8}, 14),
        ("Ac2d", "3h4sKc", {"gutshot": 4, "overcards": 3}, 10),
        ("AcKd", "QhJs2c2d", {"gutshot": 4, "overcards": 6}, 10),
        ("8h7h", "9hKs2c", {"backdoor flush": 0, "backdoor straight": 0}, 6),
        ("8h7h", "9hKs2cAd", {}, 6),
        ("2c2d", "9h8s7c6d", {}, 2),
        ("9s9d", "9hKs2c", {}, 7),
        ("AhKh", "2h7h9h", {}, 0),
    ],
)
def test_draws_and_outs(hand, board, draws, outs):
    player = first_player(hand, board, opponent="QQ")
    assert {draw["kind"]: len(draw["cards"]) for draw in player["draws"]} == draws
    assert (len(player["outs"]), player["outs_to"]) == (outs, "improve")


def test_only_the_best_flush_draw_is_the_nut_one():
    names = [first_player(h, "Ah7h9c2s")["draws"][0]["name"] for h in ("Kh3h", "Qh3h")]
    assert names == ["the nut flush draw", "a flush draw"]


def test_against_known_hands_the_outs_are_the_cards_that_take_the_lead():
    answer = solvers.solve("poker", {"players": ["AhKh", "9s9d"], "board": "2h7h9c4s"})
    behind, ahead = answer["players"]
    assert (behind["outs"], ahead["outs"]) == (["Qh", "Jh", "Th", "8h", "6h", "5h", "3h"], [])
    assert "7 outs to take the lead" in answer["reason"]


@pytest.mark.parametrize(
    ("equity", "margin", "pays", "gain"),
    [(0.3, 0, True, 10), (0.2, 0, False, -10), (0.25, 0, None, 0), (0.2505, 0.001, None, 0.1)],
)
def test_a_call_pays_when_the_equity_beats_the_pot_odds(equity, margin, pays, gain):
    call = judge_call(Stakes(pot=150, bet=50), equity, margin)
    assert (call.needed, call.pays, call.gain) == (0.25, pays, gain)
