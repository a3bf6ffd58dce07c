"""Events in words, for failures and transcripts."""

import json
from collections.abc import Iterable
from typing import Any

from flowc.runtime.engine import Message
from flowc.runtime.engine.state import events as e

MAX_SHOWN_CHARACTERS = 500


def shown(value: Any) -> str:
    """As JSON, so that `2` and `"2"` look different."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= MAX_SHOWN_CHARACTERS else text[:MAX_SHOWN_CHARACTERS] + "..."


def listed(events: Iterable[e.Event]) -> str:
    return "\n".join(filter(None, map(describe_event, events))) or "nothing of that kind"


def describe_buttons(buttons: Iterable[dict[str, Any]]) -> str:
    return " ".join(
        "[" + " -> ".join(str(each[key]) for key in ("title", "payload") if key in each) + "]" for each in buttons
    )


def describe_message(message: Message) -> str:
    extras = {"image": message.image, "custom": message.custom, "attachment": message.attachment}
    parts = [
        message.name,
        None if message.text is None else shown(message.text),
        describe_buttons(message.buttons),
        *(f"{key} {shown(value)}" for key, value in extras.items() if value),
    ]
    return " ".join(filter(None, parts))


def describe_event(event: e.Event) -> str | None:
    """None for the events that no assertion is about."""
    match event:
        case e.BotSaid():
            return f"message {describe_message(event.message)}"
        case e.ActionRan():
            return f"action {event.name} ran" + (" again" if event.repeated else "")
        case e.ValueHeld():
            return f"slot {event.name} set to {shown(event.value)}, to be checked at its question"
        case e.SlotSet():
            return f"slot {event.name} set to {shown(event.value)}"
        case e.UserVariableSet():
            return f"user variable {event.name} set to {shown(event.value)}"
        case e.FlowStarted():
            return f"flow {event.flow} started"
        case e.FlowCompleted():
            return f"flow {event.flow} completed at {event.state}"
        case e.FlowCancelled():
            return f"flow {event.flow} cancelled at {event.state}"
        case e.Clarified():
            return f"clarification between {', '.join(event.flows)}"
        case e.Refused():
            return f"{event.what} refused: {event.reason}"
        case e.Fault():
            return f"fault {event}"
        case _:
            return None
