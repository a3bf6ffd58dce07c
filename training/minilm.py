"""all-MiniLM-L6-v2 in PyTorch: the source of the sentence encoder, and of the reader's first weights."""

from functools import cache

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from flowc.runtime.understanding.encoders.sentences import DIMENSIONS

MODEL, REVISION = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
LAYERS, HEADS = 6, 12
# The reader takes over from the encoder after this many layers.
SHARED_LAYERS = 3


def model_file(name: str) -> str:
    return hf_hub_download(MODEL, name, revision=REVISION)


@cache
def pretrained() -> dict[str, Tensor]:
    return dict(load_file(model_file("model.safetensors")))


def norm(name: str) -> nn.Module:
    layer = nn.LayerNorm(DIMENSIONS, eps=1e-12)
    layer.load_state_dict({part: pretrained()[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return layer


def _linear(*names: str) -> nn.Module:
    """Several with one input become one product."""
    state = {part: torch.cat([pretrained()[f"{name}.{part}"] for name in names]) for part in ("weight", "bias")}
    layer = nn.Linear(*state["weight"].shape[::-1])
    layer.load_state_dict(state)
    return layer


class Layer(nn.Module):
    def __init__(self, number: int) -> None:
        super().__init__()
        name = f"encoder.layer.{number}"
        self.attend = _linear(*(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        self.mix, self.mixed = _linear(f"{name}.attention.output.dense"), norm(f"{name}.attention.output")
        self.widen = _linear(f"{name}.intermediate.dense")
        self.narrow, self.narrowed = _linear(f"{name}.output.dense"), norm(f"{name}.output")

    def forward(self, states: Tensor, bias: Tensor | float = 0.0) -> Tensor:
        """`states` are (texts, tokens, dimensions), and `bias` is added to the scores of attention."""
        size = DIMENSIONS // HEADS
        queries, keys, values = self.attend(states).unflatten(-1, (-1, size)).transpose(1, 2).split(HEADS, 1)
        weights = (queries @ keys.transpose(2, 3) / size**0.5 + bias).softmax(-1)
        states = self.mixed(states + self.mix((weights @ values).transpose(1, 2).flatten(2)))
        return self.narrowed(states + self.narrow(functional.gelu(self.widen(states))))
