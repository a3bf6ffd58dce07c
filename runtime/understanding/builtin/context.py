"""Where the conversation stands when a message arrives: what was asked, what is answered, what is on offer."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypeAlias

from flowc.grammar.commands import Command, SetSlot
from flowc.runtime.engine.core.requests import ButtonPress
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.history import Conversation
from flowc.runtime.understanding.builtin.knowledge import Knowledge
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.expectations import CLOSED_KINDS, Expectation, content_stems
from flowc.runtime.understanding.values.mapped import is_open_to_text
from flowc.runtime.understanding.values.polarity import polarity

Commands: TypeAlias = list[Command | ButtonPress]


class DialogueContext:
    """`asked` is what the open question expects, and `flow` is the active flow's id."""

    def __init__(self, turn: TurnView, conversation: Conversation, knowledge: Knowledge) -> None:
        self.turn = turn
        self.conversation = conversation
        self.knowledge = knowledge
        question = turn.question
        self.asked = knowledge.expectations.of_question(question.flow, question.slot) if question else None
        self.flow = turn.flow
        self.buttons: tuple[dict[str, Any], ...] = ()
        for said in turn.said:
            self.buttons = said.buttons or self.buttons

    def asks_for(self, *kinds: str) -> bool:
        return self.asked is not None and self.asked.kind in kinds

    @property
    def takes_any_text(self) -> bool:
        return self.asked is not None and self.asked.kind not in CLOSED_KINDS

    def overrides(self, pattern: str) -> bool:
        flow = self.turn.program.flows.get(pattern)
        return flow is not None and not flow.span.built_in

    @cached_property
    def _fields(self) -> dict[str, Expectation]:
        return self.knowledge.expectations.of_flow(self.flow) if self.flow else {}

    @cached_property
    def answered(self) -> list[Expectation]:
        """The active flow's filled slots, the latest first."""
        held = self.turn.filled
        return [each for name, each in reversed(self._fields.items()) if held.get(name) is not None]

    @cached_property
    def unanswered(self) -> list[Expectation]:
        """The active flow's slots that can take a value now. That of its waiting question is first."""
        turn = self.turn
        question = turn.flow_question if self.flow else None
        waiting = [each for name, each in self._fields.items() if question and name == question.slot]
        empty = (each for name, each in self._fields.items() if turn.filled.get(name) is None)
        return waiting + [each for each in empty if each.early and each not in waiting]

    def disputable(self, message: TokenSpan) -> list[Expectation]:
        """The answers that a reply to a yes-or-no question can change with no word of correction.

        The 2 of "no, I have 2 children" corrects no age, unless that was just read back or the 2 stands alone.
        """
        shown = " ".join(each.text or "" for each in self.turn.said).casefold()
        topic = self.asked.topic if self.asked else ()
        is_bare = sum(message.stems[at] not in topic for at in message.content("filler", "currency")) < 2
        return [each for each in self.answered if is_bare or self.spelling(each) in shown]

    def spelling(self, expected: Expectation) -> str:
        """The slot's value as it would be written, in lower case."""
        return spelt(self.turn.slots[expected.slot.name])

    def polarity(self, message: TokenSpan) -> bool | None:
        """The message as a yes or a no to what was asked. It may repeat the answers so far: "yes, 50 to Ann"."""
        if (asked := self.asked) is None:
            return polarity(message)
        given = plain_words(" ".join(map(self.spelling, self.answered))) if len(message) > 1 else []
        return polarity(message, asked.asked | asked.topic | content_stems(given, message.language), asked.stakes)

    def agrees(self, message: TokenSpan) -> bool:
        return self.asks_for("yes_no") and self.polarity(message) is True

    def fill(self, values: Mapping[str, Any]) -> Commands:
        return [self._set(name, value) for name, value in values.items()]

    def answer(self, value: Any) -> Commands:
        return [self._set(self.asked.slot.name, value)] if self.asked and value is not None else []

    def _set(self, name: str, value: Any) -> SetSlot:
        """Values from free text are untrusted, so the engine holds them to the slots' mappings."""
        return SetSlot(name, value, "nlu" if self._stands_in(name) else "llm")

    def may_fill(self, expected: Expectation) -> bool:
        return is_open_to_text(expected.slot) or self._stands_in(expected.slot.name)

    def _stands_in(self, name: str) -> bool:
        """Whether these rules take the place of a trained model, which would know unlisted values and roles."""
        slot = self.turn.program.slots[name]
        if is_open_to_text(slot):
            return False
        by_entity = [each for each in slot.mappings if each.type == "from_entity"]
        if self.asked is None or self.asked.slot is not slot:
            return any(each.role and not each.intents for each in by_entity)
        by_intent = any(each.type == "from_intent" for each in slot.mappings)
        return bool(by_entity) or (by_intent and self.asked.kind in ("yes_no", "choice"))


def spelt(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value).casefold()
