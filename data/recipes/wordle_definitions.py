"""wordle/definitions.tsv.gz: a word and its meaning on each line, for the words that have one."""

from recipes import output, wordnet
from solvers.wordle.words import word_list


def make() -> None:
    words = word_list()
    glosses = wordnet.definitions(words.lexicon.texts((~words.slur).nonzero()[0]))
    lines = (f"{word}\t{gloss}\n" for word, gloss in sorted(glosses.items()))
    output.write("wordle/definitions.tsv.gz", "".join(lines))
    wordnet.write_license()
