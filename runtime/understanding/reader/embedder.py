"""The vectors that the reader sees of a message and of a project's own words."""

from collections.abc import Sequence

import numpy as np

from flowc.runtime.understanding.encoders.spelling import spelling_vectors
from flowc.runtime.understanding.encoders.static import DIMENSIONS, Array, static_encoder, unit
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan


class Embedder:
    """Static embeddings. They know only English, so in any other language words are compared by their spelling."""

    weights = "reader.npz"

    def __init__(self, is_english: bool) -> None:
        self.is_english = is_english

    def weighted(self, words: Sequence[str]) -> Array:
        return static_encoder().words(words) if self.is_english else spelling_vectors(words)

    def gist(self, words: Sequence[str]) -> Array:
        """All words count alike, because "from" and "who" say much about a question."""
        return unit(unit(self.weighted(words)).sum(0)) if self.is_english else np.zeros(DIMENSIONS, np.float32)

    def sentences(self, texts: Sequence[str]) -> Array:
        return unit(np.array([self.weighted(plain_words(text)).sum(0) for text in texts]))

    def message(self, message: TokenSpan, weighted: Array) -> tuple[Array, Array]:
        """The vector of the whole, and the network's input for each word."""
        return unit(weighted.sum(0)), unit(weighted) * np.float32(self.is_english)
