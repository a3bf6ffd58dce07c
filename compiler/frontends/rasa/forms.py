"""Lowers each Rasa form that an `action` step names to a flow of `collect` steps, which that step calls."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from msgspec.structs import replace

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.rasa.format import FORM
from flowc.compiler.frontends.rasa.steps import content_id
from flowc.compiler.model import (
    END,
    Action,
    Assignment,
    Call,
    Collect,
    Edge,
    Flow,
    Predicate,
    Program,
    Reference,
    SetSlots,
    Slot,
    SlotMapping,
    Span,
    State,
)
from flowc.compiler.model.domain import Form
from flowc.compiler.model.names import REQUESTED_SLOT, asking_action, asking_response, validating_action
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar
from flowc.grammar.printing import print_constant


def lower_forms(program: Program, documents: list[Fields], report: Report) -> None:
    """Adds to a program that is still being built."""
    definitions = {key.text: (key, node) for each in documents for key, node in _entries(each)}
    callers = _callers(program, definitions)
    for name, (key, node) in definitions.items():
        fields = read(node, FORM, report) if isinstance(node, Pairs) else None
        required = _required(fields) if fields else ()
        flow = None
        if name in callers:
            program.actions.pop(name, None)
            flow = f"{name}#form" if name in program.flows else name
        else:
            message = f"no `action` step names the form `{name}`, and stories and rules do not run, so it never starts"
            report.warning("not-supported", message, key.span, f"write a flow with the step `action: {name}`")
        ignored = fields.texts("ignored_intents") if fields else ()
        form = program.forms[name] = Form(name, key.span, tuple(each.name for each in required), ignored, flow)
        if flow is not None:
            program.flows[flow] = _flow(program, form, required, report)
    for flow_id in {flow for flows in callers.values() for flow in flows}:
        caller = program.flows[flow_id]
        program.flows[flow_id] = replace(
            caller, states={key: _called(program, each) for key, each in caller.states.items()}
        )
    for slot in [each for each in program.slots.values() if any(mapping.forms for mapping in each.mappings)]:
        program.slots[slot.name] = replace(
            slot, mappings=tuple(_scoped(program, each, callers) for each in slot.mappings)
        )


def _entries(document: Fields) -> Iterator[tuple[Scalar, Node]]:
    return document.entries("forms") if isinstance(document.nodes.get("forms"), Pairs) else iter(())


def _callers(program: Program, forms: Collection[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for flow in program.own_flows() if forms else ():
        for step in (state.step for state in flow.states.values()):
            if isinstance(step, Action) and step.tool is None and step.name in forms:
                found.setdefault(step.name, []).append(flow.id)
    return found


def _required(fields: Fields) -> tuple[Reference, ...]:
    """Before Rasa 3 they were the keys of a map."""
    node = fields.nodes.get("required_slots")
    listed = [Reference(key.text, key.span) for key in node.keys.values()] if isinstance(node, Pairs) else None
    return tuple({each.name: each for each in listed or fields.references("required_slots")}.values())


def _called(program: Program, state: State) -> State:
    step = state.step
    form = program.forms.get(step.name) if isinstance(step, Action) and step.tool is None else None
    return replace(state, step=Call(form.flow)) if form and form.flow else state


def _scoped(program: Program, mapping: SlotMapping, callers: dict[str, list[str]]) -> SlotMapping:
    """A form also takes values from the message that starts it, so its mappings apply in the flows that name it."""
    running = [form for name in mapping.forms if (form := program.forms.get(name)) and form.flow]
    if not running:
        return replace(mapping, type="controlled") if mapping.forms and not mapping.active_flows else mapping
    flows = (Reference(flow, mapping.span) for form in running for flow in callers[form.name])
    ignored = () if mapping.intents else tuple(intent for form in running for intent in form.ignored_intents)
    return replace(mapping, active_flows=(*mapping.active_flows, *flows), not_intents=mapping.not_intents + ignored)


def _flow(program: Program, form: Form, required: tuple[Reference, ...], report: Report) -> Flow:
    """A validator may request any slot next, so each question can be skipped, and the last leads back to the first."""
    assert form.flow is not None
    span, rules = form.span, Rules(report, {})
    is_validated = validating_action(form.name) in program.actions
    slots = [*required, *(_optional(program, form) if is_validated else ())]
    if not slots:
        report.error(
            "schema", f"the form `{form.name}` has no `required_slots`", span, "list the slots that it asks for"
        )

    def requested(*names: str, among: bool) -> Predicate:
        tests = (f"slots.{REQUESTED_SLOT} {'=' if among else '!='} {print_constant(name)}" for name in names)
        return rules.predicate(Scalar(" or ".join(tests), span))

    steps: list[tuple[Collect | SetSlots, Span]] = []
    if is_validated:
        program.slots.setdefault(
            REQUESTED_SLOT, Slot(REQUESTED_SLOT, "any", span, mappings=(SlotMapping("controlled", span),))
        )
        steps.append((SetSlots((Assignment("slots", REQUESTED_SLOT, span),)), span))
    for slot in slots:
        utter = Reference(_asker(program, form.name, slot.name), slot.span)
        skip_if = requested(slot.name, among=False) if is_validated else None
        question = Collect(slot.name, utter, reset_after_flow_ends=False, skip_if=skip_if, form=form.name)
        steps.append((question, slot.span))
    states, ids = {}, [*(content_id(step) for step, _ in steps), END]
    for (step, place), (id, following) in zip(steps, pairwise(ids), strict=True):
        edges: tuple[Edge, ...] = (Edge(following, place, implicit=True),)
        if following == END and is_validated and slots:
            edges = (Edge(ids[1], span, requested(*(each.name for each in slots), among=True)), Edge(END, span))
        states[id] = State(id, step, place, place, edges)
    name = form.name.replace("_", " ")
    return Flow(form.flow, span, next(iter(states), END), states, name, f"The form {form.name}.", startable=False)


def _optional(program: Program, form: Form) -> Iterator[Reference]:
    """Slots that the validator may add: those tied to this form, and those with a question that no flow asks."""
    collected = {step.slot for flow in program.flows.values() for step in flow.collects() if step.form is None}
    for slot in program.slots.values():
        asker = _asker(program, form.name, slot.name)
        is_tied = f"_{form.name}_" in asker or any(form.name in each.forms for each in slot.mappings)
        is_spare = slot.name not in collected and not slot.span.built_in
        if slot.name not in form.required_slots and program.action_kind(asker) and (is_tied or is_spare):
            yield Reference(slot.name, slot.span)


def _asker(program: Program, form: str, slot: str) -> str:
    names = (ask(each) for each in (f"{form}_{slot}", slot) for ask in (asking_action, asking_response))
    return next(filter(program.action_kind, names), asking_response(slot))
