"""Prints measurements."""

import math

from solvers.cli.table import table


def percentile(values, fraction):
    """The smallest of the values that at least this fraction of them do not exceed."""
    return sorted(values)[math.ceil(fraction * len(values)) - 1]


def show(title, heads, rows):
    print(f"\n{title}\n{table(heads, [[str(cell) for cell in row] for row in rows])}", flush=True)


def show_times(title, milliseconds_by_name):
    rows = [
        [name, len(times), *(f"{percentile(times, share):,.0f}" for share in (0.5, 0.95, 0.99, 1))]
        for name, times in milliseconds_by_name.items()
    ]
    show(title, ["ms", "runs", "median", "95%", "99%", "most"], rows)
