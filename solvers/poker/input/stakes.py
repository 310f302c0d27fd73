"""Reads the pot and the bet."""

import re
from dataclasses import dataclass

from solvers.errors import InputError, quoted
from solvers.request import Fields

MAX_AMOUNT = 10**12


@dataclass(frozen=True)
class Stakes:
    pot: float
    """All that is in the middle, including the bet."""
    bet: float
    """What it costs to call."""


def read_stakes(fields: Fields) -> Stakes | None:
    pot, bet = (_amount(fields, key) if fields.has(key) else None for key in ("pot", "bet"))
    if pot is None and bet is None:
        return None
    if pot is None or bet is None:
        raise InputError("pot" if pot is None else "bet", "pot odds need both the pot and the bet")
    if bet > pot:
        cause = f"the pot includes the bet, so it is at least {show_amount(bet)}"
        raise InputError("pot", f"{cause}; did you mean {show_amount(pot + bet)}?")
    return Stakes(pot, bet)


def _amount(fields: Fields, key: str) -> float:
    value = fields.get(key)
    if not isinstance(value, str):
        return fields.number(key, 0, 0, MAX_AMOUNT)
    # A comma before three digits separates thousands; any other is a decimal point.
    text = re.sub(r"[\s$€£¥]|,(?=[0-9]{3}\b)", "", value).replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,12}(\.[0-9]{0,9})?|\.[0-9]{1,9}", text):
        raise InputError(key, f"the {key} should be an amount such as 150, not {quoted(value)}")
    return float(text)


def show_amount(amount: float) -> str:
    return f"{amount:.2g}" if amount < 0.1 else f"{amount:,.2f}".removesuffix(".00")
