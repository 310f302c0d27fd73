"""The error that every solver raises for bad input."""

QUOTED_LENGTH = 40


class InputError(ValueError):
    """A request that cannot be answered. `field` names the key at fault."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(field, cause)
        self.field = field
        self.cause = cause

    def __str__(self) -> str:
        return f"{printable(self.field)}: {self.cause}"


def printable(text: str) -> str:
    """The start of a text, on one line and without control characters."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:QUOTED_LENGTH])
    return shown + "…" * (len(text) > QUOTED_LENGTH)


def quoted(value: object) -> str:
    """A piece of the user's input, safe to show in a message."""
    return f"“{printable(value)}”" if isinstance(value, str) else printable(repr(value))
