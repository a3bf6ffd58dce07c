"""Runs a BERT or MPNet encoder from its safetensors file, for a model that has no ONNX form."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from flowc.runtime.understanding.encoders.vectors import Array

# What each kind calls a layer's queries, keys and values, the product after them, and the norm after that.
_ATTENTION = {
    "bert": ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm"),
    "mpnet": ("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm"),
}


class Bert:
    def __init__(self, tensors: str, config: str) -> None:
        self._config = json.loads(Path(config).read_bytes())
        if self._config.get("model_type") not in _ATTENTION:
            raise ValueError("it is neither a BERT nor an MPNet model")
        self._weights: dict[str, Any] = load_file(tensors)

    def __call__(self, ids: Any) -> Array:
        """A vector for each token of one text."""
        places, bias = self._positions(len(ids))
        x = self._norm("embeddings.LayerNorm", self._weights["embeddings.word_embeddings.weight"][ids] + places)
        for layer in (f"encoder.layer.{number}" for number in range(self._config["num_hidden_layers"])):
            *parts, mix, norm = (f"{layer}.attention.{name}" for name in _ATTENTION[self._config["model_type"]])
            shape = (len(ids), self._config["num_attention_heads"], -1)
            queries, keys, values = (self._linear(name, x).reshape(shape).swapaxes(0, 1) for name in parts)
            scores = queries @ keys.swapaxes(1, 2) / keys.shape[-1] ** 0.5 + bias
            powers = np.exp(scores - scores.max(-1, keepdims=True))
            mixed = (powers / powers.sum(-1, keepdims=True) @ values).swapaxes(0, 1).reshape(x.shape)
            x = self._norm(norm, x + self._linear(mix, mixed))
            wide = self._linear(f"{layer}.intermediate.dense", x)
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            x = self._norm(f"{layer}.output.LayerNorm", x + self._linear(f"{layer}.output.dense", wide))
        return x

    def _positions(self, length: int) -> tuple[Any, Any]:
        """What is added to each token, and to the attention between each two."""
        places = self._weights["embeddings.position_embeddings.weight"]
        if self._config["model_type"] == "bert":
            return places[:length] + self._weights["embeddings.token_type_embeddings.weight"][0], 0
        # MPNet has 16 buckets for the distances each way: eight exact ones, and the rest by the logarithm, up to 128.
        ahead = np.arange(length) - np.arange(length)[:, None]
        far = np.minimum(2 + 2 * np.log2(np.maximum(abs(ahead), 8)), 15).astype(int)
        buckets = np.where(abs(ahead) < 8, abs(ahead), far) + 16 * (ahead > 0)
        bias = self._weights["encoder.relative_attention_bias.weight"][buckets].transpose(2, 0, 1)
        return places[self._config["pad_token_id"] + 1 :][:length], bias

    def _linear(self, name: str, x: Any) -> Any:
        return (self._weights[f"{name}.weight"] @ x.T).T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, x: Any) -> Array:
        x = x - x.mean(-1, keepdims=True)
        x = x / np.sqrt(np.square(x).mean(-1, keepdims=True) + self._config["layer_norm_eps"])
        normed: Array = x * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return normed
