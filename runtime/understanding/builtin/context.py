"""Where the conversation stands when a message arrives: what was asked, what is answered, what is on offer."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypeAlias

from flowc.grammar.commands import Command, SetSlot
from flowc.runtime.engine.core.requests import ButtonPress
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.history import Conversation
from flowc.runtime.understanding.builtin.knowledge import Knowledge
from flowc.runtime.understanding.builtin.mapped import is_open_to_text
from flowc.runtime.understanding.exact import Values
from flowc.runtime.understanding.reader import Reading
from flowc.runtime.understanding.reader.expectations import Expectation
from flowc.runtime.understanding.reader.slots import Field, open_fields
from flowc.runtime.understanding.text.spans import TokenSpan

Commands: TypeAlias = list[Command | ButtonPress]


class DialogueContext:
    """`asked` is what the open question expects, and `flow` is the active flow's id."""

    def __init__(self, turn: TurnView, conversation: Conversation, knowledge: Knowledge) -> None:
        self.turn = turn
        self.conversation = conversation
        self.knowledge = knowledge
        question = turn.question
        self.asked = knowledge.expectations.of_question(question.flow, question.slot) if question else None
        self.is_forced = bool(question and question.step and question.step.force_slot_filling)
        self.flow = turn.flow
        self.buttons: tuple[dict[str, Any], ...] = ()
        for said in turn.said:
            self.buttons = said.buttons or self.buttons

    @cached_property
    def values(self) -> Values:
        return self._values_in(self.turn.text or "")

    @cached_property
    def fields(self) -> list[Field]:
        slots = self.knowledge.expectations.of_flow(self.flow) if self.flow else {}
        return open_fields(slots, self.asked, self.turn.filled)

    def read(self, message: TokenSpan, afresh: bool = False) -> Reading:
        """`afresh` is as if no flow were under way."""
        features = self.knowledge.features
        values = self.values if message.text == self.turn.text else self._values_in(message.text)
        flow, fields = (None, []) if afresh else (self.flow, self.fields)
        return Reading(features, features.words(message, values), flow, fields)

    def asks_for(self, *kinds: str) -> bool:
        return self.asked is not None and self.asked.kind in kinds

    def overrides(self, pattern: str) -> bool:
        flow = self.turn.program.flows.get(pattern)
        has_documents = pattern == "pattern_search" and bool(self.turn.program.settings.documents)
        return has_documents or (flow is not None and not flow.span.built_in)

    def may_start(self, flow: str) -> bool:
        return self.turn.may_start(self.turn.program.flows[flow])

    def fill(self, values: Mapping[str, Any]) -> Commands:
        return [self._set(name, value) for name, value in values.items()]

    def answer(self, value: Any) -> Commands:
        return [self._set(self.asked.name, value)] if self.asked and value is not None else []

    def may_fill(self, expected: Expectation) -> bool:
        return is_open_to_text(expected.slot) or self._stands_in(expected.name)

    def _values_in(self, text: str) -> Values:
        return Values(text, self.turn.language, self.turn.input.now)

    def _set(self, name: str, value: Any) -> SetSlot:
        """Values from free text are untrusted, so the engine holds them to the slots' mappings."""
        return SetSlot(name, value, "nlu" if self._stands_in(name) else "llm")

    def _stands_in(self, name: str) -> bool:
        """Whether the reader takes the place of the project's own NLU, which would know unlisted values and roles."""
        slot = self.turn.program.slots[name]
        if is_open_to_text(slot):
            return False
        by_entity = [each for each in slot.mappings if each.type == "from_entity"]
        if self.asked is None or self.asked.slot is not slot:
            return any(each.role and not each.intents for each in by_entity)
        by_intent = any(each.type == "from_intent" for each in slot.mappings)
        return bool(by_entity) or (by_intent and self.asked.kind in ("yes_no", "choice"))
