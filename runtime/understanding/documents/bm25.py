"""Okapi BM25 over texts whose terms are numbered."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_K1, _B = 1.2, 0.75


class Bm25:
    """`rarity` has each term's inverse document frequency, scaled to at most 1. Its last is for an unknown term."""

    def __init__(self, texts: Sequence[NDArray[np.intp]], terms: int) -> None:
        self._count = count = len(texts)
        lengths = np.array([len(each) for each in texts])
        # For each term, the texts that hold it, laid end to end.
        pairs = np.concatenate(texts) * count + np.repeat(np.arange(count), lengths)
        pairs, times = np.unique(pairs, return_counts=True)
        self._holders = pairs % count
        self._starts = np.searchsorted(pairs // count, np.arange(terms + 1))
        self._saturated = times / (times + _K1 * (1 - _B + _B * lengths[self._holders] / max(lengths.mean(), 1)))
        held = np.append(np.diff(self._starts), 1)
        self.rarity = (np.log1p((count + 1) / (held + 0.5)) / np.log1p((count + 1) / 1.5)).astype(np.float32)

    def scores(self, terms: NDArray[np.intp]) -> NDArray[np.float32]:
        """For each text, as a share of the most that these terms could give. An unknown term is -1."""
        scores = np.zeros(self._count, np.float32)
        for term in terms[terms >= 0]:
            span = slice(self._starts[term], self._starts[term + 1])
            scores[self._holders[span]] += self.rarity[term] * self._saturated[span]
        return scores / np.float32(self.rarity[terms].sum() + 1e-9)
