"""What the opening books share: they are the live search, given longer."""

import json
from collections.abc import Mapping, Sequence

from recipes import output
from solvers.tiles.game.rules import Plan
from solvers.tiles.search.lookahead import Effort

EFFORT = Effort(work=60_000_000_000, cells=400_000_000)


def write_book(name: str, book: Mapping[str, Sequence[Plan]]) -> None:
    lines = (f"{json.dumps(key)}: {json.dumps(plans)}" for key, plans in book.items())
    output.write(name, "{\n" + ",\n".join(lines) + "\n}\n")
