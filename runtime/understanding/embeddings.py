"""`understanding: embeddings`: the same reader, with a larger or multilingual model to compare messages with flows."""

from pathlib import Path

from flowc.compiler.model import Program
from flowc.runtime.understanding.builtin import Builtin
from flowc.runtime.understanding.encoders.transformer import (
    ENGLISH,
    MULTILINGUAL,
    ONNX_FILE,
    TOKENIZER_FILE,
    Transformer,
)
from flowc.runtime.understanding.loading import unusable
from flowc.runtime.understanding.reader.embedder import Embedder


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
        self.embedder = Embedder(self.embedder.is_english, transformer.encode)
        if model != ENGLISH:  # That one would take a quarter of a second for each passage.
            self.search_encoder = transformer
        _ = self.features  # Many flows take a while to encode, and the first user should not wait for that.
