"""Checks what a custom action returned, and applies it: its responses first, then its events."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from flowc.compiler.model import Span
from flowc.compiler.model.builtins import SESSION_START
from flowc.compiler.model.names import REQUESTED_SLOT, validating_action
from flowc.runtime.engine.core.requests import ActionCall, ActionResult
from flowc.runtime.engine.core.responses import compose
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.stack import reminders
from flowc.runtime.engine.stack.sessions import end_session, restart, start_afresh
from flowc.runtime.engine.stack.sharing import note_written
from flowc.runtime.engine.state.events import ActionRan, Fault, Paused, Resumed
from flowc.runtime.engine.state.faults import InvalidEvent, StepFailure
from flowc.runtime.engine.state.messages import Message
from flowc.runtime.engine.state.snapshot import Reminder, Run
from flowc.runtime.engine.state.variables import storable

# A response with this key is rendered after the events, so that it sees the slots that its action sets.
AFTER_EVENTS = "after_events"

_NAMED_EVENTS = frozenset({"slot", "user_variable", "followup", "action"})
_CONTENT = frozenset(Message.__struct_fields__) - {"name"}
_NOT_ARGUMENTS = _CONTENT | {"response", "template", AFTER_EVENTS}
# These belong to Rasa's stories, rules and forms, or only to its log.
_IGNORED_EVENTS = frozenset(
    {"user", "rewind", "undo", "active_loop", "loop_interrupted", "action_execution_rejected", "export", "agent"}
)


_POSTED_EVENTS = (
    "bot", "slot", "user_variable", "reset_slots", "pause", "resume", "reminder", "cancel_reminder", "restart",
    "session_started", "session_ended", "action",
)  # fmt: skip


class _ReturnedEvent(msgspec.Struct):
    event: str
    name: str | None = None
    value: Any = None
    text: str | None = None
    data: dict[str, Any] | None = None
    intent: str | None = None
    entities: Any = None
    date_time: str | None = None
    kill_on_user_msg: bool = True


def apply_result(turn: Turn, run: Run | None, call: ActionCall, result: ActionResult) -> str | None:
    """Applies all of the result or, if it is malformed, none. Gives the action to follow up with, if any."""
    try:
        events = [
            each
            for event in msgspec.convert(result.events, list[_ReturnedEvent])
            for each in _checked(turn, event, call)
        ]
        responses = msgspec.convert(result.responses, list[dict[str, Any]])
        responses += [{**(each.data or {}), "text": each.text} for each in events if each.event == "bot"]
        contents = [_content(response) for response in responses]
    except ValueError as error:
        message = f"the action `{call.name}` returned something malformed: {error}"
        raise StepFailure("action-failed", message, call.span) from None
    events_first = any(response.get(AFTER_EVENTS) for response in responses)
    for event in events if events_first else ():
        _apply_event(turn, run, call, event)
    messages = [_message(turn, call, *each) for each in zip(responses, contents, strict=True)]
    for each in filter(None, messages):
        turn.send(each)
    for event in () if events_first else events:
        _apply_event(turn, run, call, event)
    if turn.program.forms:
        _apply_form_events(turn, call, events)
    return _followup(turn, call, events)


def apply_posted_events(turn: Turn, events: Sequence[dict[str, Any]]) -> None:
    """Events that a program appends to the conversation. Raises `InvalidEvent` for one that would come to nothing."""
    for event in events:
        if (kind := event.get("event")) not in _POSTED_EVENTS:
            raise InvalidEvent(f"an event is one of: {', '.join(_POSTED_EVENTS)}")
        if kind == "slot" and str(event.get("name")) not in turn.program.slots:
            raise InvalidEvent("a `slot` event names a slot that the project lacks")
        if kind == "reminder" and str(event.get("intent")) not in turn.engine.triggers:
            raise InvalidEvent("a reminder's intent must trigger a flow")
    call = ActionCall("events", "", TurnView(turn), Span("events"))
    try:
        apply_result(turn, None, call, ActionResult([*events]))
    except StepFailure as failure:
        raise InvalidEvent(f"an event is malformed: {failure.__context__ or failure.fault.message}") from None


def _apply_form_events(turn: Turn, call: ActionCall, events: list[_ReturnedEvent]) -> None:
    """Only a step starts a form, and only its validator ends it. That comes last, as `rasa_sdk` adds a next slot."""
    forms = turn.program.forms
    own = next((name for name, form in forms.items() if form.flow and validating_action(name) == call.name), None)
    for event in (each for each in events if each.event in ("active_loop", "followup")):
        if event.name is None and own is not None:
            turn.overwrite(REQUESTED_SLOT, None)
        elif event.name in forms and event.name != own and event.name not in turn.program.actions:
            problem = f"`{call.name}` cannot start the form `{event.name}`; a step `action: {event.name}` can"
            turn.report(Fault("unsupported-event", problem, call.span))


def _followup(turn: Turn, call: ActionCall, events: list[_ReturnedEvent]) -> str | None:
    """The last that is asked for. A restart asks for the project's own start of a session."""
    for event in reversed(events):
        if event.event == "followup":
            return event.name
        if event.event == "restart" and SESSION_START in turn.program.actions and call.name != SESSION_START:
            return SESSION_START
    return None


