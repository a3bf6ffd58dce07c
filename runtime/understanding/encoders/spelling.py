"""Vectors of a word's letters, which match its other forms and its misspellings in any language."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np

from flowc.runtime.understanding.encoders.sentences import DIMENSIONS
from flowc.runtime.understanding.encoders.vectors import MAX_WORD_CHARACTERS, Array, unit

# Short words tend to be the common ones, so they weigh less.
_FULL_WEIGHT_LENGTH = 6


def spelling_vectors(words: Sequence[str]) -> Array:
    return np.array([_trigrams(word[:MAX_WORD_CHARACTERS]) for word in words], np.float32).reshape(-1, DIMENSIONS)


@lru_cache(maxsize=8192)
def _trigrams(word: str) -> Array:
    """Hashed with a sign, so that collisions cancel. Later ones count for less, as endings vary."""
    vector, marked = np.zeros(DIMENSIONS, np.float32), f"<{word}>"
    for at in range(len(word)):
        code = crc32(marked[at : at + 3].encode(errors="replace"))
        vector[code % DIMENSIONS] += (1 if code & 1 << 16 else -1) * 0.92**at
    return unit(vector) * np.float32(min(len(word.encode(errors="replace")) / _FULL_WEIGHT_LENGTH, 1))
