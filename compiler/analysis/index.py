"""Lists what a project wrote, wherever it stands: steps, conditions, assignments, templates and uses of responses."""

from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from flowc.compiler.analysis.call_graph import CallGraph
from flowc.compiler.analysis.effects import Effects, all_steps
from flowc.compiler.analysis.expressions import Expressions, filled_texts
from flowc.compiler.analysis.graphs import reverse_postorder
from flowc.compiler.analysis.operands import truth_operands
from flowc.compiler.model import (
    Assignment,
    Condition,
    Expression,
    Flow,
    Predicate,
    Program,
    Reference,
    Span,
    State,
    Template,
    Variation,
)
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
    """A use of a condition that has a tree. `nodes` are all of that tree, and `tests` its `truth_operands`."""

    use: ConditionUse
    condition: Predicate
    root: Node
    nodes: list[Node]
    tests: list[Node]


class ProgramIndex:
    """Only `all_steps` and `call_graph` cover the built-in flows and responses, whose mistakes are not the author's."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.expressions = Expressions(program)
        self.flows = list(program.own_flows())
        self.all_steps = all_steps(program)
        own = {flow.id for flow in self.flows}
        self.steps = [each for each in self.all_steps if each[0].id in own]
        self.call_graph = CallGraph(self.all_steps)
        # By identity, since hashing would walk the step. The program keeps each state alive.
        self._effects = {id(state): does for _, state, does in self.all_steps}
        self._orders: dict[str, list[State]] = {}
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
        for flow in self.flows:
            self._add_flow(flow)
        for flow, state, does in self.steps:
            self._add_step(flow, state, does)
        for listener in (*program.listeners, *(each for flow in self.flows for each in flow.listeners)):
            self._add(listener.condition, "other")
            self.assignments += listener.assignments
            self.jinja += (each.template for each in listener.assignments if each.template)
        for invariant in program.invariants:
            self._add(invariant.condition, "other")
        self.predicates = [
            Parsed(use, each, each.tree, walk(each.tree), truth_operands(each.tree))
            for use in self.conditions
            if isinstance(each := use.condition, Predicate) and each.tree is not None
        ]

    def effects(self, state: State) -> Effects:
        return self._effects[id(state)]

    def reachable(self, flow: Flow) -> list[State]:
        """The states that can be reached, each before those that it leads to unless they close a loop."""
        if flow.id not in self._orders:
            graph = {name: [edge.target for edge in state.edges] for name, state in flow.states.items()}
            self._orders[flow.id] = [flow.states[name] for name in reverse_postorder(graph, self.entries(flow))]
        return self._orders[flow.id]

    def filled_slots(self, flow: Flow) -> set[str]:
        """Those that the flow's own steps ask for or assign."""
        return {name for state in flow.states.values() for name in self.effects(state).owned}

    def entries(self, flow: Flow) -> list[str]:
        """The states at which a run of the flow can begin."""
        return [flow.start, *self.call_graph.side_entrances.get(flow.id, ())]

    @cached_property
    def sent_by_steps(self) -> set[str]:
        """The responses that no custom action has to send, and which therefore get no arguments from one."""
        return {each.name for each in self.replies} | {does.runs for _, _, does in self.steps if does.runs}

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
        for action in program.actions.values():
            self._add(action.succeeded_if, "other")
        for response in program.responses.values():
            for variation in () if response.span.built_in else response.variations:
                if variation.condition:
                    self._add(variation.condition, "variation")
                for text, span in filled_texts(variation):
                    self.texts.setdefault(response.name, []).append((variation, text, span))
                    if variation.jinja:
                        self.jinja.append(Template(text, span))

    def _add_flow(self, flow: Flow) -> None:
        self._add(flow.guard, "guard", flow)
        self._add(flow.requires.condition if flow.requires else None, "guard", flow)
        self._add(flow.prompt_trigger.condition if flow.prompt_trigger else None, "guard", flow)
        if flow.resume_prompt:
            self.replies.append(flow.resume_prompt)

    def _add_step(self, flow: Flow, state: State, does: Effects) -> None:
        for condition in does.conditions:
            self._add(condition, "other", flow)
        if question := does.question:
            for rejection in question.rejections:
                self._add(rejection.condition, "rejection", flow, state, question.slot)
        for edge in state.edges:
            if edge.condition:
                self._add(edge.condition, "branch", flow, state)
        self.replies += does.replies
        self.assignments += does.assignments
        self.jinja += does.templates
