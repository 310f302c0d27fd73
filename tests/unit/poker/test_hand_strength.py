from dataclasses import FrozenInstanceError
from itertools import pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards

import solvers
from solvers.poker import hand_strength
from support.plain_poker import DECK, class_of


def seeded_hands(size):
    """Half come from a short deck, where the rare classes are common."""
    chance = Random(size)
    return [chance.sample(DECK[chance.choice([0, 28]) :], size) for _ in range(400)]


@pytest.mark.parametrize("size", [5, 6, 7])
def test_the_strength_class_and_best_five_agree_with_phevaluator(size):
    for cards in seeded_hands(size):
        hand, rank = hand_strength(cards), evaluate_cards(*cards)
        assert (hand.strength, hand.hand_class) == (7_463 - rank, class_of(rank))
        assert len(set(hand.cards) & set(cards)) == 5
        assert evaluate_cards(*hand.cards) == rank


def test_hands_compare_as_they_do_in_phevaluator():
    hands = sorted(seeded_hands(7), key=lambda cards: -evaluate_cards(*cards))
    ties = 0
    for weaker, stronger in pairwise(hands):
        if evaluate_cards(*weaker) == evaluate_cards(*stronger):
            ties += 1
            assert len({hand_strength(weaker), hand_strength(stronger)}) == 1
        else:
            assert hand_strength(weaker) < hand_strength(stronger)
    assert 0 < ties < len(hands) / 2


@pytest.mark.parametrize(
    "cards", ["AhKhQhJhTh", "10h jh qh kh ah", "A♥, K♥, Q♥, J♥, 10♥", ("AhKh", "Qh Jh Th 2c")]
)
def test_cards_are_read_as_people_write_them(cards):
    hand = hand_strength(cards)
    assert (hand.name, hand.cards) == ("a royal flush", ("Ah", "Kh", "Qh", "Jh", "Th"))
    with pytest.raises(FrozenInstanceError):
        hand.strength = 1


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("AhKhQhJh", "5 to 7 cards, not 4"),
        ("AhKhQhJhTh9h8h7h", "5 to 7 cards, not 8"),
        (None, "5 to 7 cards, not 0"),
        ("AhKhQhJhAh", "Ah is used twice"),
        ("A K Q J T", "needs a suit"),
        ("Ah Kh Qh Jh 1h", "“1h” is not a card"),
        ([1, 2, 3, 4, 5], "expected text"),
        pytest.param("Ah" * 40_000, "larger than 64 KB", id="huge"),
    ],
)
def test_a_refusal_names_its_cause(cards, cause):
    with pytest.raises(solvers.InputError, match=cause) as refusal:
        hand_strength(cards)
    assert refusal.value.field == "cards"