def _checked(turn: Turn, event: _ReturnedEvent, call: ActionCall) -> list[_ReturnedEvent]:
    """A tool's result becomes a `slot` event for each output that its step maps."""
    value = storable(event.value)
    if event.event in _NAMED_EVENTS and not event.name:
        raise ValueError(f"a `{event.event}` event has no name")
    if event.event == "reminder" and not event.intent:
        raise ValueError("a `reminder` event has no intent")
    if event.event in ("reminder", "cancel_reminder"):
        due = reminders.due_time(event.date_time) if event.event == "reminder" else None
        return [replace(event, value=due, entities=reminders.entity_pairs(event.entities))]
    if event.event not in ("tool_result", "mcp_result") or call.tool is None:
        return [replace(event, value=value)]
    result = {"result": value if event.event == "mcp_result" else _as_from_a_server(value)}
    outputs = ((slot.name, turn.evaluate(expression, result)) for slot, expression in call.tool.outputs)
    return [_ReturnedEvent("slot", name, storable(output)) for name, output in outputs]


def _as_from_a_server(value: Any) -> dict[str, Any]:
    """What an MCP server would send for a tool that returns this."""
    text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
    structured = value if isinstance(value, dict) else {"result": value}
    return {"structuredContent": structured, "content": [{"type": "text", "text": text}], "isError": False}


def _content(response: dict[str, Any]) -> dict[str, Any]:
    given = msgspec.convert(storable({key: response[key] for key in _CONTENT if response.get(key)}), Message)
    return {key: getattr(given, key) for key in _CONTENT if response.get(key)}


def _message(turn: Turn, call: ActionCall, response: dict[str, Any], content: dict[str, Any]) -> Message | None:
    name = response.get("response") or response.get("template")
    if not name:
        return Message(**content) if content else None
    if not isinstance(name, str) or name not in turn.program.responses:
        turn.report(Fault("unknown-response", f"`{call.name}` sent the unknown response `{name}`", call.span))
        return None
    arguments = {key: value for key, value in response.items() if key not in _NOT_ARGUMENTS}
    base = compose(turn, turn.program.responses[name], arguments)
    return replace(base, **content | {"buttons": base.buttons + content.get("buttons", ())})


def _apply_event(turn: Turn, run: Run | None, call: ActionCall, event: _ReturnedEvent) -> None:
    name = event.name or ""
    match event.event:
        case "slot" if name in turn.program.slots:
            turn.overwrite(name, event.value)
            note_written(turn, run, name)
        case "slot":
            turn.report(Fault("unknown-slot", f"`{call.name}` set the unknown slot `{name}`", call.span))
        case "user_variable":
            turn.user[name] = event.value
        case "reset_slots":
            turn.slots.reset_all()
        case "restart":
            restart(turn)
        case "session_started" if run is not None:
            start_afresh(turn, run, carry_over=False)
        case "session_started" if not turn.stack:
            turn.slots.reset_all()  # With a flow left unfinished, its answers must outlive the timeout.
        case "session_ended":
            end_session(turn)
        case "pause" | "resume":
            turn.halted = turn.snapshot.paused = event.event == "pause"
            turn.events.append(Paused() if turn.halted else Resumed())
        case "reminder" if event.intent in turn.engine.triggers:
            reminder = Reminder(event.intent or "", event.value, event.entities, event.name, event.kill_on_user_msg)
            reminders.schedule(turn, reminder)
        case "reminder":
            problem = f"the reminder of `{call.name}` is ignored: `{event.intent}` triggers no flow"
            turn.report(Fault("unsupported-event", problem, call.span))
        case "cancel_reminder":
            reminders.cancel(turn.snapshot, event.name, event.intent, event.entities)
        case "action":
            turn.events.append(ActionRan(name))
        case "bot" | "followup" | "session_started":
            pass
        case kind if kind not in _IGNORED_EVENTS:
            turn.report(Fault("unsupported-event", f"the `{kind}` event of `{call.name}` is ignored", call.span))
