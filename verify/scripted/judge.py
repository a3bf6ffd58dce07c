"""The language model that scores the two `generative_response` assertions. It is `llm_judge` in a `conftest.yml`."""

from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from msgspec import Struct

from flowc.compiler.diagnostics import CompileError, Report
from flowc.compiler.model import Program
from flowc.compiler.services.files import SETTINGS, Configuration
from flowc.compiler.services.models import Model, read_models
from flowc.compiler.yaml.nodes import Node, Pairs
from flowc.runtime.concurrency.pending import Awaited
from flowc.runtime.engine.core.requests import RequestError
from flowc.runtime.models import Clients
from flowc.runtime.models.prompting import one_line, stock_prompt
from flowc.runtime.understanding.encoders.sentences import sentence_encoder
from flowc.runtime.understanding.encoders.vectors import unit

DEFAULT_JUDGE = "gpt-4.1-mini-2025-04-14"

T = TypeVar("T")


class _Statement(Struct):
    statement: str
    score: float | bool


class _Statements(Struct):
    statements: list[_Statement]


class _Questions(Struct):
    question_variations: list[str]


class Judge:
    """Each method gives a score from 0 to 1 and the reason for it, or raises `RequestError`."""

    def __init__(self, program: Program, settings: Node) -> None:
        """Raises `CompileError` if its models cannot be used."""
        files, llm = Configuration(Path(program.root), Report()), program.settings.llm
        keys = settings.values if isinstance(settings, Pairs) else {}
        models = [Model(SETTINGS, name=llm.model)] if llm.model else read_models(files, keys.get("llm"))
        encoders = () if llm.model else read_models(files, keys.get("embeddings"))
        if (error := CompileError(files.report.in_order())).diagnostics:
            raise error
        clients = Clients(llm)
        self.close = clients.close
        self._model = clients.of(models or [Model(settings.span, name=DEFAULT_JUDGE)])
        is_remote = encoders and encoders[0].provider != "huggingface_local"
        self._encoder = clients.of(encoders) if is_remote else None

    def grounded(self, reply: str, truth: str) -> tuple[float, str]:
        statements = self._ask("grounded", _Statements, reply=reply, truth=truth).statements
        if not statements:
            return 0.0, "it states nothing"
        unsupported = [each.statement for each in statements if each.score < 1]
        return 1 - len(unsupported) / len(statements), "not supported: " + "; ".join(unsupported)

    def relevant(self, reply: str, question: str) -> tuple[float, str]:
        questions = self._ask("relevant", _Questions, reply=reply).question_variations
        if not questions:
            return 0.0, "it answers no question"
        texts = [question, *questions]
        if self._encoder is None:
            vectors = sentence_encoder().encode(texts)
        else:
            vectors = unit(np.array(Awaited(self._encoder.embed(texts)).wait(), np.float32))
        return round(float((vectors[1:] @ vectors[0]).mean()), 4), "it answers: " + " ".join(questions)

    def _ask(self, prompt: str, kind: type[T], **texts: str) -> T:
        rendered = stock_prompt(prompt).template.render({name: one_line(text, None) for name, text in texts.items()})
        verdict = Awaited(self._model.complete(rendered)).wait()
        try:
            return msgspec.json.decode(verdict[verdict.find("{") : verdict.rfind("}") + 1], type=kind, strict=False)
        except (ValueError, RecursionError):
            raise RequestError(f"its reply is not the JSON that was asked for: “{verdict[:200]}”") from None
