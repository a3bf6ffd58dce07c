"""What all encoders share."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float32]

# A longer run of letters is a key or a hash, and means nothing.
MAX_WORD_CHARACTERS = 40


def unit(vectors: Array) -> Array:
    """Scaled to length 1 along the last axis. A zero vector stays as it is."""
    scaled: Array = vectors / np.sqrt(np.square(vectors).sum(-1, keepdims=True) + 1e-12)
    return scaled
