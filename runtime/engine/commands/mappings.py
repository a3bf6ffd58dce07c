"""Commands that follow from a message's intent and entities."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Any

from flowc.compiler.model import Slot, SlotMapping
from flowc.grammar.commands import SetSlot, StartFlow
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch

_EVERYDAY_ENTITIES = ("number", "date", "time")
_NOTHING = object()


def triggered_flows(turn: TurnView, intent: IntentMatch | None, ignore_guard: bool = False) -> list[StartFlow]:
    """The first flow, if any, that the intent triggers and whose guard holds."""
    for flow, trigger in turn.engine.triggers.get(intent.name, ()) if intent else ():
        if intent and intent.confidence >= trigger.threshold and (ignore_guard or turn.holds(flow.guard)):
            return [StartFlow(flow.id, ignore_guard or flow.pattern)]
    return []


def mapped_values(turn: TurnView, starts: Sequence[StartFlow], from_payload: bool = False) -> list[SetSlot]:
    """What the `from_entity`, `from_intent` and `from_text` mappings take from the message."""
    found = []
    active = active_flows(turn, starts) if turn.engine.mapped_slots else set()
    for slot in turn.engine.mapped_slots:
        for mapping in slot.mappings:
            if mapping.requested_slots and not (turn.question and turn.question.slot in mapping.requested_slots):
                continue
            if _is_for_another_question(turn, slot, mapping):
                continue
            if not in_scope(mapping, active) or not (from_payload or _is_heard(turn, slot, mapping, active)):
                continue
            value = _offered_value(turn, slot, mapping, from_payload)
            if value is not _NOTHING and _intent_agrees(turn, mapping):
                found.append(SetSlot(slot.name, value, "nlu"))
                break
    return found


def is_collected(turn: TurnView, slot: str, by: Collection[str] | None = None) -> bool:
    """Whether one of these flows, or any flow, asks for the slot."""
    return any(by is None or flow in by for flow in turn.engine.call_graph.flows_leading_to(slot, links=False))


def _is_heard(turn: TurnView, slot: Slot, mapping: SlotMapping, active: set[str]) -> bool:
    """Most messages hold a number or a yes. They must not answer the questions of flows that are not under way."""
    if mapping.type == "from_entity" and mapping.entity not in _EVERYDAY_ENTITIES:
        return True
    return is_collected(turn, slot.name, active) or not is_collected(turn, slot.name)


def _is_for_another_question(turn: TurnView, slot: Slot, mapping: SlotMapping) -> bool:
    """In a form, an entity that two of its slots are mapped from fills only the one that is asked for."""
    question = turn.question if mapping.type == "from_entity" and turn.program.forms else None
    if question is None or question.step is None or question.step.form is None or question.slot == slot.name:
        return False
    required = turn.program.forms[question.step.form].required_slots
    others = (each for name in required if name != slot.name for each in turn.program.slots[name].mappings)
    source = (mapping.entity, mapping.role, mapping.group)
    return slot.name in required and any((each.entity, each.role, each.group) == source for each in others)


def in_scope(mapping: SlotMapping, active: set[str]) -> bool:
    return not mapping.active_flows or any(flow.name in active for flow in mapping.active_flows)


def _intent_agrees(turn: TurnView, mapping: SlotMapping) -> bool:
    if not mapping.intents and not mapping.not_intents:
        return True
    name = intent.name if (intent := turn.reading.intent()) else None
    return name not in mapping.not_intents and (not mapping.intents or name in mapping.intents)


def _offered_value(turn: TurnView, slot: Slot, mapping: SlotMapping, from_payload: bool) -> Any:
    if mapping.type == "from_intent":
        return mapping.value
    if mapping.type == "from_entity":
        if mapping.entity == "time" and not from_payload and slot.type != "time" and (moment := _moment(turn)):
            return moment
        matches = _sure(turn, mapping.entity or "")
        values = [_kept(slot, each) for each in matches if (each.role, each.group) == (mapping.role, mapping.group)]
        return _NOTHING if not values else values if slot.type == "list" else values[-1]
    if mapping.type == "from_text" and not from_payload:
        question = turn.question
        # A slot that is asked for takes the text only at its question, unless an intent singles the message out.
        if (question and question.slot == slot.name) or mapping.intents or not is_collected(turn, slot.name):
            return turn.text
    return _NOTHING


def _sure(turn: TurnView, entity: str) -> list[EntityMatch]:
    return [each for each in turn.reading.entities(entity) if not each.in_doubt]


def _kept(slot: Slot, match: EntityMatch) -> Any:
    """In a text slot, the zeros that a number begins with are a part of it."""
    is_padded = match.name == "number" and match.literal.isdecimal() and match.literal != str(match.value)
    return match.literal if is_padded and slot.type == "text" else match.value


def _moment(turn: TurnView) -> str | None:
    """A Rasa project's `time` is Duckling's, which holds the day too."""
    entity = turn.program.entities.get("time")
    days = [*_sure(turn, "date"), *_sure(turn, "latent_date")]
    times = _sure(turn, "time")
    if (entity and entity.values) or not (days or times):
        return None
    day = days[-1].value if days else datetime.fromtimestamp(turn.input.now, UTC).date().isoformat()
    return f"{day}T{times[-1].value if times else '00:00:00'}.000+00:00"


def active_flows(turn: TurnView, starts: Sequence[StartFlow]) -> set[str]:
    """The flows on the stack, and those that this message starts."""
    return turn.active_flows | {each.flow for each in starts}
