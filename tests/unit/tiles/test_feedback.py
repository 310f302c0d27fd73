import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.tiles.game import hard_mode
from solvers.tiles.game.feedback import (
    GuessTable,
    Row,
    Scorer,
    code_of,
    colors_of,
    replies_to,
    symbols_of,
)
from solvers.tiles.search import partitions
from support import plain_tiles

# Few letters, so that most words repeat some.
WORD_LISTS = st.sampled_from([5, 6, 8, 10]).flatmap(
    lambda length: st.lists(
        st.text("abc²", min_size=length, max_size=length), min_size=1, max_size=50
    )
)


def reply_matrix(words):
    symbols = symbols_of(*words)
    return Scorer(GuessTable(symbols), symbols).replies(np.arange(len(words)))


@pytest.mark.parametrize(
    ("guess", "answer", "colors"),
    [("title", "elite", "yybyg"), ("speed", "abide", "bbyby"), ("eerie", "there", "ybybg")],
)
def test_repeated_letters(guess, answer, colors):
    assert plain_tiles.reply(guess, answer) == colors
    assert replies_to(guess, symbols_of(answer)).tolist() == [code_of(colors)]


@given(WORD_LISTS)
def test_replies_agree_with_the_plain_rule(words):
    for guess, codes in zip(words, reply_matrix(words).tolist(), strict=True):
        assert [colors_of(code, len(guess)) for code in codes] == [
            plain_tiles.reply(guess, w) for w in words
        ]
        assert replies_to(guess, symbols_of(*words)).tolist() == codes


@given(WORD_LISTS, st.randoms(use_true_random=False))
def test_splits_agree_with_the_plain_sums(words, random):
    words = sorted(set(words))
    weights = np.array([random.uniform(0.01, 1) for _ in words])
    weights /= weights.sum()
    split = partitions.split(reply_matrix(words), weights, len(words[0]))
    for row, guess in enumerate(words):
        found = (split.bits[row], split.expected_remaining[row], split.worst_case[row])
        expected = plain_tiles.measures(guess, dict(zip(words, weights, strict=True)))
        assert found == pytest.approx(expected, abs=1e-8)


@given(WORD_LISTS)
def test_hard_mode_agrees_with_the_plain_rule(words):
    row = Row(words[0], plain_tiles.reply(words[0], words[-1]))
    expected = [plain_tiles.legal_in_hard_mode(word, [row]) for word in words]
    assert hard_mode.Referee(symbols_of(*words)).allowed(row).tolist() == expected
    assert [hard_mode.objection(word, [row]) is None for word in words] == expected
