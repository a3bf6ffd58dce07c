"""A conversation and a program as Rasa's actions expect them: a tracker and a domain."""

from collections.abc import Callable, Iterable, Iterator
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

_MATCHING = e.Stage("matching")
# The rest of a frame is its pattern's context, which may hold a corrected secret.
_PLACE_KEYS = ("frame_id", "flow_id", "step_id", "type", "frame_type", "collect", "utter")
_MAX_READINGS = 10_000
_READINGS: WeakKeyDictionary[Engine, dict[tuple[object, ...], dict[str, Any]]] = WeakKeyDictionary()


def tracker_of(call: ActionCall, conversation: Conversation) -> dict[str, Any]:
    """Its events are those of this turn and of `action_history` earlier ones, however long the conversation is.

    It shares values with the turn and with other calls, so it is to be encoded or copied.
    """
    turn, request = call.turn, call.turn.input
    snapshot, events, trace = turn.snapshot, [], turn.events

    def parse_data(read: dict[str, Any], given_id: str | None, index: int, metadata: Any) -> dict[str, Any]:
        message_id = given_id or conversation.idempotency_key(f"message-{index}")
        return read | {"message_id": message_id, "metadata": metadata or {}}

    for record, read in _read_again(turn.engine, conversation.recent(turn.program.settings.action_history)):
        earlier = parse_data(read, record.message_id, record.index, record.metadata)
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
    for record, known in _read_again(engine, records):
        read = known | {"message_id": record.message_id, "metadata": record.metadata or {}}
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
    return {
        "event": "user",
        "text": message["text"],
        "message_id": message["message_id"],
        "metadata": message["metadata"],
        "parse_data": message,
        "input_channel": channel,
    }


def _read_again(engine: Engine, records: Iterable[TurnRecord]) -> Iterator[tuple[TurnRecord, dict[str, Any]]]:
    """The history keeps no intents, but recognising them is repeatable. Every call would ask for the same ones."""
    known, program = _READINGS.setdefault(engine, {}), engine.program
    for record in records:
        key = record.text, record.intent, record.time if program.entities else 0  # Only an entity can be a date.
        if (found := known.get(key)) is None:
            if len(known) >= _MAX_READINGS:
                known.clear()
            found = known[key] = _read(program, _reading(engine, record))
        yield record, found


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
        if translate := _TRANSLATIONS.get(type(event)):
            found.append(translate(event))
        elif event == _MATCHING:
            found += {"event": "action", "name": "action_listen"}, user
    for each in found:
        each["timestamp"] = time
    return found


def _bot_event(event: e.BotSaid) -> dict[str, Any]:
    data = msgspec.to_builtins(event.message)
    metadata = {"utter_action": data.pop("name")} if "name" in data else {}
    return {"event": "bot", "text": data.pop("text", None), "data": data, "metadata": metadata}


def _flow_event(event: Any) -> dict[str, Any]:
    return {"event": event.__struct_config__.tag, "flow_id": event.flow, "step_id": event.state}


# By exact type, which leaves out a `ValueHeld`: it has not passed the checks of its question.
_TRANSLATIONS: dict[type, Callable[[Any], dict[str, Any]]] = {
    e.BotSaid: _bot_event,
    e.ActionRan: lambda event: {"event": "action", "name": event.name},
    e.FlowStarted: lambda event: {"event": "flow_started", "flow_id": event.flow},
    **dict.fromkeys((e.FlowCompleted, e.FlowCancelled, e.FlowInterrupted, e.FlowResumed), _flow_event),
    **dict.fromkeys((e.SlotSet, e.SessionStarted, e.SessionEnded, e.Paused, e.Resumed), msgspec.to_builtins),
}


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
