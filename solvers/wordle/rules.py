"""Wordle's rules, as the tiles engine needs them."""

import json
import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache
from typing import get_args

import numpy as np

from solvers import datafiles
from solvers.errors import quoted
from solvers.phrases import count
from solvers.tiles.game.arrays import Indices
from solvers.tiles.game.rules import Plan, Rules
from solvers.tiles.input.colors import tidy
from solvers.tiles.schema import Mark
from solvers.wordle import definitions
from solvers.wordle.schema import AnswerList
from solvers.wordle.words import word_list

ANSWER_LISTS: tuple[AnswerList, ...] = get_args(AnswerList)
OBSCURE_SIZE = 70


@dataclass(frozen=True, eq=False)
class WordleRules(Rules):
    answers: str = "nyt"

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

    def deck(self) -> Indices:
        return np.flatnonzero(word_list().classic)

    def in_hard_mode(self) -> Rules:
        return wordle_rules(self.answers, hard=True)

    def definition(self, word: str) -> str | None:
        return definitions.definition(word)

    def clue(self, word: str) -> str | None:
        return definitions.clue(word)

    def mark(self, word: int) -> Mark | None:
        words = word_list()
        if words.classic[word]:
            return None
        if words.slur[word]:
            return "offensive"
        if words.sizes[word] >= OBSCURE_SIZE:
            return "obscure"
        if words.plural[word]:
            return "plural"
        return "past tense" if words.past[word] else None


def book_key(answers: str, hard: bool) -> str:
    return f"{answers} hard" if hard else answers


@cache
def wordle_rules(answers: str = "nyt", hard: bool = False) -> WordleRules:
    book = json.loads(datafiles.read("wordle/openings.json"))[book_key(answers, hard)]
    return replace(bookless_rules(answers, hard), openings=tuple(Plan(*plan) for plan in book))


def bookless_rules(answers: str, hard: bool) -> WordleRules:
    words = word_list()
    prior = {
        "nyt": words.prior(classic_share=0.92, plural=0.01, past=0.03),
        "classic": words.classic.astype(np.float64),
        "any": np.ones(len(words.lexicon), np.float64),
    }[answers]
    commonest_first = np.argsort(words.sizes, kind="stable")
    guesses = commonest_first[~words.slur[commonest_first]]
    return WordleRules(
        "Wordle", words.lexicon, prior, guesses, hard, fixed_opener="salet", answers=answers
    )
