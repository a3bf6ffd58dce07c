"""Okapi BM25, over the stems of words."""

from collections.abc import Sequence

import numpy as np

from flowc.runtime.understanding.encoders.vectors import Array
from flowc.runtime.understanding.text.language import Language
from flowc.runtime.understanding.text.processing import plain_words

_K1, _B = 1.2, 0.75


class Bm25:
    def __init__(self, texts: Sequence[str], language: Language) -> None:
        self._language, self._count = language, len(texts)
        self._terms: dict[str, int] = {}
        self.words: dict[str, int] = {}
        numbered = [np.fromiter(map(self._add, plain_words(each)), np.intp) for each in texts]
        count, lengths = len(texts), np.array([len(each) for each in numbered])
        # For each term, the texts that hold it, laid end to end. One more term stands for all unknown ones.
        pairs = np.concatenate(numbered) * count + np.repeat(np.arange(count), lengths)
        pairs, times = np.unique(pairs, return_counts=True)
        self._holders = pairs % count
        self._starts = np.searchsorted(pairs // count, np.arange(len(self._terms) + 2))
        self._saturated = times / (times + _K1 * (1 - _B + _B * lengths[self._holders] / max(lengths.mean(), 1)))
        self._rarity = np.log1p((count + 1) / (np.maximum(np.diff(self._starts), 1) + 0.5))

    def rarity(self, word: str) -> float:
        """Its inverse document frequency, or 0 for a sign."""
        return float(self._rarity[self._numbers(plain_words(word))].max(initial=0))

    def scores(self, question: str) -> Array:
        """For each text, as a share of the most that the question's words could give."""
        terms = self._numbers(self._language.content(list(dict.fromkeys(plain_words(question)))))
        scores = np.zeros(self._count, np.float32)
        for term in terms:
            span = slice(self._starts[term], self._starts[term + 1])
            scores[self._holders[span]] += self._rarity[term] * self._saturated[span]
        return scores / np.float32(self._rarity[terms].sum() + 1e-9)

    def _add(self, word: str) -> int:
        if word not in self.words:
            self.words[word] = self._terms.setdefault(self._language.stem(word), len(self._terms))
        return self.words[word]

    def _numbers(self, words: list[str]) -> list[int]:
        return [self._terms.get(self._language.stem(word), len(self._terms)) for word in words]
