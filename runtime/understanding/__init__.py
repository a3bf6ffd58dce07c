"""Turns free text into commands."""

from collections.abc import Awaitable, Sequence
from typing import Protocol

from flowc.compiler.model import Program
from flowc.grammar.commands import Command, SetSlot, StartFlow
from flowc.runtime.engine.reading import Recogniser
from flowc.runtime.engine.turn import Turn
from flowc.runtime.history import Conversation


class Understanding(Protocol):
    """`understand` may be async, and raises `RequestError` if it fails."""

    @property
    def recogniser(self) -> Recogniser | None: ...

    def understand(
        self, turn: Turn, conversation: Conversation
    ) -> Sequence[Command] | Awaitable[Sequence[Command]]: ...


class _Literal:
    recogniser = None

    def understand(self, turn: Turn, conversation: Conversation) -> Sequence[Command]:
        text = (turn.text or "").strip()
        for flow in turn.program.flows.values():
            if text.casefold() in (flow.id.casefold(), flow.display_name().casefold()):
                return [StartFlow(flow.id)]
        question = turn.question()
        return [SetSlot(question.slot, text, "payload")] if question else []


def load_understanding(program: Program, choice: str | Understanding | None = None) -> Understanding:
    return choice if choice is not None and not isinstance(choice, str) else _Literal()
