"""What the shipped encoder and a downloaded one have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

import numpy as np

from flowc.runtime.understanding.encoders.vectors import Array, unit


class Encoder(ABC):
    """Texts go one at a time, because a rounded model's result depends on the whole batch."""

    @abstractmethod
    def tokens(self, text: str) -> list[int]: ...

    @abstractmethod
    def in_context(self, tokens: Sequence[int]) -> Array:
        """A vector for each token that there is room for, and for a mark at either end."""

    def encode(self, texts: Iterable[str]) -> Array:
        """A unit vector for each of one or more texts."""
        return unit(np.array([self.in_context(self.tokens(text)).mean(0) for text in texts]))
