"""What the page takes from Python."""

from solvers.tic_tac_toe.board import CELLS, EMPTY

__all__ = ["EMPTY_BOARD"]

EMPTY_BOARD = EMPTY * CELLS
