"""Tic-tac-toe in Chromium. The first request searches the whole game; later ones reuse that."""

from itertools import permutations

from benchmarks.in_browser import timer
from benchmarks.report import show_times


def run(_reference):
    boards = [
        "".join("X" if cell == x else "O" if cell == o else "." for cell in range(9))
        for x, o in permutations(range(9), 2)
    ]
    with timer("tic-tac-toe") as timed:
        times = {
            "the empty board, from cold": [timed({"turn": "O"}).final_ms],
            "two marks": [timed({"board": board}).final_ms for board in boards],
        }
    show_times("In Chromium", times)
