"""Compares a question with passages by a sentence encoder: as wholes, and token by token as ColBERT does."""

import math
import threading
import weakref
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from flowc.runtime.understanding.documents.passages import Passage, sentences
from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.vectors import Array, unit

_MAX_QUESTION_TOKENS = 64

# In tokens: how much of a heading is kept, and the sizes of a piece. Every encoder takes 126 at once.
_MAX_HEADING, _MIN_PIECE, _MAX_PIECE = 40, 16, 70


class Encoded(NamedTuple):
    """Unit vectors for a passage and its pieces. Of a token's vector the signs are enough, so it is kept as bits."""

    whole: Array
    pieces: NDArray[np.float16]
    tokens: NDArray[np.uint8]


class Question(NamedTuple):
    """`tokens` are unit vectors, each scaled by its share of the question."""

    whole: Array
    tokens: Array

    def likeness(self, passage: Encoded) -> float:
        """A mean of cosines: with the whole, with the nearest piece, and of each token with the nearest token."""
        dimensions = len(self.whole)
        signs = np.unpackbits(passage.tokens, axis=1, count=dimensions) - np.float32(0.5)
        by_token = (signs @ self.tokens.T).max(0).sum() * 2 / math.sqrt(dimensions)
        return float(0.2 * passage.whole @ self.whole + 0.35 * (passage.pieces @ self.whole).max() + 0.45 * by_token)


def encode_question(encoder: Encoder, words: Sequence[str], weights: Sequence[float]) -> Question:
    """A word's weight is shared among its tokens."""
    split = zip(map(encoder.tokens, words), weights, strict=True)
    pieces = [(token, weight / len(tokens)) for tokens, weight in split for token in tokens][:_MAX_QUESTION_TOKENS]
    states = encoder.in_context([token for token, _ in pieces])
    shares = np.array([share for _, share in pieces], np.float32) + 1e-6
    return Question(unit(states.mean(0)), unit(states[1:-1]) * (shares / shares.sum())[:, None])


def encode_passage(encoder: Encoder, passage: Passage) -> Encoded:
    """Each piece is read under the heading, so that one item of a long list can still be found."""
    heading = encoder.tokens(passage.heading)[-_MAX_HEADING:]
    first, *rest = states = [encoder.in_context([*heading, *each]) for each in _pieces(encoder, passage.text)]
    pieces = unit(np.array([each.mean(0) for each in states]))
    tokens = np.vstack([first, *(each[len(heading) + 1 :] for each in rest)])
    return Encoded(unit(pieces.mean(0)), pieces.astype(np.float16), np.packbits(tokens > 0, axis=1))


def _pieces(encoder: Encoder, text: str) -> Iterator[list[int]]:
    """The tokens of each sentence or line. Short ones are joined, and long ones cut."""
    joined: list[list[int]] = [[]]
    for tokens in filter(None, map(encoder.tokens, sentences(text))):
        if len(joined[-1]) >= _MIN_PIECE:
            joined.append([])
        joined[-1] += tokens
    return (part.tolist() for each in joined for part in np.array_split(each, len(each) // _MAX_PIECE + 1))


class Encodings:
    """`done` has the passages that are encoded, which go in order, and `wholes` a row for each of them."""

    def __init__(self, encoder: Encoder, passages: Sequence[Passage]) -> None:
        self._encoder, self._passages = encoder, passages
        self.done: list[Encoded] = []
        self.wholes = np.zeros((len(passages), encoder.encode([""]).size), np.float32)

    def fill(self) -> threading.Thread:
        """Encodes them all in the background, unless the program ends or lets go of them first."""
        reference, count = weakref.ref(self), len(self._passages)

        def run() -> None:
            for at in range(count):
                if (encodings := reference()) is None or not threading.main_thread().is_alive():
                    return
                encodings._add(at)
                del encodings

        # A daemon that is inside the encoder when Python exits can crash it.
        thread = threading.Thread(target=run, name="flowc-documents", daemon=False)
        thread.start()
        return thread

    def _add(self, at: int) -> None:
        encoded = encode_passage(self._encoder, self._passages[at])
        self.wholes[at] = encoded.whole
        self.done.append(encoded._replace(whole=self.wholes[at]))
