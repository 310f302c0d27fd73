"""wordle/openings.json: the best first guesses for each answer list, mode and vocabulary."""

from itertools import product

from recipes.openings import EFFORT, write_book
from solvers.tiles.game.position import Position
from solvers.tiles.search.lookahead import look_ahead
from solvers.wordle.rules import ANSWER_LISTS, VOCABULARIES, book_key, bookless_rules
from solvers.work import finish


def make() -> None:
    book = {
        book_key(*options): finish(look_ahead(Position.start(bookless_rules(*options)), EFFORT))
        for options in product(ANSWER_LISTS, (False, True), VOCABULARIES)
    }
    write_book("wordle/openings.json", book)
