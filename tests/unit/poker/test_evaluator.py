from itertools import chain, combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards

from solvers.poker.engine.deck import COMBO_OF
from solvers.poker.engine.evaluator import boards_of, evaluate, strengths_on
from solvers.poker.engine.hand_order import CLASS_OF


def test_all_five_card_hands_give_the_known_counts():
    rest = np.fromiter(chain.from_iterable(combinations(range(52), 4)), np.intp).reshape(-1, 4).T
    hands = np.zeros(7_463, np.int64)
    for lowest in range(48):
        higher = rest[:, rest[0] > lowest]
        strengths = evaluate(np.vstack([np.full_like(higher[0], lowest), higher]))
        hands += np.bincount(strengths, minlength=len(hands))
    assert hands[0] == 0
    assert np.count_nonzero(hands) == 7_462
    by_class = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
    assert np.bincount(CLASS_OF, hands).tolist() == by_class


DECKS = {
    "whole": range(52),
    "two suits": [card for card in range(52) if card % 4 < 2],
    "ace to six": [*range(20), *range(48, 52)],
}


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("deck", DECKS)
def test_strengths_agree_with_phevaluator(size, deck):
    decks = np.tile(np.array(DECKS[deck], np.intp), (8_000, 1))
    hands = np.random.default_rng(size).permuted(decks, axis=1)[:, :size]
    expected = [7_463 - evaluate_cards(*hand) for hand in hands.tolist()]
    cards = hands.T
    assert evaluate(cards).tolist() == expected
    if size == 7:
        assert strengths_on(boards_of(cards[:5]), COMBO_OF[cards[5], cards[6]]).tolist() == expected
