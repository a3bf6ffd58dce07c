"""The flows that a user can ask for, and all that the project says about each."""

from collections.abc import Iterator

from msgspec import Struct

from flowc.compiler.model import Action, Call, Collect, Flow, Link, Program
from flowc.compiler.model.source import Predicate
from flowc.grammar.tree import Constant

# How far a flow's hidden continuations are followed.
MAX_CONTINUATIONS = 10


class Entry(Struct, frozen=True):
    """`topics` are the flow's slots, choices and hidden continuations, and `wording` is what it says.

    A flow that `is_part` of another is less often what the user asks for by itself.
    """

    flow: str
    titles: list[str]
    description: str
    examples: list[str]
    topics: list[str]
    wording: list[str]
    is_part: bool


def catalogue(program: Program) -> list[Entry]:
    parts = {target for flow in program.flows.values() if not flow.pattern for target in _leads_to(flow)}
    return [_entry(program, flow, flow.id in parts) for flow in program.flows.values() if _can_be_asked_for(flow)]


def _can_be_asked_for(flow: Flow) -> bool:
    never = isinstance(flow.guard, Predicate) and flow.guard.tree == Constant(False)
    return flow.startable and not flow.pattern and not never


def _leads_to(flow: Flow) -> Iterator[str]:
    return (state.step.flow for state in flow.states.values() if isinstance(state.step, Call | Link))


def _entry(program: Program, flow: Flow, is_part: bool) -> Entry:
    intents = (program.intents.get(trigger.intent) for trigger in flow.triggers)
    examples = [example.text for intent in intents if intent for example in intent.examples]
    topics = [each.display_name() for each in _continuations(program, flow)]
    said = []
    for state in flow.states.values():
        if isinstance(state.step, Collect):
            topics += [state.step.slot, *_choices(program, state.step.slot)]
            said.append(state.step.utter.name)
        elif isinstance(state.step, Action):
            said.append(state.step.name)
    wording = [program.responses[name].variations[0].text or "" for name in said if _has_text(program, name)]
    titles = list(dict.fromkeys((flow.display_name(), flow.id, *flow.translations.values())))
    return Entry(flow.id, titles, flow.description, examples, topics, wording, is_part)


def _has_text(program: Program, response: str) -> bool:
    return response in program.responses and bool(program.responses[response].variations)


def _continuations(program: Program, flow: Flow) -> list[Flow]:
    """The guarded flows that this one leads to. To ask for one of them is to ask for this one."""
    found, seen = [flow], {flow.id}
    for each in found:
        for target in _leads_to(each):
            if target not in seen and target in program.flows and len(found) <= MAX_CONTINUATIONS:
                seen.add(target)
                found.append(program.flows[target])
    return [each for each in found[1:] if each.guard is not None and not each.pattern]


def _choices(program: Program, name: str) -> list[str]:
    slot = program.slots[name]
    entities = (program.entities.get(entity or "") for entity in (name, *(each.entity for each in slot.mappings)))
    named = [value.name for entity in entities if entity for value in entity.values if value.name]
    return [each for each in (*map(str, slot.values), *named) if not each.isdigit()]
