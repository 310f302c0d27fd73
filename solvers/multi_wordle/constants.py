"""What the page takes from Python. The first count is the default."""

from solvers.multi_wordle import BOARD_COUNTS

__all__ = ["BOARD_COUNTS"]
