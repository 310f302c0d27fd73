from itertools import product

import pytest

import solvers
from support.plain_blackjack import LABELS, PlainTable, less, request_for, total


def game(**request):
    return solvers.solve("blackjack", request)


def cells(chart):
    return {
        (section, row, upcard): code
        for section, rows in chart.items()
        for row, codes in rows.items()
        for upcard, code in zip("23456789TA", codes.split(), strict=True)
    }


def test_the_house_edge_matches_the_published_figure():
    assert game()["house_edge_pct"] == pytest.approx(0.33026804, abs=1e-7)


def test_hitting_soft_17_changes_the_six_well_known_cells():
    stands, hits = cells(game()["chart"]), cells(game(preset="six-deck-h17")["chart"])
    assert len(stands) == 360
    assert {cell: (stands[cell], code) for cell, code in hits.items() if code != stands[cell]} == {
        ("hard", "11", "A"): ("H", "Dh"),
        ("hard", "15", "A"): ("H", "Rh"),
        ("hard", "17", "A"): ("S", "Rs"),
        ("soft", "18", "2"): ("S", "Ds"),
        ("soft", "19", "6"): ("S", "Ds"),
        ("pairs", "8", "A"): ("P", "Rp"),
    }


def test_only_two_first_deals_depart_from_the_default_chart():
    chart, departures = cells(game()["chart"]), set()
    for first, second, upcard in product(LABELS, repeat=3):
        if first <= second:
            answer = game(hand=first + second, dealer=upcard)
            if cell := answer["cell"]:
                assert chart[cell["section"], cell["row"], cell["column"]] == cell["code"]
            if answer["chart_note"]:
                departures.add((first + second, upcard))
    assert departures == {("2T", "4"), ("78", "T")}


def test_a_chart_offers_no_play_that_the_rules_forbid():
    rules = {"max_split_hands": 1, "late_surrender": False, "double_on": "hard 10-11"}
    chart = cells(game(rules=rules)["chart"])
    assert set(chart.values()) == {"H", "S", "Dh"}
    assert {row for (_, row, _), code in chart.items() if code == "Dh"} == {"10", "11", "5"}


@pytest.mark.parametrize("peeks", [True, False])
def test_the_edge_of_a_used_shoe_equals_playing_out_every_deal(peeks):
    shoe = (2, 0, 0, 0, 3, 0, 0, 2, 0, 9)
    rules = game(task="count", rules={"dealer_peeks": peeks, "max_split_hands": 2})["rules"]
    expectation = 0
    for upcard in (1, 5, 8, 10):
        plain = PlainTable(upcard, rules)
        for hand in product((1, 5, 8, 10), repeat=2):
            chance, left = 1, shoe
            for card in (upcard, *hand):
                chance, left = chance * left[card - 1] / sum(left), less(left, card)
            if not chance:
                continue
            natural = left[10 - upcard] / sum(left) if upcard in (1, 10) else 0
            values = plain.values(left, hand)
            if hand[0] == hand[1]:
                values["split"] = plain.split(left, hand[0])
            value = max(values.values())
            value = value * (1 - natural) - natural if peeks else value
            expectation += chance * (1.5 * (1 - natural) if total(hand) == 21 else value)

    seen = request_for(shoe, (), 2, rules)["seen"] + "2"
    answer = game(seen=seen, rules=rules)
    assert answer["house_edge_pct"] == pytest.approx(-100 * expectation, abs=1e-9)
    assert answer["chart"]["pairs"]["7"].split() == ["-"] * 10
    assert list(answer["dealer_by_upcard"]) == ["5", "8", "T", "A"]
