import pytest

from solvers import InputError
from solvers.cards import read_cards


@pytest.mark.parametrize(
    "text", ["AhTd", "ah td", "AH,10D", "A♥ 10♦", "A♥️10♦️", " [Ah, Td]\n", "Ａh１０d"]
)
def test_cards_are_read_however_they_are_written(text):
    assert read_cards("hand", text) == [("A", "h"), ("T", "d")]


def test_suits_may_be_left_out():
    assert read_cards("hand", "k10 a") == [("K", ""), ("T", ""), ("A", "")]


@pytest.mark.parametrize("word", ["1", "11", "ax", "h", "ahh"])
def test_what_is_no_card_is_named(word):
    with pytest.raises(InputError, match=f"hand: “{word}” is not a card"):
        read_cards("hand", f"Kd {word}")
