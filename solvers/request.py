"""Typed access to a request's keys, with the checks and limits that all games share."""

import json
import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from solvers.errors import InputError, quoted

MAX_REQUEST_BYTES = 64 * 1024
MAX_LIST_MEGABYTES = 4
"""For a key that holds a long list of words, and is not counted with the others."""
DEFAULT_TOP = 10
MAX_TOP = 20_000

Option = TypeVar("Option", bound=str)


def check_size(request: object, long_keys: Collection[str] = ()) -> Mapping[str, Any]:
    """Refuse what is not a JSON object within the size limit, before any work is done."""
    if not isinstance(request, Mapping):
        raise InputError("request", f"expected an object with keys, not {type(request).__name__}")
    sizes = {str(key): len(str(key)) + _json_size(str(key), item) for key, item in request.items()}
    for key in long_keys:
        if sizes.pop(key, 0) > MAX_LIST_MEGABYTES * 2**20:
            raise InputError(key, f"it is larger than {MAX_LIST_MEGABYTES} MB")
    if sum(sizes.values()) > MAX_REQUEST_BYTES:
        raise InputError(max(sizes, key=sizes.__getitem__), "the request is larger than 64 KB")
    return request


def _json_size(key: str, value: object) -> int:
    try:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        raise InputError(key, "expected plain JSON: text, finite numbers, lists, objects") from None
    return len(text.encode("utf-8", "replace"))


class Fields:
    """The keys of a request. A missing or null key reads as its default.

    Every game takes `top`, even one that lists nothing for it to cap.
    """

    def __init__(self, request: object, keys: Collection[str], within: str | None = None) -> None:
        """`within` names the request's key when this reads an object nested under it."""
        self._within = within
        if not isinstance(request, Mapping):
            raise InputError(within or "request", f"expected an object, not {quoted(request)}")
        self._values: Mapping[str, Any] = request
        for key in request:
            if key == "top" and not within:
                self.top()
            elif key not in keys:
                raise self.error(str(key), f"unknown key; use {', '.join(keys)}")

    def error(self, key: str, cause: str) -> InputError:
        if self._within:
            return InputError(self._within, f"{quoted(key)}: {cause}")
        return InputError(key, cause)

    def get(self, key: str, default: Any = None) -> Any:
        value = self._values.get(key)
        return default if value is None else value

    def has(self, key: str) -> bool:
        return self.get(key) is not None

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.get(key, default)
        if not isinstance(value, bool):
            raise self.error(key, f"expected true or false, not {quoted(value)}")
        return value

    def integer(self, key: str, default: int, low: int, high: int) -> int:
        value = self.get(key, default)
        if not _is_number(value) or not low <= value <= high or value != math.floor(value):
            cause = f"expected a whole number from {low:,} to {high:,}, not {quoted(value)}"
            raise self.error(key, cause)
        return int(value)

    def number(self, key: str, default: float, low: float, high: float) -> float:
        value = self.get(key, default)
        if not _is_number(value) or not low <= value <= high:
            raise self.error(
                key, f"expected a number from {low:,} to {high:,}, not {quoted(value)}"
            )
        return float(value)

    def text(self, key: str, default: str = "") -> str:
        value = self.get(key, default)
        if not isinstance(value, str):
            raise self.error(key, f"expected text, not {quoted(value)}")
        return value

    def choice(self, key: str, options: Sequence[Option]) -> Option:
        """One of the options, in any letter case. The first is the default."""
        value = self.get(key, options[0])
        for option in options:
            if isinstance(value, str) and value.strip().lower() == option.lower():
                return option
        raise self.error(key, f"expected one of {', '.join(options)}, not {quoted(value)}")

    def one_of(self, key: str, options: Sequence[int]) -> int:
        """One of a few whole numbers. The first is the default."""
        value = self.get(key, options[0])
        if not _is_number(value) or value not in options:
            known = ", ".join(map(str, sorted(options)))
            raise self.error(key, f"expected one of {known}, not {quoted(value)}")
        return int(value)

    def items(self, key: str, most: int) -> Sequence[Any]:
        value = self.get(key, [])
        if not isinstance(value, list | tuple):
            raise self.error(key, f"expected a list, not {quoted(value)}")
        if len(value) > most:
            raise self.error(key, f"at most {most:,} are allowed, not {len(value):,}")
        return value

    def top(self) -> int:
        """How many candidates and suggestions to list."""
        return self.integer("top", DEFAULT_TOP, 0, MAX_TOP)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
