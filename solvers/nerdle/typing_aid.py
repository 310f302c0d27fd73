"""The calculator's verdict on a guess, whole or half typed."""

from fractions import Fraction

from solvers.nerdle.calculator import evaluate, standard
from solvers.work import Answer


def verdict(text: str) -> Answer:
    """`value` is the left side's, if it has one yet; `true` is null until there are two sides."""
    left, _, right = standard(text).partition("=")
    try:
        value = evaluate(left)
    except ValueError as error:
        return {"value": None, "true": None, "reason": f"No value yet: {error}."}
    except ZeroDivisionError:
        return {"value": None, "true": None, "reason": f"{left} divides by zero."}
    other = _value(right)
    return {
        "value": str(value),
        "true": None if other is None else other == value,
        "reason": f"{left} is {value}.",
    }


def _value(text: str) -> Fraction | None:
    try:
        return evaluate(text)
    except (ValueError, ZeroDivisionError):
        return None
