"""Meets the engine's requests for replies that the author did not write: `Search`, `SmallTalk` and `Rephrase`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from flowc.compiler.model import Program
from flowc.runtime.engine.core.requests import Rephrase, Search, SmallTalk
from flowc.runtime.history import Conversation
from flowc.runtime.understanding.documents import load_index

if TYPE_CHECKING:
    from flowc.runtime.understanding.encoders.encoder import Encoder


class Generation:
    """A handler computes, and gives an awaitable if it needs a model. Without `uses_models`, none does.

    Raises `CompileError` if a model cannot be used.
    """

    def __init__(self, program: Program, uses_models: bool, encoder: Encoder | None = None) -> None:
        self.handlers: dict[type, Callable[[Any, Conversation], Any]] = {}
        self.close: Callable[[], None] = lambda: None
        if not program.conventions.takes_commands:
            return
        index = load_index(program, encoder)
        if index is not None:
            from flowc.runtime.generation.quoting import Quoter

            self.handlers[Search] = Quoter(index).answer
        if not uses_models:
            return
        from flowc.runtime.generation.answers import AnswerWriter
        from flowc.runtime.generation.rephrasing import Rephraser
        from flowc.runtime.generation.small_talk import ReplyChooser
        from flowc.runtime.models import ProjectModels

        models = ProjectModels(program)
        self.close, parts = models.close, models.components
        if index is not None and parts.answering and parts.answering.generative:
            self.handlers[Search] = AnswerWriter(index, parts.answering, models.client(parts.answering)).answer
        if parts.rephrasing:
            client = models.client(parts.rephrasing, temperature=0.3)
            self.handlers[Rephrase] = Rephraser(parts.rephrasing, client).rephrase
        if parts.small_talk:
            self.handlers[SmallTalk] = ReplyChooser(program, parts.small_talk, models.client(parts.small_talk)).choose
