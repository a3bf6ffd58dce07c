"""A stored turn as the page shows it: what was said, and each event in words."""

from collections.abc import Iterator
from typing import assert_never

import msgspec
from msgspec import Struct

from flowc.runtime.engine import Message
from flowc.runtime.engine.state import events as e
from flowc.runtime.history import TurnRecord
from flowc.runtime.inspector.notes import Way, notes_of, ways_taken


class TraceLine(Struct):
    kind: str
    text: str


class TurnView(Struct):
    """`said` is what the user typed or pressed, and `commands` are those that were applied."""

    index: int
    said: str
    commands: list[str]
    messages: list[Message]
    trace: list[TraceLine]


def turn_view(record: TurnRecord) -> TurnView:
    messages = [event.message for event in record.events if isinstance(event, e.BotSaid)]
    trace = [TraceLine("command", command) for command in record.commands]
    notes, ways = notes_of(record), ways_taken(record)
    trace += [_line(event, ways) for event in record.events]
    said = notes.title or notes.text or record.text or "\n".join(notes.commands or record.commands)
    said = said if record.intent is None else f"(a reminder or trigger: {record.intent})"
    return TurnView(record.index, said, record.commands, messages, trace)


def _line(event: e.Event, ways: Iterator[Way | None]) -> TraceLine:
    match event:
        case e.Stage():
            return TraceLine("stage", event.name)
        case e.BotSaid():
            return TraceLine("said", event.message.name or event.message.text or "")
        case e.ActionRan():
            return TraceLine("ran", event.name + (", again" if event.repeated else ""))
        case e.ValueHeld():
            return TraceLine("held", f"slots.{event.name} = {msgspec.json.encode(event.value).decode()}")
        case e.Refused():
            return TraceLine("refused", f"{event.what}: {event.reason}")
        case e.SlotSet() | e.UserVariableSet():
            scope = "slots" if isinstance(event, e.SlotSet) else "user"
            return TraceLine("set", f"{scope}.{event.name} = {msgspec.json.encode(event.value).decode()}")
        case e.FlowStarted():
            return TraceLine("started", event.flow)
        case e.FlowCompleted():
            return TraceLine("completed", event.flow)
        case e.FlowCancelled():
            return TraceLine("cancelled", event.flow)
        case e.FlowInterrupted():
            return TraceLine("interrupted", event.flow)
        case e.FlowResumed():
            return TraceLine("resumed", event.flow)
        case e.Moved():
            return TraceLine("moved", _move(event, next(ways)))
        case e.Linked():
            return TraceLine("linked", event.state)
        case e.Rejected():
            return TraceLine("rejected", f"{event.state}, by rule {event.rejection + 1}")
        case e.Clarified():
            return TraceLine("clarified", ", ".join(event.flows))
        case e.SessionStarted():
            return TraceLine("session", "started")
        case e.SessionEnded():
            return TraceLine("session", "ended")
        case e.Paused():
            return TraceLine("session", "paused for an agent")
        case e.Resumed():
            return TraceLine("session", "handed back")
        case e.Fault():
            return TraceLine("fault", str(event))
        case _:
            assert_never(event)


def _move(event: e.Moved, way: Way | None) -> str:
    if way is None:
        return f"on from {event.state}"
    return f"{event.state} → {way.target}" + (f" ({way.label})" if way.label else "")
