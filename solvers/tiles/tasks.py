"""How a tile game makes its `Solver` from the engine's tasks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from solvers.request import Fields
from solvers.tasks import AnswerT, QuestionT, Solver, Task
from solvers.tiles.game.table import Setup
from solvers.tiles.input import questions
from solvers.tiles.input.turns import read_entries
from solvers.work import Steps

SetupReader: TypeAlias = Callable[[Fields], Setup]


@dataclass(frozen=True)
class TileTask(Generic[QuestionT, AnswerT]):
    """A task that lacks only a game's own request type, and its way of reading the rules."""

    name: str
    answer: type[AnswerT]
    parse: Callable[[Fields, Setup], QuestionT]
    run: Callable[[QuestionT], Steps[AnswerT]]

    def taking(
        self,
        request: type[Mapping[str, object]],
        read_setup: SetupReader,
        when: Callable[[Fields], bool] = lambda _: True,
    ) -> Task[QuestionT, AnswerT]:
        def parse(fields: Fields) -> QuestionT:
            return self.parse(fields, read_setup(fields))

        return Task(self.name, request, self.answer, parse, self.run, when)


def tile_solver(
    tasks: Sequence[Task[Any, Any]], read_setup: SetupReader, setup_keys: Sequence[str] = ()
) -> Solver:
    """`setup_keys` are those that `read_setup` checks, and that some task ignores."""
    checks: dict[str, Callable[[Fields], object]] = {
        "guesses": lambda fields: read_entries(fields, read_setup(fields)),
        "guess": lambda fields: questions.read_word(fields, "guess", read_setup(fields).rules),
        "answer": lambda fields: questions.read_word(fields, "answer", read_setup(fields).rules),
        "puzzle": lambda fields: questions.read_puzzle(fields, read_setup(fields).rules),
        "paste": lambda fields: fields.text("paste"),
        "hints": lambda fields: fields.integer("hints", 0, 0, questions.MAX_HINTS),
        "strategy": questions.read_strategy,
        "top_candidates": questions.read_listed,
        **dict.fromkeys(setup_keys, read_setup),
    }
    return Solver(tasks, checks, overruled={"answer": "puzzle"}, warning_keys={"row": None})
