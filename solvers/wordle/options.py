"""Reads the keys of a request that choose Wordle's rules."""

import re

from solvers.errors import InputError, quoted
from solvers.phrases import count
from solvers.request import Fields
from solvers.wordle import schema
from solvers.wordle.archive import Finds, answers_in
from solvers.wordle.rules import ANSWER_LISTS, VOCABULARIES, WordleRules, wordle_rules

_CLEAN = re.compile("[a-z]{5}")


def read_rules(fields: Fields) -> WordleRules:
    return wordle_rules(
        fields.choice("answers", ANSWER_LISTS),
        fields.flag("hard"),
        fields.choice("vocabulary", VOCABULARIES),
        frozenset(read_past(fields).answers),
    )


def read_past(fields: Fields) -> Finds:
    past = fields.get("past", [])
    if isinstance(past, str):
        finds = answers_in(past)
        if past.strip() and not finds.answers:
            raise InputError("past", "there is no list of five-letter answers in it")
        return finds
    if not isinstance(past, list | tuple):
        raise InputError("past", f"expected a list of words or one text, not {quoted(past)}")
    return Finds(tuple(dict.fromkeys(map(_read_answer, past))), ())


def _read_answer(word: object) -> str:
    # A page sends some two thousand clean words with every request.
    if isinstance(word, str) and _CLEAN.fullmatch(word):
        return word
    return wordle_rules().read_guess("past", word)


def describe(finds: Finds) -> schema.Archive:
    found, skipped = count(len(finds.answers), "answer"), count(len(finds.skipped), "other word")
    return {
        "past": list(finds.answers),
        "skipped": list(finds.skipped),
        "reason": f"Found {found}, and left out {skipped}." if finds.skipped else f"Found {found}.",
    }
