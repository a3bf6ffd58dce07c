"""`understanding: embeddings`: the same reader on a sentence-transformer."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from flowc.compiler.model import Program
from flowc.runtime.understanding.builtin import Builtin
from flowc.runtime.understanding.encoders.static import Array, unit
from flowc.runtime.understanding.encoders.transformer import (
    ENGLISH,
    MULTILINGUAL,
    ONNX_FILE,
    TOKENIZER_FILE,
    Transformer,
)
from flowc.runtime.understanding.loading import unusable
from flowc.runtime.understanding.reader.embedder import Embedder
from flowc.runtime.understanding.text.spans import TokenSpan

_KNOWN_DIMENSIONS = 384
_KEPT_SENTENCES = 8192


class Embeddings(Builtin):
    def __init__(self, program: Program) -> None:
        super().__init__(program)
        settings, model = program.settings, program.settings.embeddings_model
        if model == ENGLISH and not all(
            each.lower().startswith("en") for each in (settings.language, *settings.additional_languages)
        ):
            model = MULTILINGUAL
        try:
            transformer = Transformer(model, Path(program.root))
        except ModuleNotFoundError:
            raise
        except Exception as error:  # The libraries have no error in common.
            hint = f"set `embeddings_model` to a Hugging Face name or a folder with {ONNX_FILE} and {TOKENIZER_FILE}"
            cause = str(error).strip().partition("\n")[0]
            raise unusable(f"the model `{model}` cannot be loaded: {cause}", hint) from error
        self.embedder = TransformerEmbedder(transformer, self.embedder.is_english, is_known=model == ENGLISH)


class TransformerEmbedder(Embedder):
    """The reader knows the word vectors of one model. Of any other it sees only how alike two sentences are."""

    weights = "transformer_reader.npz"

    def __init__(self, transformer: Transformer, is_english: bool, is_known: bool) -> None:
        super().__init__(is_english)
        self._transformer, self._is_known = transformer, is_known
        self._sentence = lru_cache(_KEPT_SENTENCES)(lambda text: transformer.encode(text.split())[0])

    def sentences(self, texts: Sequence[str]) -> Array:
        return unit(np.array([self._sentence(text) for text in texts]))

    def message(self, message: TokenSpan, weighted: Array) -> tuple[Array, Array]:
        chunks = list(re.finditer(r"\S+", message.text))
        whole, firsts = self._transformer.encode([each[0] for each in chunks])
        starts = [each.start() for each in chunks[: len(firsts)]]
        in_context = np.zeros((len(message), _KNOWN_DIMENSIONS), np.float32)
        if self._is_known:
            in_context = unit(firsts[[bisect_right(starts, word.start) - 1 for word in message.words]])
        return unit(whole), np.concatenate([super().message(message, weighted)[1], in_context], axis=1)
