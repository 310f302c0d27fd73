"""What the page takes from Python."""

from solvers.spelling_bee.files import MARKS
from solvers.spelling_bee.puzzle import LETTERS as HIVE_SIZE

__all__ = ["HIVE_SIZE", "MARKS"]
