"""A sentence-transformer, from a folder or from Hugging Face."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from tokenizers import Tokenizer

from flowc.runtime.understanding.encoders.bert import Bert
from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.onnx import session
from flowc.runtime.understanding.encoders.threads import one_thread
from flowc.runtime.understanding.encoders.vectors import Array

ENGLISH = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ONNX_FILE, TENSORS_FILE, TOKENIZER_FILE = "onnx/model_quantized.onnx", "model.safetensors", "tokenizer.json"
MAX_TOKENS = 128

REVISIONS = {
    ENGLISH: "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


class Transformer(Encoder):
    """`model` is a folder, or a name that may end in `@revision`."""

    def __init__(self, model: str, root: Path) -> None:
        self._folder = root / Path(model).expanduser()
        self._name, _, revision = model.partition("@")
        self._revision = revision or REVISIONS.get(model)
        self._tokenizer = Tokenizer.from_file(self._fetch(TOKENIZER_FILE)).compile()
        self._first, self._last = self._tokenizer.encode("", padding=None).ids
        self._run: Callable[[Any], Array]
        if model in REVISIONS or (self._folder.is_dir() and not (self._folder / ONNX_FILE).exists()):
            self._run = Bert(self._fetch(TENSORS_FILE), self._fetch("config.json"))
        else:
            self._run = _onnx(self._fetch(ONNX_FILE))

    def tokens(self, text: str) -> list[int]:
        text = text.encode(errors="replace").decode()
        return list(
            self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True, padding=None).ids
        )

    def in_context(self, tokens: Sequence[int]) -> Array:
        with one_thread():
            return self._run(np.array([self._first, *tokens[: MAX_TOKENS - 2], self._last], np.int64))

    def _fetch(self, file: str) -> str:
        """A file that is cached costs no request."""
        if self._folder.is_dir():
            return str(self._folder / file)
        # `hf_hub_download` contacts the hub even with `local_files_only`.
        cached = try_to_load_from_cache(self._name, file, revision=self._revision)
        return cached if isinstance(cached, str) else hf_hub_download(self._name, file, revision=self._revision)


def _onnx(path: str) -> Callable[[Any], Array]:
    model = session(path)
    names = [each.name for each in model.get_inputs()]

    def run(ids: Any) -> Array:
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states: Array = model.run(None, {name: given[name][None] for name in names})[0][0]
        return states

    return run
