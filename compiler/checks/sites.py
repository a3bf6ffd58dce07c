"""Lists what a project wrote, wherever it stands: conditions, assignments, templates and uses of responses."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from flowc.compiler.checks.operands import truth_operands
from flowc.compiler.model import (
    Action,
    Assignment,
    Collect,
    Condition,
    Expression,
    Flow,
    Predicate,
    Program,
    Reference,
    SetSlots,
    Span,
    State,
    Template,
    Variation,
)
from flowc.compiler.model.topics import SlotFilling, TreeReply
from flowc.grammar.tree import Node, walk

Role: TypeAlias = Literal["branch", "guard", "rejection", "variation", "other"]


class ConditionUse(Struct, frozen=True, gc=False):
    """A condition and what it decides. A rejection has the `slot` whose value it tests."""

    condition: Condition
    role: Role
    flow: Flow | None = None
    state: State | None = None
    slot: str | None = None


class Parsed(Struct, frozen=True, gc=False):
    """A site whose condition has a tree. `nodes` are all of that tree, and `tests` its `truth_operands`."""

    site: ConditionUse
    condition: Predicate
    root: Node
    nodes: list[Node]
    tests: list[Node]


class ProgramIndex:
    """Built-in flows and responses are left out: their mistakes would not be the author's."""

    def __init__(self, program: Program) -> None:
        self.conditions: list[ConditionUse] = []
        self.assignments: list[Assignment] = []
        self.jinja: list[Template | Expression] = []
        # Names that must be responses, as against those of `action` and `utter`, which may be actions too.
        self.replies: list[Reference] = []
        # By response, the texts in which something is filled in.
        self.texts: dict[str, list[tuple[Variation, str, Span]]] = {}
        # Each file is placed like a block whose text starts on line 1.
        self.included = [
            Template(text, Span(file, 0, 1, text.rstrip("\n").count("\n") + 2, 1), markup=True)
            for file, text in program.conventions.includes.items()
        ]
        self._add_domain(program)
        for flow in program.own_flows():
            self._add_flow(flow)
        for listener in (*program.listeners, *(each for flow in program.own_flows() for each in flow.listeners)):
            self._add(listener.condition, "other")
            self.assignments += listener.assignments
        for invariant in program.invariants:
            self._add(invariant.condition, "other")
        self.jinja += (each.template for each in self.assignments if each.template)
        self.predicates = [
            Parsed(site, each, each.tree, list(walk(each.tree)), truth_operands(each.tree))
            for site in self.conditions
            if isinstance(each := site.condition, Predicate) and each.tree is not None
        ]

    def _add(
        self,
        condition: Condition | None,
        role: Role,
        flow: Flow | None = None,
        state: State | None = None,
        slot: str | None = None,
    ) -> None:
        if condition is not None:
            self.conditions.append(ConditionUse(condition, role, flow, state, slot))
        if isinstance(condition, Expression):
            self.jinja.append(condition)

    def _add_domain(self, program: Program) -> None:
        for slot in program.slots.values():
            for rejection in slot.rejections:
                self._add(rejection.condition, "rejection", slot=slot.name)
                self.replies.append(rejection.response)
        for response in program.responses.values():
            for variation in () if response.span.built_in else response.variations:
                if variation.condition:
                    self._add(variation.condition, "variation")
                for text, span in _filled_texts(variation):
                    self.texts.setdefault(response.name, []).append((variation, text, span))
                    if variation.jinja:
                        self.jinja.append(Template(text, span))

    def _add_flow(self, flow: Flow) -> None:
        self._add(flow.guard, "guard", flow)
        self._add(flow.prompt_trigger.condition if flow.prompt_trigger else None, "guard", flow)
        if flow.resume_prompt:
            self.replies.append(flow.resume_prompt)
        for state in flow.states.values():
            self._add_step(flow, state)
            for edge in state.edges:
                if edge.condition:
                    self._add(edge.condition, "branch", flow, state)

    def _add_step(self, flow: Flow, state: State) -> None:
        match step := state.step:
            case Collect():
                self._add(step.skip_if, "other", flow)
                for rejection in step.rejections:
                    self._add(rejection.condition, "rejection", flow, state, step.slot)
                    self.replies.append(rejection.response)
                if step.resume_prompt:
                    self.replies.append(step.resume_prompt)
            case Action():
                if "{{" in step.name:
                    self.jinja.append(Template(step.name, state.span))
                if step.tool:
                    self.jinja += (value for _, value in step.tool.outputs)
                    for condition in step.tool.exit_if:
                        self._add(condition, "other", flow)
            case SetSlots():
                self.assignments += step.assignments
            case TreeReply():
                self.jinja.append(step.template)
            case SlotFilling():
                for field in step.fields:
                    parts = (field.check_for, field.value, field.prompt, field.found, field.not_found)
                    self.jinja += filter(None, parts)
                    self._add(field.condition, "other", flow)
                for handler in step.handlers:
                    self._add(handler.condition, "other", flow)
                    self.jinja.append(handler.response)


def _filled_texts(variation: Variation) -> list[tuple[str, Span]]:
    found = [(variation.text, variation.span)] if variation.text and "{" in variation.text else []
    if variation.translations or variation.content:
        found += ((text, variation.span) for text in _with_braces([variation.translations, variation.content]))
    for each in variation.buttons:
        found += ((text, each.span) for text in _with_braces([each.title, each.payload, each.translations]))
    return found


def _with_braces(values: list[Any]) -> Iterator[str]:
    for value in values:
        if isinstance(value, list | dict):
            values += value.values() if isinstance(value, dict) else value
        elif isinstance(value, str) and "{" in value:
            yield value
