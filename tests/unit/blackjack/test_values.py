"""The solver's figures, against a plain version and against Eric Farmer's calculator."""

from random import Random

import pytest

import solvers
from solvers.blackjack.dealer import OUTCOMES
from support.plain_blackjack import OutOfCardsError, PlainTable, request_for, total


def solve(hand, dealer, **more):
    return solvers.solve("blackjack", {"hand": hand, "dealer": dealer, **more})


def random_rules(chance):
    flags = ["hit_soft_17", "double_after_split", "late_surrender", "resplit_aces", "dealer_peeks"]
    return {flag: chance.random() < 0.6 for flag in flags} | {
        "decks": 8,
        "max_split_hands": chance.randint(2, 4),
        "double_on": chance.choice(["any two", "any two", "hard 8-11", "hard 9-11", "hard 10-11"]),
    }


@pytest.mark.parametrize("seed", range(40))
def test_every_figure_of_a_hand_equals_playing_it_out(seed):
    chance = Random(seed)
    rules, upcard = (
        random_rules(chance) | {"max_split_hands": 1},
        chance.choice([1, 10, seed % 10 + 1]),
    )
    shoe = (*(chance.randint(0, 3) for _ in range(9)), chance.randint(3, 9))
    hand = (1, 10)
    while total(hand) > 20:
        hand = tuple(chance.randint(1, 10) for _ in range(chance.choice([2, 2, 3, 4])))
    plain = PlainTable(upcard, rules)
    answer = solvers.solve("blackjack", request_for(shoe, hand, upcard, rules))

    assert answer["ev"] == pytest.approx(plain.values(shoe, hand), abs=1e-11)
    busts = sum(p for card, p in plain.draws(shoe) if sum(hand) + card > 21)
    assert answer["bust_on_hit"] == pytest.approx(busts, abs=1e-11)
    ends = plain.dealer(shoe, (upcard,))
    expected = dict(zip(OUTCOMES, [ends.get(end, 0) for end in (*range(17, 23), 0)], strict=True))
    assert answer["dealer_outcomes"] == pytest.approx(expected, abs=1e-11)
    standing = answer["standing"]
    assert standing["win"] - standing["lose"] == pytest.approx(answer["ev"]["stand"], abs=1e-10)


@pytest.mark.parametrize("seed", range(30))
def test_a_split_equals_playing_out_all_its_hands(seed):
    chance = Random(seed)
    rules, card, upcard = random_rules(chance), seed % 10 + 1, chance.choice([1, 5, 6, 8, 10])
    stock = {1: 1, chance.randint(5, 7): 3, 9: 3, 10: 9, card: chance.randint(1, 5)}
    stock[10] = 10
    shoe = tuple(stock.get(value, 0) for value in range(1, 11))
    answer = solvers.solve("blackjack", request_for(shoe, (card, card), upcard, rules))
    expected = PlainTable(upcard, rules).split(shoe, card)
    assert answer["ev"]["split"] == pytest.approx(expected, abs=1e-11)


def test_a_small_shoe_is_refused_exactly_when_it_could_run_out():
    refusals = []
    for seed in range(120):
        chance = Random(seed)
        rules = random_rules(chance) | {"max_split_hands": 1, "dealer_peeks": False}
        cards = [chance.randint(1, 10) for _ in range(chance.randint(2, 6))]
        shoe = tuple(cards.count(value) for value in range(1, 11))
        hand, upcard = (chance.randint(2, 10), chance.randint(2, 10)), chance.randint(1, 10)
        try:
            found = solvers.solve("blackjack", request_for(shoe, hand, upcard, rules))["ev"]
        except solvers.InputError as error:
            found = str(error)
        plain = PlainTable(upcard, rules)
        # With no peek there is no hole card to keep back, so the last card may be drawn.
        plain.draws = lambda shoe: [(c, n / sum(shoe)) for c, n in enumerate(shoe, 1) if n]
        try:
            expected = pytest.approx(plain.values(shoe, hand), abs=1e-11)
        except OutOfCardsError:
            expected = (
                "seen: the shoe is too small: its cards could run out before the hand is finished"
            )
        assert found == expected
        refusals.append(isinstance(found, str))
    assert 20 < sum(refusals) < 100


def test_a_soft_hand_that_draws_a_ten_turns_hard():
    answer = solve("A 6 T", "9")
    assert (answer["name"], answer["soft"], answer["best"]) == ("hard 17", False, "stand")
    assert list(answer["ev"]) == ["stand", "hit"]


