"""Declares the TypedDicts of every game's requests and answers in TypeScript."""

import json
import posixpath
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from inspect import ismodule
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from solvers.games import GAMES
from solvers.tasks import Task

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def declarations() -> dict[str, str]:
    """The text for each package under `solvers`. A game's also has its `Tasks`, in order."""
    tasks = [task for game in GAMES for task in game.solver.tasks]
    used = _reached(shape for task in tasks for shape in (task.request, task.answer))
    # A base class leaves no trace in its subclasses, so it is found through their modules.
    modules = [sys.modules[shape.__module__] for shape in used]
    modules += [value for module in modules for value in vars(module).values() if ismodule(value)]
    shapes = _reached(value for module in modules for value in vars(module).values())
    given = _reached(task.request for task in tasks)

    texts: dict[str, str] = defaultdict(str)
    for shape in sorted(shapes, key=lambda shape: shape.__name__):
        texts[_package(shape.__module__)] += _declaration(shape, is_given=shape in given)
    for game in GAMES:
        package = _package(f"{game.module}.schema")
        pairs = "".join(_pair(task, package) for task in game.solver.tasks)
        texts[package] += f"export type Tasks = [\n{pairs}];\n"
    return texts


def _pair(task: Task[Any, Any], package: str) -> str:
    request, answer = _type(task.request, package), _type(task.answer, package)
    return f"  {{ request: {request}; answer: {answer} }},\n"


def _reached(hints: Iterable[Any]) -> set[Any]:
    """The TypedDicts in these types, however deep."""

    def within(hint: Any) -> Iterator[Any]:
        if is_typeddict(hint):
            yield hint
        for part in get_type_hints(hint).values() if is_typeddict(hint) else get_args(hint):
            yield from within(part)

    return {shape for hint in hints for shape in within(hint)}


def _package(module: str) -> str:
    parts = module.split(".")
    return parts[1] if len(parts) > 2 else "."


def _declaration(shape: Any, is_given: bool) -> str:
    """In what is given to a solver, a key that may be missing may also be null."""
    package = _package(shape.__module__)
    lines = []
    for key, hint in get_type_hints(shape).items():
        name, value = json.dumps(key), _type(hint, package)
        if key in shape.__required_keys__:
            lines.append(f"  {name}: {value};\n")
        else:
            lines.append(f"  {name}?: {value}{' | null' if is_given else ''};\n")
    return f"export type {shape.__name__} = {{\n{''.join(lines)}}};\n"


def _type(hint: Any, package: str) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        folder = posixpath.relpath(_package(hint.__module__), package)
        return hint.__name__ if folder == "." else f'import("./{folder}/types.js").{hint.__name__}'
    if hint in _PLAIN:
        return _PLAIN[hint]
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [_type(argument, package) for argument in arguments if argument is not ...]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(parts))
    if origin is list:
        return f"Array<{parts[0]}>"
    if origin is Sequence or (origin is tuple and ... in arguments):
        return f"ReadonlyArray<{parts[0]}>"
    if origin is tuple:
        return f"readonly [{', '.join(parts)}]"
    if origin in (dict, Mapping):
        return f"Record<{parts[0]}, {parts[1]}>"
    raise TypeError(f"{hint} has no counterpart in a request or an answer in TypeScript")
