"""Adds what the project's slot mappings take from a message to the commands that were read from it."""

from flowc.compiler.model import Slot
from flowc.grammar.commands import CannotHandle, Chitchat, Command, SetSlot, StartFlow
from flowc.runtime.engine.commands.mappings import active_flows, is_collected, mapped_values
from flowc.runtime.engine.core.requests import ButtonPress, Interpretation
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.understanding.text.polarity import may_confirm
from flowc.runtime.understanding.text.spans import TokenSpan

_YES = (True, "yes", "true", "True")


def is_open_to_text(slot: Slot) -> bool:
    return not slot.mappings or any(mapping.type == "from_llm" for mapping in slot.mappings)


def with_mapped_values(turn: TurnView, message: TokenSpan, commands: Interpretation) -> list[Command | ButtonPress]:
    if not turn.engine.mapped_slots:
        return list(commands)
    own = {each.name: each for each in commands if isinstance(each, SetSlot)}
    starts = [each for each in commands if isinstance(each, StartFlow)]
    mapped = {each.name: each for each in mapped_values(turn, starts) if _stands(turn, message, each, own)}
    active = active_flows(turn, starts)
    # A value that no flow under way asks for is only overheard, so the message still needs its reply.
    if any(is_collected(turn, name, active) for name in mapped):
        commands = [each for each in commands if not isinstance(each, CannotHandle | Chitchat)]
    merged = [mapped.pop(each.name, each) if isinstance(each, SetSlot) else each for each in commands]
    return [*merged, *mapped.values()]


def _stands(turn: TurnView, message: TokenSpan, mapped: SetSlot, own: dict[str, SetSlot]) -> bool:
    """As in Rasa a mapping comes first, but it knows nothing of doubt, negation or what else the words are for."""
    slot, given = turn.program.slots[mapped.name], own.get(mapped.name)
    is_whole_text = mapped.value == turn.text
    if mapped.value in _YES and not may_confirm(message):
        return False
    if given is not None:
        can_fill = given.source == "nlu" or is_open_to_text(slot)
        is_better = is_whole_text or slot.is_number or isinstance(given.value, bool) or message.has("negation")
        return not (can_fill and is_better)
    # The 30 of "30 Pine Road" has served the address, and so has the day of a date.
    entities = [match for each in slot.mappings if each.entity for match in turn.reading.entities(each.entity)]
    is_used = any(match.literal in str(each.value) for match in entities for each in own.values())
    is_moment = any(each.entity == "time" for each in slot.mappings)
    if not is_collected(turn, slot.name):
        return not (is_used or (own and is_moment))
    question = turn.question
    if is_whole_text:
        # The text was read as something other than an answer, which a forced question does not allow.
        return bool(question and question.slot == slot.name and question.step and question.step.force_slot_filling)
    if message.is_question:
        return False
    if any(each.type == "from_intent" and each.value == mapped.value for each in slot.mappings):
        return not own and (question is None or question.slot == slot.name or not message.has("yes", "no", "assent"))
    return not own or (turn.slots[slot.name] is None and not is_used and not is_moment)
