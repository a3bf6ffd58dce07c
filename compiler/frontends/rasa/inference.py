"""Supplies a domain for flows that come without one, so that they can be drawn and tried."""

import re
from collections.abc import Iterator

from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.model import (
    CustomAction,
    Intent,
    Program,
    Reference,
    Response,
    Slot,
    Span,
    Variation,
)
from flowc.compiler.model.domain import SlotType
from flowc.grammar import tree

_CONSTANT_TYPES: dict[type, SlotType] = {bool: "bool", float: "float", str: "text"}


def infer_domain(program: Program) -> None:
    """Adds to a program that is still being built whatever its flows mention and it lacks."""
    index = ProgramIndex(program)
    for name, (kind, span) in slot_types(index).items():
        program.slots.setdefault(name, Slot(name, kind, span))
    for flow in program.own_flows():
        for trigger in flow.triggers:
            program.intents.setdefault(trigger.intent, Intent(trigger.intent, trigger.span))
    for _, state, does in index.steps:
        if question := does.question:
            _add_response(program, question.utter, f"{question.slot.replace('_', ' ').capitalize()}?")
        elif (name := does.runs or "") and "{{" not in name and program.action_kind(name) is None:
            if name.startswith("utter_"):
                _add_response(program, Reference(name, state.span))
            else:
                program.actions[name] = CustomAction(name, state.span)
    for used in index.replies:
        _add_response(program, used)


def _add_response(program: Program, used: Reference, text: str | None = None) -> None:
    variation = Variation(used.span, text or f"({used.name})")
    program.responses.setdefault(used.name, Response(used.name, used.span, (variation,)))


def slot_types(index: ProgramIndex) -> dict[str, tuple[SlotType, Span]]:
    """A slot has the type of what conditions compare it with. One that is only tested for truth is a bool."""
    types: dict[str, tuple[SlotType, Span]] = {}
    for used in _named_slots(index):
        types.setdefault(used.name, ("any", used.span))
    evidence: dict[str, set[SlotType | None]] = {}
    for parsed in index.predicates:
        for operand, kind in (pair for test in parsed.tests for pair in _operand_types(test)):
            if isinstance(operand, tree.Name) and operand.path[0] == "slots" and len(operand.path) > 1:
                types.setdefault(operand.path[1], ("any", parsed.condition.span))
                evidence.setdefault(operand.path[1], set()).add(kind if len(operand.path) == 2 else "any")
    for name, kinds in evidence.items():
        compared = [kind for kind in kinds if kind is not None] or ["bool"]
        definite = [kind for kind in compared if kind != "any"]
        types[name] = definite[0] if len(definite) == 1 else "any", types[name][1]
    return types


def _named_slots(index: ProgramIndex) -> Iterator[Reference]:
    for _, state, does in index.steps:
        if does.question:
            yield Reference(does.question.slot, state.span)
        yield from (*does.reads, *does.writes)
    yield from (each for flow in index.flows for each in flow.persisted_slots)
    yield from (Reference(each.name, each.span) for each in index.assignments if each.scope == "slots")


def _operand_types(node: tree.Node) -> Iterator[tuple[tree.Node, SlotType | None]]:
    """None stands for a test of truth."""
    if isinstance(node, tree.Matches):
        yield node.subject, "text"
    elif isinstance(node, tree.Compare):
        for operand, other in ((node.left, node.right), (node.right, node.left)):
            for each in tree.walk(operand):
                yield each, _type_of(other) if each is operand and node.operator != "contains" else "any"
    else:
        yield node, None


def _type_of(node: tree.Node) -> SlotType:
    value = node.value if isinstance(node, tree.Constant) else None
    if node == tree.Name(("today",)) or re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        return "date"
    return "time" if re.fullmatch(r"\d\d:\d\d", str(value)) else _CONSTANT_TYPES.get(type(value), "any")
