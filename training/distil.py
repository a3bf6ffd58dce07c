"""Distils the static embeddings: each word is encoded alone by all-MiniLM-L6-v2, as Model2Vec does."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import wordfreq
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from flowc.runtime.understanding.encoders.bert import Bert
from flowc.runtime.understanding.encoders.static import DIMENSIONS, Array, unit
from flowc.runtime.understanding.encoders.transformer import TENSORS_FILE, TOKENIZER_FILE

MODEL, REVISION = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"

# The model's own vocabulary splits words such as "refund" and "invoice", so frequent words get rows of their own.
FREQUENT_WORDS, DERIVED_WORDS = 50_000, 150_000
PREFIXES = ("un", "re", "de", "pre", "auto")
# The axes are those of everyday words, and not of the names that fill most of the table.
EVERYDAY_WORDS = 10_000
WHITENING = 0.25
# Smooth inverse frequency (Arora, Liang and Ma, 2017). A piece of a word gets half the weight of a rare word.
SMOOTHING = 1e-3
# Fifteen levels, over three standard deviations each way, change a cosine by about 0.01.
LEVELS, RANGE = 7, 3.0


def distil(path: Path) -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, TOKENIZER_FILE, revision=REVISION)).compile()
    known = {word: row for word, row in tokenizer.get_vocab().items() if not word.startswith("[")}
    added = [
        word
        for rank, word in enumerate(wordfreq.top_n_list("en", DERIVED_WORDS))
        if word.isascii() and word.isalpha() and word not in known
        if rank < FREQUENT_WORDS or any(word.removeprefix(prefix) in known for prefix in PREFIXES)
    ]
    words = [*sorted(known, key=known.__getitem__), *added]
    first, last = tokenizer.encode("", padding=None).ids
    tokens = [[first, known[word], last] for word in words[: len(known)]]
    vectors = _encode(tokens + [tokenizer.encode(word, padding=None).ids for word in added])

    frequency = np.array([SMOOTHING if "##" in word else wordfreq.word_frequency(word, "en") for word in words])
    everyday = vectors[np.argsort(-frequency * [word.isalpha() for word in words], kind="stable")[:EVERYDAY_WORDS]]
    variances, axes = np.linalg.eigh(np.cov(everyday.T))
    projected = unit((vectors - everyday.mean(0)) @ (axes / np.abs(variances) ** WHITENING)[:, ::-1][:, :DIMENSIONS])
    table = np.round(projected * DIMENSIONS**0.5 / RANGE * LEVELS).clip(-2 * LEVELS, 2 * LEVELS)
    scales = SMOOTHING / (SMOOTHING + frequency) / np.linalg.norm(table, axis=1)
    listed = np.frombuffer("\n".join(words).encode(), np.uint8)
    np.savez_compressed(path, table=table.astype(np.int8), scales=scales.astype(np.float16), words=listed)


def _encode(tokens: list[list[int]]) -> Array:
    model = Bert(*(hf_hub_download(MODEL, name, revision=REVISION) for name in (TENSORS_FILE, "config.json")))
    by_length = defaultdict(list)
    for row, each in enumerate(tokens):
        by_length[len(each)].append(row)
    vectors: dict[int, Array] = {}
    for rows in (each[at : at + 256] for each in by_length.values() for at in range(0, len(each), 256)):
        vectors.update(zip(rows, model(np.array([tokens[row] for row in rows])).mean(1), strict=True))
    return np.array([vectors[row] for row in range(len(tokens))])
