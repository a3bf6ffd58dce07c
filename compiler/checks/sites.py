"""Lists what a project wrote, wherever it stands: conditions, assignments, templates and uses of responses."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from msgspec import Struct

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
from flowc.compiler.model.topics import Form, Reply
from flowc.grammar.tree import Node

Role: TypeAlias = Literal["branch", "guard", "rejection", "variation", "other"]


class Site(Struct, frozen=True, gc=False):
    """A condition and what it decides. A rejection has the `slot` whose value it tests."""

    condition: Condition
    role: Role
    flow: Flow | None = None
    state: State | None = None
    slot: str | None = None


class Sites:
    """Built-in flows and responses are left out: their mistakes would not be the author's."""

    def __init__(self, program: Program) -> None:
        self.conditions: list[Site] = []
        self.assignments: list[Assignment] = []
        self.jinja: list[Template | Expression] = []
        # Names that must be responses, as against those of `action` and `utter`, which may be actions too.
        self.replies: list[Reference] = []
        self._add_domain(program)
        for flow in program.own_flows():
            self._add_flow(flow)
        for listener in (*program.listeners, *(each for flow in program.own_flows() for each in flow.listeners)):
            self._add(listener.condition, "other")
            self.assignments += listener.assignments
        for invariant in program.invariants:
            self._add(invariant.condition, "other")
        self.jinja += (each.template for each in self.assignments if each.template)
        self.predicates: list[tuple[Site, Predicate, Node]] = [
            (site, each, each.tree)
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
            self.conditions.append(Site(condition, role, flow, state, slot))
        if isinstance(condition, Expression):
            self.jinja.append(condition)

    def _add_domain(self, program: Program) -> None:
        for slot in program.slots.values():
            for rejection in slot.rejections:
                self._add(rejection.condition, "rejection", slot=slot.name)
                self.replies.append(rejection.response)
        for response in program.responses.values():
            for variation in () if response.span.built_in else response.variations:
                self._add(variation.condition, "variation")
                if variation.jinja:
                    self.jinja += (Template(text, span) for text, span in filled_texts(variation))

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
            case Reply():
                self.jinja.append(step.template)
            case Form():
                for field in step.fields:
                    parts = (field.check_for, field.value, field.prompt, field.found, field.not_found)
                    self.jinja += filter(None, parts)
                    self._add(field.condition, "other", flow)
                for handler in step.handlers:
                    self._add(handler.condition, "other", flow)
                    self.jinja.append(handler.response)


def filled_texts(variation: Variation) -> Iterator[tuple[str, Span]]:
    """The texts of a variation in which something may be filled in."""
    pending: list[tuple[Any, Span]] = [(variation.text, variation.span)]
    if variation.translations or variation.content:
        pending.append(([variation.translations, variation.content], variation.span))
    pending += (([each.title, each.payload, each.translations], each.span) for each in variation.buttons)
    for value, span in pending:
        if isinstance(value, str):
            if "{" in value:
                yield value, span
        elif isinstance(value, list | dict):
            pending += ((item, span) for item in (value.values() if isinstance(value, dict) else value))
