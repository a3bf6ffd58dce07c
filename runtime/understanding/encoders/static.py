"""Static embeddings: one vector for each word, distilled from all-MiniLM-L6-v2. They ship with flowc."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from flowc.runtime.understanding.text.processing import plain_words

Array: TypeAlias = NDArray[np.float32]

WEIGHTS = Path(__file__).parents[1] / "weights"
DIMENSIONS = 256
# A longer run of letters is a key or a hash, and means nothing.
MAX_WORD_CHARACTERS = 40


def unit(vectors: Array) -> Array:
    """Scaled to length 1 along the last axis. A zero vector stays as it is."""
    scaled: Array = vectors / np.sqrt(np.square(vectors).sum(-1, keepdims=True) + 1e-12)
    return scaled


class StaticEncoder:
    """A vector's length is its word's weight, which is less for a common word."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._table, self._scales = stored["table"], stored["scales"].astype(np.float32)
            words = stored["words"].tobytes().decode().split("\n")
        self._rows = dict(zip(words, range(len(words)), strict=True))

    def __contains__(self, word: str) -> bool:
        return word in self._rows

    def encode(self, texts: Iterable[str]) -> Array:
        """A unit vector for each text, or zeros for one with no known word."""
        sums = [self._sum([row for word in plain_words(text) for row in self._pieces(word)]) for text in texts]
        return unit(np.array(sums, np.float32).reshape(-1, DIMENSIONS))

    def words(self, words: Sequence[str]) -> Array:
        """A weighted vector for each simplified word."""
        rows = [self._rows.get(word, 0) for word in words]
        vectors: Array = self._table[rows] * self._scales[rows, None]
        for at, word in enumerate(words):
            if word not in self._rows:
                vectors[at] = unit(self._sum([row for part in plain_words(word) for row in self._pieces(part)]))
        return vectors

    def _sum(self, rows: list[int]) -> Array:
        total: Array = (self._table[rows] * self._scales[rows, None]).sum(0)
        return total

    def _pieces(self, word: str) -> list[int]:
        """WordPiece: the longest known start, and so on with the rest."""
        rows, start = [], 0
        while start < len(word) <= MAX_WORD_CHARACTERS:
            for end in range(len(word), start, -1):
                if (row := self._rows.get("##" * bool(start) + word[start:end])) is not None:
                    rows.append(row)
                    break
            else:
                return []
            start = end
        return rows


@cache
def static_encoder() -> StaticEncoder:
    return StaticEncoder(WEIGHTS / "words.npz")
