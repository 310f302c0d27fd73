"""What a game tells the command line about itself."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from solvers.tasks import AnswerT, Solver


@dataclass(frozen=True)
class View(Generic[AnswerT]):
    """How one type of answer is printed."""

    answer: type[AnswerT]
    render: Callable[[AnswerT], str]


class Command(Protocol):
    """A game's `cli` module has one of these, named `COMMAND`."""

    example: str
    """Arguments for the help to show."""
    views: Sequence[View[Any]]
    """One for each type of answer that the options can ask for."""

    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def request(self, options: Namespace) -> Mapping[str, object]:
        """An option that was not given is None, so that the solver's default holds."""

    def interact(self, options: Namespace) -> bool:
        """Run a mode of the command's own, such as a game at a prompt, if the options chose one."""
        return False


def render(
    solver: Solver,
    views: Sequence[View[Any]],
    request: Mapping[str, object],
    answer: Mapping[str, Any],
) -> str:
    """The answer's warnings, then the view for the task that gave it."""
    renderers = {view.answer: view.render for view in views}
    text = renderers[solver.task_for(request).answer](answer)
    return "\n".join([*(f"Note: {note['message']}" for note in answer.get("warnings", [])), text])
