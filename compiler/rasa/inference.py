"""Supplies a domain for flows that come without one, so that they can be drawn and tried."""

from collections.abc import Iterator

from flowc.compiler.model import (
    Action,
    Collect,
    CustomAction,
    Flow,
    Intent,
    Predicate,
    Program,
    Reference,
    Response,
    Slot,
    Span,
    Variation,
)
from flowc.compiler.model.domain import SlotType
from flowc.grammar import tree


def infer_domain(program: Program) -> None:
    """Adds to a program that is still being built whatever its flows mention and it lacks."""
    flows = list(program.own_flows())
    for name, (kind, span) in _slot_types(flows).items():
        program.slots.setdefault(name, Slot(name, kind, span))
    for flow in flows:
        for trigger in flow.triggers:
            program.intents.setdefault(trigger.intent, Intent(trigger.intent, trigger.span))
        for used, text in _mentions(flow):
            if program.action_kind(used.name) is not None or "{{" in used.name:
                continue
            if used.name.startswith("utter_"):
                variation = Variation(used.span, text or f"({used.name})")
                program.responses[used.name] = Response(used.name, used.span, (variation,))
            else:
                program.actions[used.name] = CustomAction(used.name, used.span)


def _mentions(flow: Flow) -> Iterator[tuple[Reference, str | None]]:
    if flow.resume_prompt:
        yield flow.resume_prompt, None
    for state in flow.states.values():
        step = state.step
        if isinstance(step, Action):
            yield Reference(step.name, state.span), None
        elif isinstance(step, Collect):
            yield step.utter, f"{step.slot.replace('_', ' ').capitalize()}?"
            yield from ((rejection.response, None) for rejection in step.rejections)
            if step.resume_prompt:
                yield step.resume_prompt, None


def _slot_types(flows: list[Flow]) -> dict[str, tuple[SlotType, Span]]:
    """A slot has the type of what conditions compare it with. One that is only tested for truth is a bool."""
    types: dict[str, tuple[SlotType, Span]] = {}
    for flow in flows:
        for name in flow.filled_slots():
            types.setdefault(name, ("any", flow.span))
    compared: set[str] = set()
    for condition in (condition for flow in flows for condition in _predicates(flow)):
        for node in tree.walk(condition.tree) if condition.tree else ():
            for operand, kind in _operand_types(node):
                if isinstance(operand, tree.Name) and operand.path[0] == "slots" and len(operand.path) > 1:
                    name = operand.path[1]
                    if name not in compared:
                        types[name] = (kind if len(operand.path) == 2 else "any", condition.span)
                    if node is not operand:
                        compared.add(name)
    return types


def _operand_types(node: tree.Node) -> Iterator[tuple[tree.Node, SlotType]]:
    if isinstance(node, tree.Name):
        yield node, "bool"
    elif isinstance(node, tree.Matches):
        yield node.subject, "text"
    elif isinstance(node, tree.Compare):
        kinds: dict[type, SlotType] = {bool: "bool", float: "float", str: "text"}
        for operand, other in ((node.left, node.right), (node.right, node.left)):
            constant = other.value if isinstance(other, tree.Constant) and node.operator != "contains" else None
            yield operand, kinds.get(type(constant), "any")


def _predicates(flow: Flow) -> Iterator[Predicate]:
    conditions = [flow.guard, flow.prompt_trigger.condition if flow.prompt_trigger else None]
    for state in flow.states.values():
        conditions.extend(edge.condition for edge in state.edges)
        if isinstance(state.step, Collect):
            conditions.extend((state.step.skip_if, *(each.condition for each in state.step.rejections)))
    return (condition for condition in conditions if isinstance(condition, Predicate))
