"""What every page takes from Python. Only the builder reads a `constants` module."""

from solvers.decoding import MAX_FILE_MEGABYTES
from solvers.request import MAX_LIST_MEGABYTES, MAX_REQUEST_BYTES

__all__ = ["MAX_FILE_MEGABYTES", "MAX_LIST_MEGABYTES", "MAX_REQUEST_BYTES"]
