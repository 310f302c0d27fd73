"""Generates every Nerdle answer of a size.

Expressions are built up by length, following the grammar, and their values travel beside their
text as exact fractions:

    sum     = product, or sum + product, or sum - product
    product = factor, or product * factor, or product / factor
    factor  = base, or (Maxi only) base² or base³
    base    = number, or (Maxi only) (sum) or (-sum)
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.tiles.game.arrays import Flags, Indices, Symbols

Integers = NDArray[np.int64]

# No left side is long enough to bring a larger value back, and products of these fit 64 bits.
_LARGEST = 2**31
_PAIRS_AT_ONCE = 1 << 21


class Expressions(NamedTuple):
    """Expressions of one length. Each is worth `top / bottom`, and `bottom` is positive."""

    text: Symbols
    top: Integers
    bottom: Integers

    def where(self, chosen: Flags | Indices) -> "Expressions":
        return Expressions(self.text[chosen], self.top[chosen], self.bottom[chosen])


def equations(size: int, extended: bool) -> Symbols:
    """All answers, sorted. `extended` allows brackets and powers."""
    grammar = _Grammar(extended)
    found = []
    for length in range(2, size - 1):
        digits = size - 1 - length
        for sides in grammar.left_sides(length, digits):
            operators = np.isin(sides.text, list("+-*/²³".encode("latin-1")))
            sides = sides.where(np.flatnonzero(operators.any(axis=1)))
            found.append(_joined(sides.text, "=", _digits(sides.top // sides.bottom, digits)))
    rows = np.ascontiguousarray(np.concatenate(found))
    return np.unique(rows.view(f"S{size}")).view(np.uint8).reshape(-1, size)


class _Grammar:
    """`signed` asks for expressions that begin with a minus. `digits` keeps only those whose value
    is a whole number of that many digits, which spares building the longest ones in full."""

    def __init__(self, extended: bool) -> None:
        self._extended = extended
        self.factors = cache(lambda length: _merged(length, self._factors(length)))
        self.products = cache(
            lambda length, signed: _merged(length, self._products(length, signed))
        )
        self.sums = cache(lambda length, signed: _merged(length, self._sums(length, signed)))

    def left_sides(self, length: int, digits: int) -> Iterator[Expressions]:
        for part in self._sums(length, signed=False, digits=digits):
            yield part.where(_has_digits(part.top, part.bottom, digits))

    def _sums(self, length: int, signed: bool, digits: int | None = None) -> Iterator[Expressions]:
        yield from self._products(length, signed, digits)
        for left in range(1, length - 1):
            for operator in "+-":
                yield from _combined(
                    self.sums(left, signed),
                    operator,
                    self.products(length - 1 - left, False),
                    digits,
                )

    def _products(
        self, length: int, signed: bool, digits: int | None = None
    ) -> Iterator[Expressions]:
        if signed and length > 1:
            text, top, bottom = self.factors(length - 1)
            yield Expressions(_joined("-", text), -top, bottom)
        elif not signed:
            yield from self._factors(length, numbers=digits is None)
        for left in range(1, length - 1):
            for operator in "*/":
                yield from _combined(
                    self.products(left, signed), operator, self.factors(length - 1 - left), digits
                )

    def _factors(self, length: int, numbers: bool = True) -> Iterator[Expressions]:
        yield from self._bases(length, numbers)
        if not self._extended or length < 2:
            return
        # A number of six digits is too large to be squared.
        bases = _merged(length - 1, self._bases(length - 1, numbers=length <= 6))
        for exponent, mark in ((2, "²"), (3, "³")):
            small = np.maximum(abs(bases.top), bases.bottom) < _LARGEST ** (1 / exponent)
            text, top, bottom = bases.where(small)
            yield Expressions(_joined(text, mark), top**exponent, bottom**exponent)

    def _bases(self, length: int, numbers: bool) -> Iterator[Expressions]:
        if numbers:
            values = np.arange(10 ** (length - 1), 10**length, dtype=np.int64)
            yield Expressions(_digits(values, length), values, np.ones_like(values))
        if self._extended and length > 2:
            for signed in (False, True):
                text, top, bottom = self.sums(length - 2, signed)
                yield Expressions(_joined("(", text, ")"), top, bottom)


def _combined(
    left: Expressions, operator: str, right: Expressions, digits: int | None
) -> Iterator[Expressions]:
    """Every left expression with every right one."""
    if operator == "/":
        right = right.where(right.top != 0)
        right = Expressions(right.text, right.bottom * np.sign(right.top), abs(right.top))
    step = max(1, _PAIRS_AT_ONCE // max(1, len(right.top)))
    for start in range(0, len(left.top), step):
        a, b = left.top[start : start + step, None], left.bottom[start : start + step, None]
        bottom = b * right.bottom
        if operator in "*/":
            top = a * right.top
        else:
            top = a * right.bottom + b * right.top * (1 if operator == "+" else -1)
        wanted = (
            _has_digits(top, bottom, digits) if digits else np.maximum(abs(top), bottom) < _LARGEST
        )
        rows, columns = np.nonzero(wanted)
        text = _joined(left.text[start + rows], operator, right.text[columns])
        yield Expressions(text, top[wanted], bottom[wanted])


def _has_digits(top: Integers, bottom: Integers, digits: int) -> Flags:
    value, remainder = np.divmod(top, bottom)
    lowest = 10 ** (digits - 1) if digits > 1 else 0
    fits: Flags = (remainder == 0) & (value >= lowest) & (value < 10**digits)
    return fits


def _digits(values: Integers, length: int) -> Symbols:
    powers = 10 ** np.arange(length - 1, -1, -1, dtype=np.int64)
    return np.array(values[:, None] // powers % 10 + ord("0"), np.uint8)


def _joined(*pieces: Symbols | str) -> Symbols:
    count = next(len(piece) for piece in pieces if not isinstance(piece, str))
    columns = [np.full((count, 1), ord(p), np.uint8) if isinstance(p, str) else p for p in pieces]
    return np.hstack(columns)


def _merged(length: int, parts: Iterable[Expressions]) -> Expressions:
    empty = Expressions(
        np.empty((0, length), np.uint8), np.empty(0, np.int64), np.empty(0, np.int64)
    )
    return Expressions(*map(np.concatenate, zip(empty, *parts, strict=True)))
