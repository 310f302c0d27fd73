"""Globle and Worldle. docs/globle.md describes the request and the answer."""

from collections.abc import Mapping
from typing import Any

from solvers.globle import advice, names, practice
from solvers.globle.clues import read_position
from solvers.globle.world import GAMES, load_world
from solvers.request import Fields
from solvers.work import Steps

__all__ = ["steps"]

KEYS = ("clues", "game", "labels", "unit", "practice", "hint", "check", "complete", "top")


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(request, KEYS)
    world = load_world(fields.choice("game", GAMES))
    top, hint, check = fields.top(), fields.flag("hint"), fields.flag("check")
    position = read_position(fields, world)
    secret = None
    if fields.get("practice") is not None:
        secret = practice.secret_of(fields.integer("practice", 0, 0, practice.MAX_SEED), world)
        position = practice.played(position, secret)

    if fields.get("complete") is not None:
        yield names.complete(fields.text("complete"), world, top)
    elif check:
        yield {"clues": position.as_read()}
    elif secret is None or hint or position.solved:
        yield from advice.steps(position, top)
    else:
        yield practice.report(position, secret)
