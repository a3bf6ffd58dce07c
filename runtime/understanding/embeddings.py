"""`understanding: embeddings`: the default rules, with flows ranked by meaning as well as by words."""

from functools import cached_property
from pathlib import Path

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from flowc.compiler.model import Program
from flowc.runtime.understanding.builtin import Builtin
from flowc.runtime.understanding.loading import unusable
from flowc.runtime.understanding.ranking.catalogue import Entry
from flowc.runtime.understanding.ranking.ranker import MAX_RANKED, LexicalRanker, Match, Ranker
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan

MAX_TOKENS = 128
MAX_EXAMPLES_PER_FLOW = 30

_MODEL_FILE, _TOKENIZER_FILE = "onnx/model_quantized.onnx", "tokenizer.json"
# What a full match of words adds to the cosine.
_LEXICAL_WEIGHT = 0.5
# Examples are worded like messages, so their cosines run higher than those of descriptions.
_EXAMPLE_WEIGHT = 0.75


class Embeddings(Builtin):
    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self._encoder = Encoder(program.settings.embeddings_model, Path(program.root))

    @cached_property
    def ranker(self) -> Ranker:
        lexical = LexicalRanker(self.entries, self.recogniser.processor.language)
        return EmbeddingRanker(self.entries, self._encoder, lexical)


class Encoder:
    """A sentence-transformer in ONNX form, from a folder or from Hugging Face."""

    def __init__(self, model: str, root: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # One sentence is too little to share out.
        try:
            self._tokenizer = Tokenizer.from_file(_fetch(model, root, _TOKENIZER_FILE)).compile()
            self._session = onnxruntime.InferenceSession(
                _fetch(model, root, _MODEL_FILE), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # The three libraries have no error in common.
            hint = f"set `embeddings_model` to a Hugging Face name or a folder with {_MODEL_FILE} and {_TOKENIZER_FILE}"
            cause = str(error).strip().partition("\n")[0]
            raise unusable(f"the model `{model}` cannot be loaded: {cause}", hint) from error
        self._inputs = [each.name for each in self._session.get_inputs()]

    def encode(self, text: str) -> NDArray[numpy.float32]:
        """A unit vector. Texts go one at a time, because a quantised model's result depends on the whole batch."""
        tokens = self._tokenizer.encode(text.encode(errors="replace").decode(), padding=None).ids
        ids = numpy.array([tokens[:MAX_TOKENS]], dtype=numpy.int64)
        given = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        mean = self._session.run(None, {name: given[name] for name in self._inputs})[0][0].mean(axis=0)
        unit: NDArray[numpy.float32] = mean / numpy.linalg.norm(mean)
        return unit


def _fetch(model: str, root: Path, file: str) -> str:
    folder = root / Path(model).expanduser()
    return str(folder / file) if folder.is_dir() else hf_hub_download(model, file)


class EmbeddingRanker:
    """A flow scores the best cosine among its name, description and examples, and more for shared words.

    Where the words alone make a strong match, the model is not asked: it blurs "add" and "remove".
    """

    # With no word in common, a score is the cosine itself.
    accept = 0.32
    strong = 0.6
    margin = 0.05

    def __init__(self, entries: list[Entry], encoder: Encoder, lexical: Ranker) -> None:
        self._flows = [entry.flow for entry in entries]
        self._places = {flow: place for place, flow in enumerate(self._flows)}
        self._priors = numpy.array([entry.prior for entry in entries])
        self._encoder = encoder
        self._lexical = lexical
        texts = [_weighted_texts(entry) for entry in entries]
        self._vectors = numpy.array([encoder.encode(text) * weight for each in texts for text, weight in each.items()])
        self._starts = numpy.cumsum([0, *map(len, texts[:-1])])

    def rank(self, message: TokenSpan) -> list[Match]:
        if not self._flows or not message.words:
            return []
        by_words = self._lexical.rank(message)
        if by_words and by_words[0].score >= self._lexical.strong:
            return by_words
        text = " ".join(word.text if word.matched == word.simple else word.matched for word in message.words)
        scores = numpy.maximum.reduceat(self._vectors @ self._encoder.encode(text), self._starts) * self._priors
        for match in by_words:
            scores[self._places[match.flow]] += _LEXICAL_WEIGHT * max(match.score - self._lexical.accept, 0.0)
        return [Match(float(scores[at]), self._flows[at]) for at in numpy.argsort(-scores, kind="stable")[:MAX_RANKED]]


def _weighted_texts(entry: Entry) -> dict[str, float]:
    title = " ".join(plain_words(entry.titles[0]))
    step = len(entry.examples) // MAX_EXAMPLES_PER_FLOW + 1
    return dict.fromkeys(entry.examples[::step], _EXAMPLE_WEIGHT) | {title: 1.0, f"{title}: {entry.description}": 1.0}
