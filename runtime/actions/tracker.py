"""A conversation and a program as Rasa's actions expect them: a tracker and a domain."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from flowc.compiler.model import Collect, Program, Slot, SlotMapping, Variation
from flowc.compiler.model.names import REQUESTED_SLOT, VALIDATE_MAPPINGS
from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import IntentPayload, parse_payload
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.requests import ActionCall
from flowc.runtime.engine.core.turn import new_turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.stack.migration import migrate
from flowc.runtime.engine.state import events as e
from flowc.runtime.engine.state.messages import Input
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch, ParsedMessage
from flowc.runtime.engine.state.snapshot import Snapshot
from flowc.runtime.history import Conversation, TurnRecord
from flowc.runtime.secrets.holding import masked_slots

_LISTEN = {"event": "action", "name": "action_listen"}
_MATCHING = e.Stage("matching")
_FLOW_EVENTS = (e.FlowCompleted, e.FlowCancelled, e.FlowInterrupted, e.FlowResumed)
# The rest of a frame is its pattern's context, which may hold a corrected secret.
_PLACE_KEYS = ("frame_id", "flow_id", "step_id", "type", "frame_type", "collect", "utter")
_MAX_READINGS = 10_000
_READINGS: WeakKeyDictionary[Engine, dict[tuple[str | None, float], dict[str, Any]]] = WeakKeyDictionary()


def tracker_of(call: ActionCall, conversation: Conversation) -> dict[str, Any]:
    """Its events are those of this turn and of `action_history` earlier ones, however long the conversation is.

    It shares values with the turn and with other calls, so it is to be encoded or copied.
    """
    turn, request = call.turn, call.turn.input
    snapshot, events, trace = turn.snapshot, [], turn.events

    def parse_data(read: dict[str, Any], given_id: str | None, index: int, metadata: Any) -> dict[str, Any]:
        message_id = given_id or conversation.idempotency_key(f"message-{index}")
        return read | {"message_id": message_id, "metadata": metadata or {}}

    for record in conversation.recent(turn.program.settings.action_history):
        earlier = parse_data(_read_again(turn.engine, record), record.message_id, record.index, record.metadata)
        events += _turn_events(record.events, _user_event(earlier, request.channel), record.time)
    given_id = getattr(request, "message_id", None)
    message = parse_data(_read(turn.program, turn.reading), given_id, snapshot.turns + 1, request.metadata)
    message |= {"text": turn.text, "user_variables": dict(turn.user)}
    message["idempotency_key"] = conversation.idempotency_key(call.id)
    events += _turn_events(trace, _user_event(message, request.channel), request.now)
    if call.name == VALIDATE_MAPPINGS:
        offered = takewhile(lambda event: isinstance(event, e.ValueHeld), reversed(trace))
        events += reversed(
            [msgspec.to_builtins(each) | {"event": "slot", "timestamp": request.now} for each in offered]
        )
    return _tracker(turn, snapshot, message, events)


def stored_tracker(engine: Engine, sender: str, snapshot: Snapshot, records: Iterable[TurnRecord]) -> dict[str, Any]:
    """Between turns, for another program. Secrets are masked."""
    events: list[dict[str, Any]] = []
    message = parse(engine, None, snapshot.last_seen)
    for record in records:
        read = _read_again(engine, record) | {"message_id": record.message_id, "metadata": record.metadata or {}}
        message = read if _MATCHING in record.events else message
        events += _turn_events(record.events, _user_event(read, snapshot.channel), record.time)
    turn = new_turn(engine, snapshot, Input(sender, snapshot.last_seen, channel=snapshot.channel))
    migrate(turn)
    tracker = _tracker(TurnView(turn), turn.snapshot, message, events)
    stack = [{key: each[key] for key in _PLACE_KEYS if key in each} for each in tracker["stack"]]
    return tracker | {"slots": masked_slots(engine.secrets.slots, tracker["slots"]), "stack": stack}


def parse(engine: Engine, text: str | None, now: float) -> dict[str, Any]:
    """The intents and entities of a text."""
    return _read(engine.program, _reading(engine, TurnRecord(0, 0, now, text)))


def _tracker(
    turn: TurnView, snapshot: Snapshot, message: dict[str, Any], events: list[dict[str, Any]]
) -> dict[str, Any]:
    request = turn.input
    form = _form_question(turn.program, snapshot) if turn.program.forms else None
    return {
        "sender_id": request.sender,
        "slots": ({REQUESTED_SLOT: form.slot} if form else {}) | turn.all_slots(),
        "latest_message": message,
        "latest_event_time": request.now,
        "latest_input_channel": request.channel,
        "latest_action_name": next((each["name"] for each in reversed(events) if each["event"] == "action"), None),
        "events": events,
        "stack": list(_stack(turn.program, snapshot)),
        "paused": snapshot.paused,
        "followup_action": None,
        "active_loop": {"name": form.form} if form else {},
    }


def _form_question(program: Program, snapshot: Snapshot) -> Collect | None:
    frames = (run.frames[-1] for run in reversed(snapshot.stack) if run.frames)
    frame = next((each for each in frames if not program.flows[each.flow].pattern), None)
    state = frame and program.flows[frame.flow].states.get(frame.state)
    return state.step if state and isinstance(state.step, Collect) and state.step.form else None


def _user_event(message: dict[str, Any], channel: str | None) -> dict[str, Any]:
    repeated = {key: message[key] for key in ("text", "message_id", "metadata")}
    return repeated | {"parse_data": message, "input_channel": channel}


def _read_again(engine: Engine, record: TurnRecord) -> dict[str, Any]:
    """The history keeps no intents, but recognising them is repeatable. Every call would ask for the same ones."""
    known, key = _READINGS.setdefault(engine, {}), (record.text, record.time)
    if (found := known.get(key)) is None:
        if len(known) >= _MAX_READINGS:
            known.clear()
        found = known[key] = _read(engine.program, _reading(engine, record))
    return found


def _reading(engine: Engine, record: TurnRecord) -> ParsedMessage:
    text = record.text or ""
    if record.intent is not None:
        return ParsedMessage.dictated(text, [IntentMatch(record.intent, 1.0)], ())
    with suppress(GrammarError):
        if text.lstrip().startswith("/"):
            payload = parse_payload(text)
            if not isinstance(payload, IntentPayload):
                return ParsedMessage.dictated(text, (), ())
            entities = [EntityMatch(name, value, str(value)) for name, value in payload.entities]
            return ParsedMessage.dictated(text, [IntentMatch(payload.name, payload.confidence)], entities)
    too_long = 0 <= engine.program.settings.max_characters < len(text)
    return ParsedMessage(record.text, record.time, None if too_long else engine.recogniser, [])


def _read(program: Program, reading: ParsedMessage) -> dict[str, Any]:
    ranking = [{"name": each.name, "confidence": each.confidence} for each in reading.ranking()]
    entities = [
        {"entity": name, "value": each.value, "start": each.start_char, "end": each.end_char}
        | {key: value for key, value in (("role", each.role), ("group", each.group)) if value}
        for name in program.entities
        for each in reading.entities(name)
    ]
    return {
        "text": reading.text,
        "intent": ranking[0] if reading.intent() else {"name": None, "confidence": 0.0},
        "intent_ranking": ranking,
        "entities": msgspec.to_builtins(entities),
    }


def _turn_events(trace: Iterable[e.Event], user: dict[str, Any], time: float) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = []
    for event in trace:
        match event:
            case e.Stage() | e.Moved():  # Most are, so they come first.
                found += [dict(_LISTEN), {"event": "user", **user}] if event == _MATCHING else []
            case e.BotSaid():
                data = msgspec.to_builtins(event.message)
                metadata = {"utter_action": data.pop("name")} if "name" in data else {}
                found.append({"event": "bot", "text": data.pop("text", None), "data": data, "metadata": metadata})
            case e.ActionRan():
                found.append({"event": "action", "name": event.name})
            case e.FlowStarted():
                found.append({"event": "flow_started", "flow_id": event.flow})
            case e.ValueHeld():
                pass  # It has not passed the checks of its question.
            case e.SlotSet() | e.SessionStarted() | e.SessionEnded() | e.Paused() | e.Resumed():
                found.append(msgspec.to_builtins(event))
            case _ if isinstance(event, _FLOW_EVENTS):
                found.append({"event": event.__struct_config__.tag, "flow_id": event.flow, "step_id": event.state})
    for each in found:
        each["timestamp"] = time
    return found


def _stack(program: Program, snapshot: Snapshot) -> Iterator[dict[str, Any]]:
    """Oldest first. As in Rasa, an open question is a frame of `pattern_collect_information`."""
    for depth, run in enumerate(snapshot.stack):
        for index, frame in enumerate(run.frames):
            flow = program.flows[frame.flow]
            state = flow.states.get(frame.state)
            entry = {
                "frame_id": f"{depth}.{index}",
                "flow_id": flow.id,
                "step_id": (state and state.name) or frame.state,
            }
            if flow.pattern:
                yield (frame.context or {}) | entry | {"type": flow.id}
            else:
                yield entry | {"type": "flow", "frame_type": "call" if index else "regular"}
            step = state.step if state and isinstance(state.step, Collect) else None
            if step and frame is run.frames[-1]:
                pattern = "pattern_collect_information"
                place = {"frame_id": f"{depth}.{index + 1}", "flow_id": pattern, "step_id": "START", "type": pattern}
                yield place | {"collect": step.slot, "utter": step.utter.name}


def domain_of(program: Program) -> dict[str, Any]:
    settings = program.settings
    return {
        "version": "3.1",
        "intents": list(program.intents),
        "entities": list(program.entities),
        "slots": {name: _slot(slot) for name, slot in program.slots.items()},
        "responses": {name: list(map(_variation, each.variations)) for name, each in program.responses.items()},
        "actions": list(program.actions),
        "forms": {
            name: {"required_slots": list(each.required_slots)}
            | _present(ignored_intents=list(each.ignored_intents) or None)
            for name, each in program.forms.items()
        },
        "session_config": {
            "session_expiration_time": settings.session_timeout / 60,
            "carry_over_slots_to_new_session": settings.carry_over_slots is not False,
        },
    }


def _slot(slot: Slot) -> dict[str, Any]:
    mappings = list(map(_mapping, slot.mappings)) or [{"type": "from_llm"}]
    limits = _present(values=list(slot.values) or None, min_value=slot.min_value, max_value=slot.max_value)
    return {"type": slot.type, "initial_value": slot.initial_value, "mappings": mappings} | limits


def _mapping(mapping: SlotMapping) -> dict[str, Any]:
    conditions = [{"active_loop": name} for name in mapping.forms]
    conditions = conditions or [{"active_flow": each.name} for each in mapping.active_flows]
    return _present(
        type=mapping.type,
        entity=mapping.entity,
        role=mapping.role,
        group=mapping.group,
        intent=list(mapping.intents) or None,
        value=mapping.value,
        conditions=conditions or None,
    )


def _variation(variation: Variation) -> dict[str, Any]:
    buttons = [{"title": each.title, "payload": each.payload} for each in variation.buttons]
    return variation.content | _present(
        text=variation.text, buttons=buttons or None, channel=variation.channel, metadata=variation.metadata or None
    )


def _present(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
