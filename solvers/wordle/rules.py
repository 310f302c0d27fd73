"""Wordle's rules, as the tiles engine needs them."""

import re
import unicodedata
from functools import cache

import numpy as np

from solvers.errors import quoted
from solvers.phrases import count
from solvers.tiles.colors import tidy
from solvers.tiles.rules import Rules
from solvers.wordle.words import word_list

ANSWER_LISTS = ("nyt", "classic", "any")
OBSCURE_SIZE = 70


class WordleRules(Rules):
    def clean(self, text: str) -> str:
        word = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", tidy(text)))
        if stray := re.search("[^a-z]", word):
            raise ValueError(f"{quoted(stray[0])} in {quoted(text)} is not a letter from A to Z")
        if len(word) != self.length:
            raise ValueError(f"{quoted(text)} has {count(len(word), 'letter')}, not {self.length}")
        return word

    def warning(self, guess: str) -> str | None:
        if self.words.find(guess) is None:
            return f"{guess.upper()} is not in Wordle’s word list, but its colours still count."
        return None

    def mark(self, word: int) -> str | None:
        words = word_list()
        if words.classic[word]:
            return None
        if words.slur[word]:
            return "offensive"
        if words.sizes[word] >= OBSCURE_SIZE:
            return "obscure"
        return "plural" if words.plural[word] else "past tense" if words.past[word] else None


@cache
def wordle_rules(answers: str = "nyt", hard: bool = False) -> WordleRules:
    words = word_list()
    prior = {
        "nyt": words.prior(classic_share=0.92, plural=0.01, past=0.03),
        "classic": words.classic.astype(np.float64),
        "any": np.ones(len(words.lexicon), np.float64),
    }[answers]
    commonest_first = np.argsort(words.sizes, kind="stable")
    guesses = commonest_first[~words.slur[commonest_first]]
    return WordleRules(words.lexicon, prior, guesses, hard, fixed_opener="salet")
