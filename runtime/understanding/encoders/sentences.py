"""The sentence encoder that ships with flowc: all-MiniLM-L6-v2, with its weights rounded. It knows English."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.onnx import WEIGHTS, shipped_session
from flowc.runtime.understanding.encoders.threads import loaded_once
from flowc.runtime.understanding.encoders.vectors import MAX_WORD_CHARACTERS, Array, unit
from flowc.runtime.understanding.text.language import simplify

DIMENSIONS = 384
MAX_TOKENS = 160

# As in BERT, each Chinese character is a word.
_WORD_OR_SIGN = re.compile(r"[^\W_\u3400-\u9fff]+|\S")
_KEPT_WORDS = 20_000


class SentenceEncoder(Encoder):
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

    def rough(self, texts: Iterable[str]) -> Array:
        """A hundred times cheaper, and blind to word order."""
        return unit(np.array([self.weighted(text) for text in texts], np.float32).reshape(-1, DIMENSIONS))

    def weighted(self, text: str) -> Array:
        """The sum of its tokens' vectors, each as long as its token is telling."""
        rows = self.tokens(text)
        total: Array = (self._weights[rows] * self._scales[rows]) @ self._table[rows]
        return total

    def tokens(self, text: str) -> list[int]:
        return [row for word in _WORD_OR_SIGN.findall(text) for row in self._pieces(word)]

    def in_context(self, tokens: Sequence[int]) -> Array:
        return self.states(tokens)[1]

    def states(self, tokens: Sequence[int]) -> tuple[Array, Array]:
        """The vectors halfway through the model, and at its end."""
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


@loaded_once
def sentence_encoder() -> SentenceEncoder:
    return SentenceEncoder()
