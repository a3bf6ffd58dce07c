"""The logistic regressions that `training/search` fits."""

import json
from collections.abc import Sequence
from functools import cache

import numpy as np

from flowc.runtime.understanding.encoders.onnx import WEIGHTS
from flowc.runtime.understanding.encoders.vectors import Array

FILE = WEIGHTS / "search.json"


def log_odds(name: str, features: Sequence[float] | Array) -> float:
    weights = regressions()[name]
    return float(weights[:-1] @ np.asarray(features) + weights[-1])


@cache
def regressions() -> dict[str, Array]:
    """A weight for each feature, and then the bias."""
    return {name: np.array(weights, np.float32) for name, weights in json.loads(FILE.read_bytes()).items()}
