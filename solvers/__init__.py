"""Solvers for word, logic and card games. Requests and answers are plain JSON values."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

from solvers.errors import InputError
from solvers.games import start
from solvers.work import Answer, Progress

__all__ = ["InputError", "solve", "stream"]


def stream(game: str, request: Mapping[str, Any] | None = None) -> Iterator[Answer]:
    """Yield improving answers to a request. The last one equals `solve`'s."""
    return (step for step in start(game, request) if not isinstance(step, Progress))


def solve(game: str, request: Mapping[str, Any] | None = None) -> Answer:
    """The final answer to a request. Raises `InputError` if the request is malformed."""
    return deque(stream(game, request), maxlen=1)[0]
