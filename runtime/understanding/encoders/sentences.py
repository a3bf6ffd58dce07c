"""The sentence encoder that ships with flowc: all-MiniLM-L6-v2, with its weights rounded. It knows English."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np

from flowc.runtime.understanding.encoders.onnx import WEIGHTS, shipped_session
from flowc.runtime.understanding.encoders.vectors import MAX_WORD_CHARACTERS, Array, unit
from flowc.runtime.understanding.text.language import simplify

DIMENSIONS = 384
MAX_TOKENS = 160

_WORD_OR_SIGN = re.compile(r"[^\W_]+|\S")
_KEPT_WORDS = 20_000


class SentenceEncoder:
    def __init__(self) -> None:
        with np.load(WEIGHTS / "tokens.npz") as stored:
            self._table, self._scales = stored["table"], stored["scales"]
            self._weights = stored["weights"].astype(np.float32)
            tokens = stored["tokens"].tobytes().decode().split("\n")
        self._rows = dict(zip(tokens, range(len(tokens)), strict=True))
        self._session = shipped_session("encoder")
        self._pieces = lru_cache(_KEPT_WORDS)(self._split)

    def __contains__(self, word: str) -> bool:
        return word in self._rows

    def encode(self, texts: Iterable[str]) -> Array:
        """A unit vector for each text."""
        means = [self.states(self.tokens(text))[1].mean(0) for text in texts]
        return unit(np.array(means, np.float32).reshape(-1, DIMENSIONS))

    def rough(self, texts: Iterable[str]) -> Array:
        """A hundred times cheaper, and blind to word order. A common word counts for less."""
        sums = [(self._weights[rows] * self._scales[rows]) @ self._table[rows] for rows in map(self.tokens, texts)]
        return unit(np.array(sums, np.float32).reshape(-1, DIMENSIONS))

    def tokens(self, text: str) -> list[int]:
        return [row for word in _WORD_OR_SIGN.findall(text) for row in self._pieces(word)]

    def weight(self, tokens: Sequence[int]) -> float:
        """From 0 to 1, how much a word of these tokens tells of a text's topic."""
        return float(self._weights[tokens].max(initial=0))

    def states(self, tokens: Sequence[int]) -> tuple[Array, Array]:
        """Each token in its context, halfway through the model and at its end. A mark is added at either end.

        Texts go one at a time, because a rounded model's result depends on the whole batch.
        """
        rows = [self._rows["[CLS]"], *tokens[: MAX_TOKENS - 2], self._rows["[SEP]"]]
        halfway, final = self._session.run(None, {"tokens": (self._table[rows] * self._scales[rows, None])[None]})
        return halfway[0], final[0]

    def _split(self, written: str) -> list[int]:
        """WordPiece: the longest known start, and so on with the rest."""
        word, rows, start = simplify(written) or "'", [], 0
        while start < len(word) <= MAX_WORD_CHARACTERS:
            for end in range(len(word), start, -1):
                if (row := self._rows.get("##" * bool(start) + word[start:end])) is not None:
                    rows.append(row)
                    break
            else:
                break
            start = end
        return rows if start == len(word) else [self._rows["[UNK]"]]


@cache
def sentence_encoder() -> SentenceEncoder:
    return SentenceEncoder()
