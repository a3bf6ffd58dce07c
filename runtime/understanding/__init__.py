"""Turns free text into commands. By default the `reader` does; `llm` asks a language model instead."""

from collections.abc import Awaitable
from typing import Protocol

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Program
from flowc.grammar.commands import Command
from flowc.runtime.engine.core.requests import Interpretation
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.parsed_message import Recogniser
from flowc.runtime.history import Conversation
from flowc.runtime.understanding.loading import CustomUnderstanding, DefaultUnderstanding, importing_extra, unusable

__all__ = ["Command", "Understanding", "load_understanding"]


class Understanding(Protocol):
    """`understand` may be async, and raises `RequestError` if it fails. `recogniser` finds intents and entities."""

    @property
    def recogniser(self) -> Recogniser | None: ...

    def understand(self, turn: TurnView, conversation: Conversation) -> Interpretation | Awaitable[Interpretation]: ...


def load_understanding(program: Program, choice: str | Understanding | None = None) -> Understanding:
    """The one chosen, or else the project's. Raises `CompileError` if it cannot be used."""
    choice = program.settings.understanding if choice is None else choice
    if not isinstance(choice, str):
        return CustomUnderstanding(program, choice)
    if choice == "builtin" or not program.conventions.takes_commands:
        return DefaultUnderstanding(program)
    if choice == "embeddings":
        with importing_extra(choice):
            from flowc.runtime.understanding.embeddings import Embeddings

            return Embeddings(program)
    if choice == "llm":
        from flowc.runtime.understanding.llm import Llm

        return Llm(program)
    if ":" in choice:
        return CustomUnderstanding.named(program, choice)
    hint = did_you_mean(choice, ("builtin", "embeddings", "llm")) or "write builtin, embeddings, llm or module:Class"
    raise unusable(f"there is no understanding `{choice}`", hint)
