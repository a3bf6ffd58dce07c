"""Compares a question with passages by a sentence encoder: phrase by phrase, and token by token as ColBERT does."""

import math
import threading
import weakref
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.vectors import Array, unit

MAX_QUESTION_TOKENS = 64

# A row for each token. Only the signs of its vector are kept, as bits, which ranks as well in a 32nd of the memory.
Signs: TypeAlias = NDArray[np.uint8]

# In tokens: what every encoder takes at once, how much of that may be a heading, and half of a phrase.
_WINDOW, _MAX_HEADING, _HALF_PHRASE = 126, 40, 6


class Question(NamedTuple):
    """`tokens` are unit vectors, each scaled by its share of the question."""

    whole: Array
    tokens: Array

    def likeness(self, passage: Signs) -> float:
        """The mean of two cosines: the whole's with the nearest phrase, and each token's with the nearest token."""
        dimensions = len(self.whole)
        signs = np.unpackbits(passage, axis=1, count=dimensions) - np.float32(0.5)
        halves = np.add.reduceat(signs, range(0, len(signs), _HALF_PHRASE))
        phrases = halves[:-1] + halves[1:] if len(halves) > 1 else halves
        # At this scale, a unit vector's product with its own signs is 1 on average.
        by_token = (signs @ self.tokens.T).max(0).sum() * math.sqrt(2 * math.pi / dimensions)
        return float((unit(phrases) @ self.whole).max() + by_token) / 2


def encode_question(encoder: Encoder, words: Sequence[str], weights: Sequence[float]) -> Question:
    """A word's weight is shared among its tokens."""
    split = zip(map(encoder.tokens, words), weights, strict=True)
    pieces = [(token, weight / len(tokens)) for tokens, weight in split for token in tokens][:MAX_QUESTION_TOKENS]
    states = encoder.in_context([token for token, _ in pieces])
    shares = np.array([share for _, share in pieces], np.float32) + 1e-6
    return Question(unit(states.mean(0)), unit(states[1:-1]) * (shares / shares.sum())[:, None])


def encode_passage(encoder: Encoder, passage: Passage) -> Signs:
    """A long one is cut into equal parts, each under the heading."""
    heading, text = encoder.tokens(passage.heading)[-_MAX_HEADING:], encoder.tokens(passage.text)
    parts = np.array_split(text, len(text) // (_WINDOW - len(heading)) + 1)
    return np.packbits(np.vstack([encoder.in_context([*heading, *each.tolist()]) for each in parts]) > 0, axis=1)


class Encodings:
    """Encodes each passage when it is first needed, so nothing but speed depends on how far `fill` has come."""

    def __init__(self, encoder: Encoder, passages: Sequence[Passage]) -> None:
        self._encoder, self._passages = encoder, passages
        self._encoded: dict[int, Signs] = {}

    def get(self, at: int) -> Signs:
        if at not in self._encoded:
            self._encoded[at] = encode_passage(self._encoder, self._passages[at])
        return self._encoded[at]

    def fill(self) -> threading.Thread:
        """Encodes them all in the background, unless the program ends or lets go of them first."""
        reference, count = weakref.ref(self), len(self._passages)

        def run() -> None:
            for at in range(count):
                if (encodings := reference()) is None or not threading.main_thread().is_alive():
                    return
                encodings.get(at)
                del encodings

        # A daemon that is inside the encoder when Python exits can crash it.
        thread = threading.Thread(target=run, name="flowc-documents", daemon=False)
        thread.start()
        return thread
