"""A sentence-transformer, from a folder or from Hugging Face."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from tokenizers import Tokenizer

from flowc.runtime.understanding.encoders.bert import Bert
from flowc.runtime.understanding.encoders.static import Array

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ONNX_FILE, TENSORS_FILE, TOKENIZER_FILE = "onnx/model_quantized.onnx", "model.safetensors", "tokenizer.json"
MAX_TOKENS = 128

# The reader was trained on these very weights.
REVISIONS = {
    ENGLISH: "751bff37182d3f1213fa05d7196b954e230abad9",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


class Transformer:
    """`model` is a folder, or a name that may end in `@revision`."""

    def __init__(self, model: str, root: Path) -> None:
        self._folder = root / Path(model).expanduser()
        self._name, _, revision = model.partition("@")
        self._revision = revision or REVISIONS.get(model)
        self._tokenizer = Tokenizer.from_file(self._fetch(TOKENIZER_FILE)).compile()
        self._first, self._last = self._tokenizer.encode("", padding=None).ids
        self._run: Callable[[Any], Array]
        if model == MULTILINGUAL or (self._folder.is_dir() and not (self._folder / ONNX_FILE).exists()):
            self._run = Bert(self._fetch(TENSORS_FILE), self._fetch("config.json"))
        else:
            self._run = _onnx(self._fetch(ONNX_FILE))

    def encode(self, chunks: Sequence[str]) -> tuple[Array, Array]:
        """The mean vector of a text that is split at its spaces, and the vector of each chunk's first token.

        Texts go one at a time, because a quantised model's result depends on the whole batch.
        """
        ids, starts = [self._first], []
        for chunk in chunks[:MAX_TOKENS]:
            starts.append(min(len(ids), MAX_TOKENS - 1))
            text = chunk.encode(errors="replace").decode()
            ids += self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True, padding=None).ids
        states = self._run(np.array([[*ids[: MAX_TOKENS - 1], self._last]], np.int64))[0]
        return states.mean(0), states[starts]

    def _fetch(self, file: str) -> str:
        """A file that is cached costs no request."""
        if self._folder.is_dir():
            return str(self._folder / file)
        # `hf_hub_download` contacts the hub even with `local_files_only`.
        cached = try_to_load_from_cache(self._name, file, revision=self._revision)
        return cached if isinstance(cached, str) else hf_hub_download(self._name, file, revision=self._revision)


def _onnx(path: str) -> Callable[[Any], Array]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read on import.
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # One sentence is too little to share out.
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    names = [each.name for each in session.get_inputs()]

    def run(ids: Any) -> Array:
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states: Array = session.run(None, {name: given[name] for name in names})[0]
        return states

    return run
