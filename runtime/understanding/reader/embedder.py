"""The vectors that the reader sees of a message and of a project's own words."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np

from flowc.runtime.understanding.encoders.sentences import DIMENSIONS, sentence_encoder
from flowc.runtime.understanding.encoders.spelling import spelling_vectors
from flowc.runtime.understanding.encoders.vectors import Array, unit
from flowc.runtime.understanding.text.processing import plain_words

MAX_PHRASE_TOKENS = 28
# The weights of a second model's vector and of ours. A multilingual one tells topics apart, but blurs verbs.
_WITH_ENGLISH, _WITH_SPELLING = (0.8, 0.6), (1, 0.9)


class Embedder:
    """The shipped encoder knows only English, so in any other language words are compared by their spelling.

    `second` is another model's `encode`. It says how alike two sentences are.
    """

    def __init__(self, is_english: bool, second: Callable[[Iterable[str]], Array] | None = None) -> None:
        self.is_english, self._second = is_english, second
        self.knows_meaning = is_english or second is not None

    def weighted(self, words: Sequence[str]) -> Array:
        """A vector for each word out of context, which is shorter for a common word."""
        return np.array([_weighted(word) for word in words]) if self.is_english else spelling_vectors(words)

    def states(self, phrase: str) -> Array:
        """A vector for each token of something that the project says."""
        return _states(phrase) if self.is_english else np.zeros((1, DIMENSIONS), np.float32)

    def gist(self, phrase: str) -> Array:
        return _gist(phrase) if self.is_english else np.zeros(DIMENSIONS, np.float32)

    def sentence(self, text: str, gist: Array | None = None) -> Array:
        """A vector to compare with others. A user's message brings its own `gist`, as it must not be kept."""
        if self.is_english:
            own, weights = _gist(text) if gist is None else gist, _WITH_ENGLISH
        else:
            own, weights = unit(spelling_vectors(plain_words(text)).sum(0)), _WITH_SPELLING
        return np.append(weights[0] * self._second([text]), weights[1] * own) if self._second else own


@lru_cache(8192)
def _weighted(word: str) -> Array:
    vector = sentence_encoder().weighted(word)
    return unit(vector) if vector @ vector > 1 else vector


@lru_cache(16_384)
def _gist(phrase: str) -> Array:
    return unit(_encoded(phrase).mean(0))


def _states(phrase: str) -> Array:
    return unit(_encoded(phrase)[:MAX_PHRASE_TOKENS])


@lru_cache(512)
def _encoded(phrase: str) -> Array:
    encoder = sentence_encoder()
    return encoder.in_context(encoder.tokens(phrase))
