"""A sorted list of words of one length, held as an array."""

from collections.abc import Iterable

import numpy as np

from solvers.tiles.game.arrays import Flags, Indices, Symbols


class Lexicon:
    def __init__(self, symbols: Symbols) -> None:
        self.symbols = np.ascontiguousarray(symbols)
        self.length: int = symbols.shape[1]
        self._bytes = self.symbols.view(f"S{self.length}").ravel()

    def __len__(self) -> int:
        return len(self.symbols)

    def __getitem__(self, index: int) -> str:
        return bytes(self.symbols[index]).decode("latin-1")

    def texts(self, indices: Indices) -> list[str]:
        return [word.decode("latin-1") for word in self._bytes[indices].tolist()]

    def find(self, word: str) -> int | None:
        index = int(np.searchsorted(self._bytes, word.encode("latin-1")))
        return index if index < len(self) and self[index] == word else None

    def find_all(self, words: Iterable[str]) -> Indices:
        """The places of those that are listed."""
        wanted = np.array([word.encode("latin-1") for word in words], self._bytes.dtype)
        places = np.searchsorted(self._bytes, wanted).clip(max=len(self) - 1)
        is_listed: Flags = self._bytes[places] == wanted
        return places[is_listed]
