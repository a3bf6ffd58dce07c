"""Runs a BERT encoder from its safetensors file, for a model that has no ONNX form."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from flowc.runtime.understanding.encoders.static import Array


class Bert:
    def __init__(self, tensors: str, config: str) -> None:
        self._config = json.loads(Path(config).read_bytes())
        if self._config.get("model_type") != "bert":
            raise ValueError("it is not a BERT model")
        self._weights: dict[str, Any] = load_file(tensors)

    def __call__(self, ids: Any) -> Array:
        """From (texts, tokens) to (texts, tokens, dimensions). The texts are of one length."""
        weights, (count, length) = self._weights, ids.shape
        tables = (weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type"))
        words, positions, types = tables
        x = self._norm("embeddings", words[ids] + positions[:length] + types[0]).reshape(count * length, -1)
        for layer in (f"encoder.layer.{number}" for number in range(self._config["num_hidden_layers"])):
            queries, keys, values = (
                self._linear(f"{layer}.attention.self.{name}", x)
                .reshape(count, length, self._config["num_attention_heads"], -1)
                .swapaxes(1, 2)
                for name in ("query", "key", "value")
            )
            scores = queries @ keys.swapaxes(2, 3) / keys.shape[-1] ** 0.5
            powers = np.exp(scores - scores.max(-1, keepdims=True))
            mixed = (powers / powers.sum(-1, keepdims=True) @ values).swapaxes(1, 2).reshape(x.shape)
            x = self._norm(f"{layer}.attention.output", x + self._linear(f"{layer}.attention.output.dense", mixed))
            wide = self._linear(f"{layer}.intermediate.dense", x)
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            x = self._norm(f"{layer}.output", x + self._linear(f"{layer}.output.dense", wide))
        states: Array = x.reshape(count, length, -1)
        return states

    def _linear(self, name: str, x: Any) -> Any:
        return (self._weights[f"{name}.weight"] @ x.T).T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, x: Any) -> Any:
        x = x - x.mean(-1, keepdims=True)
        x = x / np.sqrt(np.square(x).mean(-1, keepdims=True) + self._config["layer_norm_eps"])
        return x * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
