"""Globle and Worldle. docs/globle.md describes the request and the answer."""

from collections.abc import Mapping
from typing import Any

from solvers.globle import advice, clues, names, practice
from solvers.globle.world import GAMES, load_world
from solvers.request import Fields
from solvers.work import Steps

__all__ = ["steps"]

KEYS = ("clues", "game", "labels", "unit", "practice", "complete", "top")


def steps(request: Mapping[str, Any]) -> Steps:
    fields = Fields(request, KEYS)
    world = load_world(fields.choice("game", GAMES))
    top = fields.top()
    if fields.get("complete") is not None:
        yield names.complete(fields.text("complete"), world, top)
        return
    position = clues.read_position(fields, world)
    extras = {}
    if fields.get("practice") is not None:
        secret = practice.secret_of(fields.integer("practice", 0, 0, practice.MAX_SEED), world)
        position = practice.played(position, secret)
        extras = {"secret": world.places[secret].name}
    for step in advice.steps(position, top):
        yield step | extras if isinstance(step, dict) else step
