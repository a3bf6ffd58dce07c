"""All that the network sees, for reading and for training alike."""

from collections.abc import Sequence

import numpy as np

from flowc.runtime.understanding.encoders.static import Array
from flowc.runtime.understanding.exact import Values
from flowc.runtime.understanding.reader.catalogue import Entry
from flowc.runtime.understanding.reader.embedder import Embedder
from flowc.runtime.understanding.reader.flows import FlowIndex
from flowc.runtime.understanding.reader.slots import Field, SlotIndex
from flowc.runtime.understanding.reader.words import Words
from flowc.runtime.understanding.text.language import Language
from flowc.runtime.understanding.text.spans import TokenSpan


class Features:
    def __init__(self, entries: Sequence[Entry], embedder: Embedder, language: Language) -> None:
        self.embedder = embedder
        self.flows = FlowIndex(entries, embedder, language)
        self.slots = SlotIndex(embedder)

    def words(self, message: TokenSpan, values: Values) -> Words:
        return Words(message, values, self.embedder)

    def situation(self, is_under_way: bool, fields: Sequence[Field]) -> dict[str, Array]:
        is_asking = any(each.is_asked for each in fields)
        return {"under_way": np.array([is_under_way or is_asking, is_asking], np.float32)}
