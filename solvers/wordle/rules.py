"""Wordle's rules, as the tiles engine needs them."""

import json
import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache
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
from solvers.wordle.schema import AnswerList, Vocabulary
from solvers.wordle.words import word_list

ANSWER_LISTS: tuple[AnswerList, ...] = get_args(AnswerList)
VOCABULARIES: tuple[Vocabulary, ...] = get_args(Vocabulary)
BOARD_COUNTS = (4, 2, 8, 16, 32)
"""Of the games that use these words on several boards. The first is the default."""
OBSCURE_SIZE = 70
FAMILIAR_SIZE = 50
FEW_PAST = 100
"""Fewer past answers than this hardly change which opener is best, so the book still serves."""

_REPEAT_WEIGHT = 0.025
_CLASSIC_SHARE_WITH_PAST = 0.91


@dataclass(frozen=True, eq=False)
class WordleRules(Rules):
    answers: str = "nyt"
    vocabulary: str = "all"
    past: frozenset[str] = frozenset()

    def clean(self, text: str) -> str:
        word = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", tidy(text)))
        if stray := re.search("[^a-z]", word):
            raise ValueError(f"{quoted(stray[0])} in {quoted(text)} is not a letter from A to Z")
        if len(word) != self.length:
            raise ValueError(f"{quoted(text)} has {count(len(word), 'letter')}, not {self.length}")
        return word

    def fault(self, guess: str) -> str | None:
        is_listed = self.words.find(guess) is not None
        return None if is_listed else f"{guess.upper()} is not in Wordle’s word list"

    def deck(self) -> Indices:
        return np.flatnonzero(word_list().classic)

    def in_hard_mode(self) -> Rules:
        return wordle_rules(self.answers, True, self.vocabulary, self.past)

    def before(self, secret: str) -> Rules:
        if secret not in self.past:
            return self
        return wordle_rules(self.answers, self.hard, self.vocabulary, self.past - {secret})

    def definition(self, word: str) -> str | None:
        return definitions.definition(word)

    def clue(self, word: str) -> str | None:
        return definitions.clue(word)

    def mark(self, word: int) -> Mark | None:
        words = word_list()
        if words.slur[word]:
            return "offensive"
        if self.past and self.words[word] in self.past:
            return "repeat"
        if words.classic[word]:
            return None
        if words.sizes[word] >= OBSCURE_SIZE:
            return "obscure"
        if words.plural[word]:
            return "plural"
        return "past tense" if words.past[word] else None


def book_key(answers: str, hard: bool, vocabulary: str) -> str:
    key = f"{answers} hard" if hard else answers
    return key if vocabulary == "all" else f"{key} {vocabulary}"


def wordle_rules(
    answers: str = "nyt",
    hard: bool = False,
    vocabulary: str = "all",
    past: frozenset[str] = frozenset(),
) -> WordleRules:
    rules = _booked_rules(answers, hard, vocabulary)
    return _with_past(rules, past) if past else rules


@cache
def _booked_rules(answers: str, hard: bool, vocabulary: str) -> WordleRules:
    book = json.loads(datafiles.read("wordle/openings.json"))[book_key(answers, hard, vocabulary)]
    openings = tuple(Plan(*plan) for plan in book)
    return replace(bookless_rules(answers, hard, vocabulary), openings=openings)


@lru_cache(maxsize=4)
def _with_past(rules: WordleRules, past: frozenset[str]) -> WordleRules:
    """A past answer stays possible, since the game does repeat itself."""
    is_past = np.zeros(len(rules.words), np.bool_)
    is_past[rules.words.find_all(past)] = True
    classic = word_list().classic
    prior = np.where(is_past, _REPEAT_WEIGHT * rules.prior, rules.prior)
    if rules.answers == "nyt":
        # As the classic words are used up, the game goes on choosing as many from among the rest.
        prior[classic] *= _CLASSIC_SHARE_WITH_PAST / prior[classic].sum()
        prior[~classic] *= (1 - _CLASSIC_SHARE_WITH_PAST) / prior[~classic].sum()
    openings = rules.openings if len(past) < FEW_PAST else ()
    return replace(rules, prior=prior, past=past, openings=openings)


def bookless_rules(answers: str, hard: bool, vocabulary: str = "all") -> WordleRules:
    words = word_list()
    prior = {
        "nyt": words.prior(classic_share=0.92, plural=0.01, past=0.03),
        "classic": words.classic.astype(np.float64),
        "any": np.ones(len(words.lexicon), np.float64),
    }[answers]
    is_held_back = ~words.classic & (words.sizes > FAMILIAR_SIZE) & (vocabulary == "familiar")
    commonest_first = np.argsort(words.sizes, kind="stable")
    return WordleRules(
        name="Wordle",
        words=words.lexicon,
        prior=prior,
        guesses=commonest_first[~(words.slur | is_held_back)[commonest_first]],
        hard=hard,
        fixed_opener="salet",
        reserve=is_held_back & ~words.slur if is_held_back.any() else None,
        answers=answers,
        vocabulary=vocabulary,
    )
