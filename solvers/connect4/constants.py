"""What the page takes from Python."""

from solvers.connect4.board import HEIGHT, WIDTH
from solvers.connect4.record import COLORS as SIDES

__all__ = ["HEIGHT", "SIDES", "WIDTH"]
