"""Whether a call pays."""

import re
from typing import Any, NamedTuple

from solvers.errors import InputError, quoted
from solvers.request import Fields

MAX_AMOUNT = 10**12


class Stakes(NamedTuple):
    pot: float
    """All that is in the middle, including the bet."""
    bet: float
    """What it costs to call."""


def read_stakes(fields: Fields) -> Stakes | None:
    if fields.get("pot") is None and fields.get("bet") is None:
        return None
    pot, bet = _amount(fields, "pot"), _amount(fields, "bet")
    if bet > pot:
        cause = f"the pot includes the bet, so it is at least {_shown(bet)}"
        raise InputError("pot", f"{cause}; did you mean {_shown(pot + bet)}?")
    return Stakes(pot, bet)


def _amount(fields: Fields, key: str) -> float:
    value = fields.get(key)
    if value is None:
        raise InputError(key, "pot odds need both the pot and the bet")
    if not isinstance(value, str):
        return fields.number(key, 0, 0, MAX_AMOUNT)
    # A comma before three digits separates thousands; any other is a decimal point.
    text = re.sub(r"[\s$€£¥]|,(?=[0-9]{3}\b)", "", value).replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,12}(\.[0-9]{0,9})?|\.[0-9]{1,9}", text):
        raise InputError(key, f"the {key} should be an amount such as 150, not {quoted(value)}")
    return float(text)


def judge_call(stakes: Stakes, equity: float, margin: float) -> dict[str, Any]:
    """As if there were no more betting. `pays` is None when it is too close to tell."""
    pot, bet = stakes
    needed = bet / (pot + bet) if bet else 0.0
    gain = round(equity * (pot + bet) - bet, 9) + 0.0
    is_close = abs(equity - needed) <= margin + 1e-11
    need = f"Calling {_shown(bet)} to win {_shown(pot)} needs {needed:.1%} equity"
    if not bet:
        reason = "It costs nothing to stay in."
    elif is_close:
        reason = f"{need}, so it {'is too close to tell' if margin else 'breaks even'}."
    else:
        reason = f"{need}, so it {'gains' if gain > 0 else 'loses'} {_shown(abs(gain))} on average."
    pays = not bet or (None if is_close else gain > 0)
    return {"needed": needed, "gain": gain, "pays": pays, "reason": reason}


def _shown(amount: float) -> str:
    return f"{amount:.2g}" if amount < 0.1 else f"{amount:,.2f}".removesuffix(".00")
