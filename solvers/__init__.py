"""Solvers for word, logic and card games.

`solve` takes a game's id and a request, and gives an answer. Both are plain JSON values.

>>> import solvers
>>> answer = solvers.solve("wordle", {"guesses": [["crane", "bybbg"]], "answers": "classic"})
>>> answer["remaining"], answer["suggestions"][0]["guess"]
(40, 'south')

`stream` gives improving answers as they come, and bad input raises `InputError`. `GAMES` lists the
games, each with its `id`, its `title` and the `tasks` that a request may name.

>>> [(game.id, game.tasks) for game in solvers.GAMES if game.title == "Tic-tac-toe"]
[('tic-tac-toe', ('advise', 'read', 'play'))]

`read_screenshot` turns a picture of a game into a request.

Each game's package has a `schema` module, with a TypedDict for every request. For bots and studies
there are also `solvers.wordle.feedback`, `solvers.wordle.play_all` and
`solvers.poker.hand_strength`.

>>> solvers.wordle.feedback("crane", "forge")
'bybbg'
"""

from importlib import import_module
from types import ModuleType

from solvers.api import read_screenshot, solve, stream
from solvers.errors import InputError
from solvers.games import GAMES

__all__ = ["GAMES", "InputError", "__version__", "read_screenshot", "solve", "stream"]
__version__ = "0.2.0"


def __getattr__(name: str) -> ModuleType:
    """A game's package is loaded when it is first named."""
    if any(game.module == f"{__name__}.{name}" for game in GAMES):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
