"""The analysis of a whole program. A flow's part is worked out when it is first asked for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from flowc.compiler.model import Action, Call, Collect, Link, Listen, Program, SetSlots, Slot, State
from flowc.compiler.model.topics import SlotFilling, TreeReply
from flowc.runtime.engine.core.compiled_flow import overriding_collect
from flowc.runtime.engine.state.snapshot import Run, Snapshot
from flowc.verify.analysis.graph import Graph, Node
from flowc.verify.analysis.outline import FlowAnalysis
from flowc.verify.analysis.reads import Reader, Reads, Variable
from flowc.verify.analysis.steps import step_conditions, step_reads
from flowc.verify.analysis.writers import Writers

# How many flows past a link are looked at for the values that they read.
MAX_FLOWS_AHEAD = 8

_RESET, _REORDER = Action("action_reset_routing"), Action("action_continue_interrupted_flow")


class ProgramAnalysis:
    def __init__(self, program: Program, reader: Reader, stubbed: Mapping[str, Iterable[str]]) -> None:
        self.program = program
        self.reader = reader
        self.writers = Writers(program, self.reader, stubbed)
        self.outline = cache(self._outline)
        self.reads_beyond = cache(self._reads_beyond)
        self.required_before = cache(self._required_before)
        always = (each.condition for each in program.invariants if each.kind == "always" and each.condition)
        self.always_tested = [part for condition in always for part in self.reader.condition(condition)]
        self.collect_is_overridden = overriding_collect(program) is not None
        steps = [(flow, state.step) for flow in program.own_flows() for state in flow.states.values()]
        self.called = {step.flow for _, step in steps if isinstance(step, Call)}
        self.waiting_keys = {step.key for _, step in steps if isinstance(step, Listen | SlotFilling)}
        # Whether another flow can empty the slots of one that waits.
        self.resets_slots = any(step == _RESET and flow.id != "pattern_completed" for flow, step in steps)
        # Whether a flow can be taken up again while one that interrupted it, and changed its slots, still waits.
        self.reorders_flows = program.conventions.start_resumes or any(step == _REORDER for _, step in steps)

    def locate(self, run: Run) -> tuple[FlowAnalysis, Node] | None:
        """Where a run stands. None at the end of a flow."""
        for depth, frame in reversed(list(enumerate(run.frames))):
            outline = self.outline(run.flow)
            node = outline.graph.by_key.get(frame.via + frame.state)
            if node is None and depth and not self.program.flows[frame.flow].pattern:
                outline = self.outline(frame.flow)  # The call was not laid out.
                node = outline.graph.by_key.get(frame.state)
            if node is not None:
                return outline, node
        return None

    def declared(self, variable: Variable) -> Slot | None:
        return self.program.slots.get(variable.name) if variable.scope == "slots" else None

    def value(self, snapshot: Snapshot, variable: Variable) -> Any:
        held = snapshot.slots if variable.scope == "slots" else snapshot.user
        if variable.name in held:
            return held[variable.name]
        declared = self.declared(variable)
        return declared.initial_value if declared else None

    def tests(self, state: State) -> list[Reads]:
        """What decides a step's course: its conditions, the invariants on it, and what it computes."""
        step, conditions = state.step, step_conditions(state)
        if isinstance(step, Collect) and step.slot in self.program.slots:
            conditions += (each.condition for each in self.program.slots[step.slot].rejections)
        found = [part for condition in conditions for part in self.reader.condition(condition)]
        if isinstance(step, Action | Collect):
            found += self.required_before(step.name if isinstance(step, Action) else step.utter.name)
        return [*found, *step_reads(self.reader, state)] if isinstance(step, SetSlots | TreeReply) else found

    def output(self, state: State) -> list[Reads]:
        return list(step_reads(self.reader, state))

    def mentions_elsewhere(self, variable: Variable) -> list[Reads]:
        """In guards, prompt triggers and listeners, which any flow's values may meet."""
        return self._outside_steps.get(variable, [])[:MAX_FLOWS_AHEAD]

    @cached_property
    def links_into(self) -> dict[str, set[str | None]]:
        """For each flow that is linked to, the states at which it is entered."""
        found = defaultdict(set)
        for flow in self.program.flows.values():
            for state in flow.states.values():
                if isinstance(state.step, Link):
                    found[state.step.flow].add(state.step.state)
        return dict(found)

    @cached_property
    def _outside_steps(self) -> dict[Variable, list[Reads]]:
        conditions = [each.condition for each in self.program.listeners]
        for flow in self.program.flows.values():
            conditions += (flow.guard, flow.prompt_trigger.condition if flow.prompt_trigger else None)
            conditions += (each.condition for each in flow.listeners)
        found = defaultdict(list)
        for part in (part for condition in conditions if condition for part in self.reader.condition(condition)):
            for variable in part.variables:
                found[variable].append(part)
        return dict(found)

    def _outline(self, flow_id: str) -> FlowAnalysis:
        others = sorted(filter(None, self.links_into.get(flow_id, ())))
        return FlowAnalysis(self, Graph(self.program, flow_id, [self.program.flows[flow_id].start, *others]))

    def _required_before(self, name: str) -> list[Reads]:
        conditions = (each.condition for each in self.program.invariants if each.subject and each.subject.name == name)
        return [part for condition in conditions if condition for part in self.reader.condition(condition)]

    def _reads_beyond(self, flow_id: str) -> tuple[list[Reads], list[Reads]]:
        """The tests and the output of a flow, and of the first few that it leads to."""
        flows, tests, output = [flow_id], [], []
        for each in flows:
            for state in self.program.flows[each].states.values():
                tests += self.tests(state)
                output += self.output(state)
                step = state.step
                if isinstance(step, Call | Link) and step.flow not in flows and len(flows) < MAX_FLOWS_AHEAD:
                    flows.append(step.flow)
        return tests, output
