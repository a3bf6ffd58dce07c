"""All that the network sees, for reading and for training alike."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from flowc.runtime.understanding.encoders.vectors import Array
from flowc.runtime.understanding.exact import Values
from flowc.runtime.understanding.reader.catalogue import Entry
from flowc.runtime.understanding.reader.embedder import Embedder
from flowc.runtime.understanding.reader.expectations import Expectations
from flowc.runtime.understanding.reader.flows import FlowIndex
from flowc.runtime.understanding.reader.slots import Field, SlotIndex
from flowc.runtime.understanding.reader.words import Words
from flowc.runtime.understanding.text.language import Language
from flowc.runtime.understanding.text.spans import TokenSpan


class Features:
    def __init__(
        self, entries: Sequence[Entry], expectations: Expectations, embedder: Embedder, language: Language
    ) -> None:
        self.expectations, self._embedder = expectations, embedder
        self.flows = FlowIndex(entries, embedder, language)
        self.slots = SlotIndex(embedder)

    def words(self, message: TokenSpan, values: Values) -> Words:
        return Words(message, values, self._embedder)

    def situation(self, is_under_way: bool, fields: Sequence[Field]) -> dict[str, Array]:
        is_asking, embedder = any(each.is_asked for each in fields), self._embedder
        facts = [is_under_way or is_asking, is_asking, embedder.is_english, embedder.knows_meaning]
        return {"situation": np.array(facts, np.float32)}


def stacked(parts: Array | list[Any]) -> Array:
    """One array from a list of them, or of such lists, with zeros where one is smaller than the rest."""
    if not isinstance(parts, list):
        return parts
    arrays = [stacked(each) for each in parts]
    whole = np.zeros((len(arrays), *map(max, zip(*(each.shape for each in arrays), strict=True))), arrays[0].dtype)
    for row, each in zip(whole, arrays, strict=True):
        row[tuple(map(slice, each.shape))] = each
    return whole
