"""Commands that follow from a payload, or from a message's intent and entities."""

from typing import Any

from flowc.compiler.model import Slot, SlotMapping
from flowc.grammar.commands import Command, SetSlot, StartFlow
from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import SlotsPayload, parse_payload
from flowc.runtime.engine.builtin_actions import end_session
from flowc.runtime.engine.reading import EntityMatch, IntentMatch
from flowc.runtime.engine.screening import active_flows
from flowc.runtime.engine.turn import Turn

_PATTERN_INTENTS = {
    "restart": "pattern_restart",
    "session_start": "pattern_session_start",
    "silence_timeout": "pattern_user_silence",
}
_NOTHING = object()


def payload_commands(turn: Turn, text: str) -> list[Command] | None:
    """None if the text is no payload that the project knows. A button just offered is trusted."""
    try:
        payload = parse_payload(text)
    except GrammarError:
        return None
    offered = any(button.get("payload") == text for each in turn.snapshot.said for button in each.buttons)
    if isinstance(payload, SlotsPayload):
        turn.reading.dictate((), ())
        return [SetSlot(name, value, "trusted" if offered else "payload") for name, value in payload.values]
    name = payload.name
    if name not in turn.program.intents and name not in turn.engine.triggers:
        return None
    entities = [EntityMatch(key, value, str(value)) for key, value in payload.entities if key in turn.program.entities]
    intent = IntentMatch(name, payload.confidence)
    turn.reading.dictate([intent], entities)
    starts = triggered_flows(turn, intent, ignore_guard=offered)
    if name == "session_end":
        end_session(turn)
    elif name in _PATTERN_INTENTS and not starts:
        starts = [StartFlow(_PATTERN_INTENTS[name], ignore_guard=True)]
    return [*starts, *mapped_values(turn, starts, whole_text=False)]


def triggered_flows(turn: Turn, intent: IntentMatch | None, ignore_guard: bool = False) -> list[StartFlow]:
    """The first flow, if any, that the intent triggers and whose guard holds."""
    for flow, trigger in turn.engine.triggers.get(intent.name, ()) if intent else ():
        if intent and intent.confidence >= trigger.threshold and (ignore_guard or turn.holds(flow.guard)):
            return [StartFlow(flow.id, ignore_guard or flow.pattern)]
    return []


def mapped_values(turn: Turn, starts: list[StartFlow], whole_text: bool = True) -> list[SetSlot]:
    """What the `from_entity`, `from_intent` and `from_text` mappings take from the message."""
    found = []
    active = active_flows(turn, starts) if turn.engine.mapped_slots else set()
    for slot in turn.engine.mapped_slots:
        for mapping in slot.mappings:
            value = _offered_value(turn, slot, mapping, whole_text) if _in_scope(mapping, active) else _NOTHING
            if value is not _NOTHING and _intent_agrees(turn, mapping):
                found.append(SetSlot(slot.name, value, "nlu"))
                break
    return found


def _in_scope(mapping: SlotMapping, active: set[str]) -> bool:
    return not mapping.active_flows or any(flow.name in active for flow in mapping.active_flows)


def _intent_agrees(turn: Turn, mapping: SlotMapping) -> bool:
    if not mapping.intents and not mapping.not_intents:
        return True
    name = intent.name if (intent := turn.reading.intent()) else None
    return name not in mapping.not_intents and (not mapping.intents or name in mapping.intents)


def _offered_value(turn: Turn, slot: Slot, mapping: SlotMapping, whole_text: bool) -> Any:
    if mapping.type == "from_intent":
        return mapping.value
    if mapping.type == "from_entity":
        matches = turn.reading.entities(mapping.entity or "")
        values = [each.value for each in matches if (each.role, each.group) == (mapping.role, mapping.group)]
        return _NOTHING if not values else values if slot.type == "list" else values[-1]
    if mapping.type == "from_text" and whole_text:
        question = turn.question()
        # A slot that is asked for takes the text only at its question, unless an intent singles the message out.
        collected = any(turn.engine.flows_leading_to(slot.name, links=False))
        if (question and question.slot == slot.name) or mapping.intents or not collected:
            return turn.text
    return _NOTHING