def test_any_two_tens_are_a_pair_and_aces_split():
    assert solve("K Q", "6")["name"] == "a pair of tens"
    assert solve("K Q", "6")["ev"] == solve("T T", "6")["ev"]
    assert {solve("A A", upcard)["best"] for upcard in "23456789TA"} == {"split"}


def test_15_against_an_ace_depends_on_soft_17():
    answer = solve("T 5", "A")
    assert (answer["best"], round(answer["ev"]["hit"], 6)) == ("hit", -0.482930)
    assert solve("T 5", "A", rules={"hit_soft_17": True})["best"] == "surrender"


def test_aces_that_cannot_split_double_against_6():
    answer = solve("A A", "6", rules={"max_split_hands": 1})
    assert (answer["best"], round(answer["ev"]["double"], 6)) == ("double", 0.190709)
    assert answer["name"] == "soft 12"


def test_ten_two_against_4_depends_on_the_decks_and_the_answer_says_so():
    six, eight = (solve("T 2", "4", rules={"decks": decks}) for decks in (6, 8))
    assert (six["best"], eight["best"]) == ("hit", "stand")
    assert six["cell"] == {
        "section": "hard",
        "row": "12",
        "column": "4",
        "code": "S",
        "action": "stand",
    }
    assert six["chart_note"].startswith("The chart says stand")
    assert eight["chart_note"] is None


def test_a_full_shoe_split_matches_the_published_value():
    assert solve("8 8", "T")["ev"]["split"] == pytest.approx(-0.4748937508, abs=1e-9)


def test_a_blackjack_and_a_bust_are_reported_as_such():
    natural = solve("A K", "T", rules={"dealer_peeks": False, "blackjack_pays": "6:5"})
    assert (natural["status"], natural["best"]) == ("blackjack", "stand")
    assert natural["ev"] == {"stand": pytest.approx(1.2 * (1 - 23 / 309))}
    bust = solve("K 6 9", "7")
    assert (bust["status"], bust["best"], bust["ev"], bust["total"]) == ("bust", None, {}, 25)


@pytest.mark.parametrize(
    ("hand", "split_hands", "rules", "actions"),
    [
        ("8 3", 2, {}, "stand hit double"),
        ("8 3", 2, {"double_after_split": False}, "stand hit"),
        ("8 8", 3, {}, "stand hit double split"),
        ("8 8", 4, {}, "stand hit double"),
        ("A 5", 2, {}, "stand"),
        ("A A", 2, {}, "stand"),
        ("A A", 2, {"resplit_aces": True}, "stand split"),
        ("5 A", 2, {}, "stand hit double"),
        ("A 8", 1, {"double_on": "hard 9-11"}, "stand hit surrender"),
    ],
)
def test_a_hand_gets_only_its_legal_plays(hand, split_hands, rules, actions):
    answer = solve(hand, "6", split_hands=split_hands, rules=rules)
    assert list(answer["ev"]) == answer["actions"] == actions.split()


def test_21_after_a_split_is_no_blackjack():
    answer = solve("A K", "6", split_hands=2, seen="A")
    assert answer["status"] == "live"
    assert answer["ev"]["stand"] == pytest.approx(1 - answer["dealer_outcomes"]["21"])


def test_a_resplit_has_only_the_hands_that_are_left():
    last = solve("8 8", "6", split_hands=3, seen="8 8")
    assert (
        last["ev"]["split"]
        == solve("8 8", "6", seen="8 8", rules={"max_split_hands": 2})["ev"]["split"]
    )


def test_the_chart_play_falls_back_when_a_hand_can_no_longer_double():
    cell = solve("A 2 5", "4")["cell"]
    assert (cell["code"], cell["action"]) == ("Ds", "stand")


def test_insurance_pays_once_a_third_of_the_cards_are_tens():
    offer = solve("5 4", "A", rules={"decks": 1})["insurance"]
    assert (offer["ev"], offer["take"]) == (pytest.approx(-1 / 49), False)
    offer = solve("5 4", "A", rules={"decks": 1}, seen="2 3")["insurance"]
    assert (offer["ev"], offer["take"]) == (pytest.approx(1 / 47), True)
    assert solve("5 4 2", "A")["insurance"] is solve("5 4", "T")["insurance"] is None


def test_the_count_takes_in_every_card_shown():
    shoe = solve("5 4", "K", seen="2 3 6 7 8 9 A 2 3 4", rules={"decks": 1})["shoe"]
    assert (shoe["cards"], shoe["running_count"], shoe["true_count"]) == (39, 6, 8)
    assert (shoe["left"]["T"], shoe["left"]["2"]) == (15, 2)
