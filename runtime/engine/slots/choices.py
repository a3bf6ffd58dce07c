"""`choices_from`: a question whose answers come from a list, are shown as buttons, and are the only ones taken."""

from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from flowc.compiler.model import Collect, Expression, Slot
from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.grammar.payloads import SlotsPayload, print_slots
from flowc.runtime.engine.core.responses import refuse
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.events import BotSaid
from flowc.runtime.engine.state.faults import StepFailure


class Choice(NamedTuple):
    """`key` is what its button sends."""

    title: str
    key: str
    value: Any


def offer_choices(turn: Turn, slot: str, source: Expression) -> None:
    """Adds the buttons to the question that has just been asked."""
    if not turn.messages:
        return
    if not (choices := _choices(turn, slot, source)):
        message = f"`{source.source}` is empty, so nothing can answer the question for `{slot}`"
        raise StepFailure("collect-without-question", message, source.span)
    asked = turn.messages[-1]
    buttons = [{"title": each.title, "payload": print_slots(SlotsPayload(((slot, each.key),)))} for each in choices]
    turn.messages[-1] = replace(asked, buttons=(*buttons, *(each for each in asked.buttons if each not in buttons)))
    index = max(index for index, each in enumerate(turn.events) if isinstance(each, BotSaid))
    turn.events[index] = BotSaid(turn.messages[-1])


def keep_to_choices(turn: Turn, step: Collect) -> None:
    """Gives the slot the item that its value names, or else refuses the value."""
    given = turn.slots[step.slot]
    if step.choices_from is None or given is None:
        return
    choices, spelt = _choices(turn, step.slot, step.choices_from), _text(given).casefold()
    exact = [each for each in choices if given in (each.value, each.key)]
    named = [each for each in choices if spelt in (each.key.casefold(), each.title.casefold())]
    if not exact and len(named) != 1:
        titles = ", ".join(each.title for each in choices)
        refuse(turn, step.slot, "utter_categorical_slot_rejection", {"value": given, "choices": titles})
    elif (value := (exact or named)[0].value) != given:
        turn.slots[step.slot] = value


def _choices(turn: Turn, slot: str, source: Expression) -> list[Choice]:
    """An item that is a mapping may have a `title` to show and a `value` to store."""
    choices = []
    for place, item in enumerate(turn.list_of(source), 1):
        parts = item if isinstance(item, dict) else {}
        value = _as_held(turn.program.slots[slot], parts.get("value", item))
        title = _text(next((parts[key] for key in ("title", "label", "name") if key in parts), value))
        choices.append(Choice(title, f"{place}. {title}" if isinstance(value, dict | list) else _text(value), value))
    return choices


def _as_held(slot: Slot, value: Any) -> Any:
    """An answer is compared once it has the slot's form, so `9:00` and `09:00:00` must both become `09:00`."""
    if slot.type in ("date", "time") and isinstance(value, str):
        with suppress(Misfit):
            return coerce(slot, f"0{value}" if value[1:2] == ":" else value)
    return value


def _text(value: Any) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)
