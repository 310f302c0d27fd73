"""Plain-text tables."""

from collections.abc import Iterable, Sequence


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column is left-aligned, the others right. A column with no values is left out."""
    columns = [column for column in zip(heads, *rows, strict=True) if any(column[1:])]
    padded = [
        [(cell.rjust if number else cell.ljust)(max(map(len, column))) for cell in column]
        for number, column in enumerate(columns)
    ]
    return "\n".join("  ".join(line).rstrip() for line in zip(*padded, strict=True))
