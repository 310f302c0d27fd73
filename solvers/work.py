"""How slow work is written: as a generator that reports progress, so it can be stopped."""

from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Progress:
    """A pause in the work. Yield one every few milliseconds: a page can only cancel there."""

    fraction: float | None = None
    """How much of the current stage is done, where that is known."""


Steps: TypeAlias = Iterator[T | Progress]
"""Improving answers with pauses between them. The last answer is final."""
Work: TypeAlias = Generator[Progress, None, T]
"""A computation that pauses. Call it with `yield from`, or with `finish`."""


def answers(steps: Steps[T]) -> Iterator[T]:
    return (step for step in steps if not isinstance(step, Progress))


def final(steps: Steps[T]) -> T:
    return deque(answers(steps), maxlen=1)[0]


def finish(work: Work[T]) -> T:
    """Run a computation to its end."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
