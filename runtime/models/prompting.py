"""What every prompt is given: the conversation, the slots and the time, with no secret among them."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import TemplateError

from flowc.compiler.diagnostics import CompileError, Report
from flowc.compiler.model.builtins import SEARCH_ANSWER
from flowc.compiler.services.components import Component
from flowc.compiler.services.prompts import Prompt, compile_prompt
from flowc.runtime.engine import Message
from flowc.runtime.engine.core.requests import RequestError
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import BotSaid, SlotSet
from flowc.runtime.history import Conversation
from flowc.runtime.secrets.holding import awaits_secret
from flowc.runtime.secrets.prompts import Veil

MAX_QUOTED_CHARACTERS = 1000

_WITHHELD = "(an answer from the documents)"


class Slots(list[dict[str, Any]]):
    """Rasa's prompts loop over these, and some read `slots.NAME`."""

    def __getattr__(self, name: str) -> Any:
        for slot in self:
            if slot["name"] == name:
                return slot["value"]
        raise AttributeError(name)


class Scene:
    """The conversation as a model may see it. Without `documents`, what was quoted from them is left out."""

    def __init__(
        self, turn: TurnView, conversation: Conversation, component: Component, documents: bool = False
    ) -> None:
        self.turn = turn
        self.veil = Veil(turn)
        self.message = self.line(turn.text)
        self._component = component
        self._documents = documents
        limit = turn.program.settings.llm.turns
        records = conversation.recent(limit if component.turns is None else min(component.turns, limit))
        self.earlier = [
            line
            for record in records
            for line in self._exchange(record.text, (e.message for e in record.events if isinstance(e, BotSaid)))
        ]

    def line(self, value: object) -> str:
        return one_line(self.veil.cover(value))

    def transcript(self, said: Iterable[Message] = ()) -> str:
        """Up to the user's message, and then what has been `said` to it."""
        return "\n".join((*self.earlier, *self._exchange(self.turn.text, said)))

    def slot_value(self, name: str) -> str | None:
        value = self.veil.slot(name, self.turn.slots[name])
        return None if value is None else one_line(value)

    def render(self, prompt: Prompt, **variables: Any) -> str:
        turn, component = self.turn, self._component
        shared = {
            "current_conversation": self.transcript(),
            "current_datetime": datetime.fromtimestamp(turn.input.now, component.zone),
            "include_date_time": component.shows_time,
            "language": _language_name(turn.language),
            "slots": Slots(self._slots()) if "slots" in prompt.names else None,
        }
        try:
            return prompt.template.render(shared | variables).encode(errors="replace").decode()
        except (TemplateError, TypeError, ValueError, LookupError, ArithmeticError, RecursionError) as error:
            raise RequestError(f"the prompt template failed: “{error}”") from error

    def _slots(self) -> Iterator[dict[str, Any]]:
        for name, slot in self.turn.program.slots.items():
            if not slot.span.built_in and (value := self.slot_value(name)) is not None:
                yield {"name": name, "value": value, "type": slot.type}

    def _exchange(self, text: str | None, said: Iterable[Message]) -> Iterator[str]:
        if text:
            yield f"USER: {self.line(text)}"
        for message in said:
            if message.name == SEARCH_ANSWER and not self._documents:
                yield f"AI: {_WITHHELD}"
            elif message.text:
                yield f"AI: {self.line(message.text)}"


def has_secret(turn: TurnView) -> bool:
    """Whether a secret has passed through this turn. It may be gone from its slot by now, and so cannot be masked."""
    if not (slots := turn.engine.secrets.slots):
        return False
    is_set = any(isinstance(each, SlotSet) and each.name in slots for each in turn.events)
    return is_set or awaits_secret(turn.engine, turn.before)


def one_line(value: object, limit: int | None = MAX_QUOTED_CHARACTERS) -> str:
    """So that no user and no document can write a line of the prompt."""
    return "" if value is None else " ".join(str(value).split())[:limit]


@cache
def stock_prompt(name: str) -> Prompt:
    path, report = Path(__file__).with_name("prompts") / f"{name}.jinja", Report()
    if (prompt := compile_prompt(path.read_text(encoding="utf-8"), path.name, (), report, trim=True)) is None:
        raise CompileError(report.diagnostics)
    return prompt


def _language_name(code: str) -> str:
    from babel import Locale

    names = Locale("en").languages
    return str(names.get(code.partition("-")[0].lower(), one_line(code, 20)))
