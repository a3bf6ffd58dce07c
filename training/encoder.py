"""Makes the sentence encoder that ships with flowc: all-MiniLM-L6-v2, with its weights rounded."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
import wordfreq
from torch import Tensor, nn

from flowc.runtime.understanding.encoders.sentences import DIMENSIONS, MAX_TOKENS
from training.export import export, rounded
from training.minilm import LAYERS, SHARED_LAYERS, Layer, model_file, norm, pretrained

# Smooth inverse frequency (Arora, Liang and Ma, 2017). A piece of a word gets half the weight of a rare word.
SMOOTHING = 1e-3
TABLE_STEPS = 4.5


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        places, types = (pretrained()[f"embeddings.{name}_embeddings.weight"] for name in ("position", "token_type"))
        self.places = places[:MAX_TOKENS] + types[0]
        self.placed = norm("embeddings")
        self.lower = nn.Sequential(*map(Layer, range(SHARED_LAYERS)))
        self.upper = nn.Sequential(*map(Layer, range(SHARED_LAYERS, LAYERS)))

    def forward(self, given: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        tokens = given["tokens"]
        halfway = self.lower(self.placed(tokens + self.places[: tokens.shape[1]]))
        return halfway, self.upper(halfway)


def make_encoder(folder: Path) -> None:
    export(Encoder(), {"tokens": torch.zeros(1, 5, DIMENSIONS)}, ("halfway", "final"), folder / "encoder.onnx.gz")
    vocabulary = Path(model_file("vocab.txt")).read_text(encoding="utf-8").removesuffix("\n").split("\n")
    kept = [row for row, token in enumerate(vocabulary) if not token.startswith("[unused")]
    tokens = [vocabulary[row] for row in kept]
    table, scales = rounded(pretrained()["embeddings.word_embeddings.weight"][kept].numpy(), TABLE_STEPS)
    frequency = np.array([SMOOTHING if "##" in each else wordfreq.word_frequency(each, "en") for each in tokens])
    weights = SMOOTHING / (SMOOTHING + frequency) * [each[-1].isalnum() for each in tokens]
    listed = np.frombuffer("\n".join(tokens).encode(), np.uint8)
    np.savez_compressed(
        folder / "tokens.npz", tokens=listed, table=table, scales=scales, weights=weights.astype(np.float16)
    )
