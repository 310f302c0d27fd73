"""Writes a game's page of docs/reference/ from its TypedDicts and their docstrings."""

import ast
import inspect
import json
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from operator import attrgetter
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from solvers.games import Game
from solvers.phrases import listing

_INTRODUCTION = """\
<!-- Generated from the types by `python3 build.py interface`. Edit the schema.py files. -->

# {title}: requests and answers

This page lists every key of `solvers.solve("{id}", request)`, and the [manual](../{id}.md) has
examples. A request's key that is missing or null takes its default. A request gets the first task
below that it fits, and a key that this task does not take has no effect and gets a warning.
"""
_SCALARS: dict[object, str] = {
    str: "text",
    int: "whole number",
    float: "number",
    bool: "true or false",
    NoneType: "null",
}


class Key(NamedTuple):
    name: str
    type: str
    meaning: str
    is_required: bool


class Reference:
    """A key is described where it first appears, and only named after that."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._described: dict[Key, str] = {}
        self._nested: list[type] = []

    def text(self) -> str:
        parts = [_INTRODUCTION.format(title=self._game.title, id=self._game.id)]
        for task in self._game.solver.tasks:
            name = task.request.__name__
            parts += [f"## {name}\n", f"{_docstrings(task.request).summary}\n"]
            parts += self._keys(task.request, name, is_request=True)
            parts.append(f"The answer's type is `{task.answer.__name__}`.\n")
            parts += self._keys(task.answer, name, is_request=False)
        for record in self._nested:
            parts.append(f"## {record.__name__}\n")
            parts += self._keys(record, record.__name__, is_request=False)
        return "\n".join(parts)

    def _keys(self, record: Any, section: str, is_request: bool) -> list[str]:
        rows, earlier = [], dict[str, list[str]]()
        for name, hint in get_type_hints(record).items():
            is_required = name in record.__required_keys__
            key = Key(name, self._type(hint), _meaning(record, name), is_required)
            if key in self._described and name != "task":
                earlier.setdefault(self._described[key], []).append(f"`{name}`")
                continue
            self._described[key] = section
            note = ""
            if is_required == is_request:
                note = " (required)" if is_request else " (optional)"
            rows.append(f"| `{name}`{note} | {key.type} | {key.meaning} |\n")
        parts = ["".join(["| Key | Type | Meaning |\n|---|---|---|\n", *rows])] if rows else []
        if earlier:
            verb = "takes" if is_request else "has"
            groups = [f"{listing(names)} as under {_link(to)}" for to, names in earlier.items()]
            parts.append(f"It {'also ' if rows else ''}{verb} {'; and '.join(groups)}.\n")
        return parts

    def _type(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            if hint not in self._nested:
                self._nested.append(hint)
            return _link(hint.__name__)
        if origin is Literal:
            return listing([f"`{json.dumps(value)}`" for value in arguments], "or")
        if origin in (Union, UnionType):
            return listing([self._type(option) for option in arguments], "or")
        if origin in (list, Sequence, dict, Mapping):
            kind = "list" if origin in (list, Sequence) else "object"
            items = self._type(arguments[-1])
            return f"{kind} of ({items})" if " or " in items else f"{kind} of {items}"
        return _SCALARS[hint]


def _link(section: str) -> str:
    return f"[{section}](#{section.lower()})"


class Docstrings(NamedTuple):
    summary: str | None
    keys: dict[str, str]


def _meaning(record: type, name: str) -> str:
    meaning = _docstrings(record).keys.get(name, "The task’s name." if name == "task" else None)
    if meaning is None:
        sys.exit(f"The key {name} of {record.__module__}.{record.__name__} needs a docstring.")
    return meaning.replace("|", "\\|")


@cache
def _docstrings(record: type) -> Docstrings:
    """From the source: Python keeps neither a key's docstring nor a TypedDict's bases."""
    module = sys.modules[record.__module__]
    tree = ast.parse(inspect.getsource(module))
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    if record.__name__ not in classes:
        # Made by a call, as one with a keyword for a key must be.
        text = _texts_under(tree.body)[record.__name__]
        return Docstrings(None, dict.fromkeys(record.__annotations__, text))
    node = classes[record.__name__]
    summary, keys = ast.get_docstring(node), _texts_under(node.body)
    for base in (attrgetter(ast.unparse(base))(module) for base in node.bases):
        if is_typeddict(base):
            summary, keys = summary or _docstrings(base).summary, _docstrings(base).keys | keys
    return Docstrings(summary, keys)


def _texts_under(statements: list[ast.stmt]) -> dict[str, str]:
    texts = {}
    for pair in pairwise(statements):
        match pair:
            case (
                ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                texts[name] = " ".join(text.split())
    return texts
