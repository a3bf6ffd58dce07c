"""One pass over a form: capture, comment on what was found, and prompt for what is missing."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from flowc.compiler.model import Field, SlotFilling, Template
from flowc.runtime.engine.core.namespaces import EntityView
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch
from flowc.runtime.engine.state.variables import Unstorable
from flowc.runtime.engine.trees.arrival import Arrival

# Sends a template of some kind, with extra names, and gives its command's outcome.
Say: TypeAlias = Callable[[Template, str, Mapping[str, Any] | None], Work[str | None]]


class SlotFillingPass:
    """`focus` is the slot that was last prompted for."""

    def __init__(self, turn: Turn, form: SlotFilling, focus: str | None, say: Say) -> None:
        self._send = say
        self._turn = turn
        self._form = form
        self._focus = focus
        self._silenced: list[Field] = []
        self._cut_short = False

    def take_message(self, arrival: Arrival) -> Work[bool]:
        """False if the form has asked something, and has no use for the message that came."""
        captures = [(field, values) for field in self._enabled() if (values := self._capture(field))]
        for field, values in captures:
            yield from self._found(field, values)
        if captures or self._focus is None or arrival in ("returning", "revisiting"):
            return True
        if arrival in ("unmatched", "misunderstood"):
            yield from self._not_found()
            return True
        handler = next((each for each in self._form.handlers if self._turn.evaluate(each.condition)), None)
        if handler is not None:
            yield from self._say(handler.response, "handler")
        return handler is not None

    def prompt(self) -> Work[str | None]:
        """The slot that is now in focus, or None if the form is complete."""
        for field in () if self._cut_short else self._enabled():
            if field.prompt is not None and self._turn.slots.get(field.slot) is None:
                if field not in self._silenced:
                    yield from self._say(field.prompt, "prompt")
                return None if self._cut_short else field.slot
        return None

    def _enabled(self) -> Iterator[Field]:
        """Lazy, so that a condition sees the slots that were captured before it."""
        return (each for each in self._form.fields if each.condition is None or self._turn.evaluate(each.condition))

    def _capture(self, field: Field) -> dict[str, Any] | None:
        turn = self._turn
        value = turn.evaluate(field.check_for, {"slot_in_focus": field.slot == self._focus})
        if not value:
            return None
        value, previous = _plain(turn.evaluate(field.value) if field.value else value), turn.slots.get(field.slot)
        try:
            turn.slots[field.slot] = value
        except Unstorable as error:
            span = (field.value or field.check_for).span
            raise StepFailure("template-error", f"`slots.{field.slot}` cannot be stored: {error}", span) from None
        return {"current_value": value, "previous_value": previous}

    def _found(self, field: Field, values: dict[str, Any]) -> Work[None]:
        outcome = field.found and (yield from self._say(field.found, "found", values))
        if outcome in ("prompt_again", "listen_again"):
            self._turn.slots.reset(field.slot)
        if outcome == "listen_again":
            self._silenced.append(field)

    def _not_found(self) -> Work[None]:
        field = next((each for each in self._enabled() if each.slot == self._focus), None)
        if field and field.not_found and (yield from self._say(field.not_found, "not_found")) != "prompt_again":
            self._silenced.append(field)

    def _say(self, template: Template, kind: str, extra: dict[str, Any] | None = None) -> Work[str | None]:
        outcome = yield from self._send(template, kind, extra)
        self._cut_short |= outcome == "response"
        return outcome


def _plain(value: Any) -> Any:
    """An entity is stored as its first value, and an intent as true."""
    match value:
        case EntityView():
            return value.matches[0].value if value else None
        case EntityMatch():
            return value.value
        case IntentMatch():
            return True
    return value
