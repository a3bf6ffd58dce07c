"""The analysis of a whole program. A flow's part is worked out when it is first asked for."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from typing import Any

from flowc.compiler.analysis.cfg import ControlFlowGraph, Node
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.operands import truth_operands
from flowc.compiler.analysis.permissions import Permissions
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.analysis.uses import Variable, merged
from flowc.compiler.model import Collect, Expression, Predicate
from flowc.compiler.templates.faults import TemplateFault
from flowc.grammar.evaluation import Scope, compile_condition
from flowc.grammar.operators import ConditionError
from flowc.runtime.engine.core.compiled_flow import overriding_collect
from flowc.runtime.engine.state.snapshot import Run, Snapshot
from flowc.verify.analysis.clock import reads_clock, reads_only_clock, telling_waits
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.analysis.reads import MAX_FLOWS_AHEAD, ProgramReads, entry_conditions


class ProgramAnalysis(ProgramReads):
    def __init__(self, index: ProgramIndex, stubbed: Mapping[str, Iterable[str]]) -> None:
        super().__init__(index, stubbed)
        self.of_flow = cache(self._of_flow)
        self.questions = Questions(self.program, self.expressions)
        self.permissions = Permissions(self.program, self.expressions, self.questions)
        self.askable = cache(self._askable)
        self.telling_waits = cache(self._telling_waits)
        self.collect_is_overridden = overriding_collect(self.program) is not None
        self.waiting_keys = {does.key for _, _, does in index.steps}
        reorders = any(does.built_in and does.built_in.reorders_flows for _, _, does in index.steps)
        # Whether a flow can be taken up again while one that interrupted it, and changed its slots, still waits.
        self.reorders_flows = index.program.conventions.start_resumes or reorders

    def questions_are_overridden(self, step: Collect) -> bool:
        """Whether a form's validator, or a pattern of the project's own, has a say in what becomes of an answer."""
        validates = self.program.flows.get("pattern_validate_slot")
        is_own = validates is not None and not validates.span.built_in
        is_form = step.form is not None and step.validator in self.program.actions
        return is_form or self.collect_is_overridden or (is_own and bool(self.program.slots[step.slot].rejections))

    def validators(self, name: str) -> list[str]:
        steps = self.questions.by_slot.get(name, ())
        return [each for each in dict.fromkeys(step.validator for step in steps) if each in self.program.actions]

    def locate(self, run: Run) -> tuple[FlowAnalysis, Node] | None:
        """Where a run stands. None at the end of a flow."""
        for depth, frame in reversed(list(enumerate(run.frames))):
            flow_analysis = self.of_flow(run.flow)
            node = flow_analysis.graph.by_key.get(frame.via + frame.state)
            if node is None and depth and not self.program.flows[frame.flow].pattern:
                flow_analysis = self.of_flow(frame.flow)  # The call was not inlined.
                node = flow_analysis.graph.by_key.get(frame.state)
            if node is not None:
                return flow_analysis, node
        return None

    def value(self, snapshot: Snapshot, variable: Variable) -> Any:
        held = snapshot.slots if variable.scope == "slots" else snapshot.user
        if variable.name in held:
            return held[variable.name]
        declared = self.declared(variable)
        return declared.initial_value if declared else None

    def false_invariants(self, flow_analysis: FlowAnalysis, node: Node, snapshot: Snapshot) -> tuple[str, ...]:
        """Of those ahead that relate several filled variables, the ones that do not hold just now."""
        ahead = set(flow_analysis.tested.at(node)) if self._relations else set()
        found = []
        for name, variables, test in (each for each in self._relations if ahead.issuperset(each[1])):
            slots = {each.name: self.value(snapshot, each) for each in variables if each.scope == "slots"}
            with suppress(ConditionError, TemplateFault):
                found += [] if None in slots.values() or test({"slots": slots, "user": snapshot.user}) else [name]
        return tuple(found)

    @cached_property
    def _relations(self) -> list[tuple[str, list[Variable], Callable[[Scope], bool]]]:
        found = []
        for each in self.program.invariants:
            reads = merged(self.expressions.conditions([each.condition]))
            root = each.condition.tree if isinstance(each.condition, Predicate) else None
            if root and reads.only_variables and reads.variables[1:]:
                found.append(
                    (each.name, reads.variables, compile_condition(root, self.expressions.templates.expression))
                )
        return found

    def _askable(self, flow_id: str) -> set[str]:
        """The slots that a run of the flow takes from the user, for itself or for a flow that it links to."""
        own = {step.slot for flow in self.program.family(flow_id) for step in flow.collects()}
        return own.union(self.questions.asked(flow_id))

    def _telling_waits(self, flow_id: str) -> list[float]:
        """How long after the start a conversation must begin, for the clock to lead the flow another way."""
        flow, templates = self.program.flows[flow_id], self.expressions
        guards = entry_conditions(flow)
        if not any(map(reads_clock, (*self.reads_beyond(flow_id)[0], *templates.conditions(guards)))):
            return []
        flows = islice(self.index.call_graph.reached_from([flow_id]), MAX_FLOWS_AHEAD)
        states = [state for each in flows for state in self.program.flows[each].states.values()]
        readers: dict[object, Callable[[Scope], Any]] = {}
        for condition in (*guards, *(each for state in states for each in self.conditions(state))):
            if isinstance(condition, Expression) and reads_only_clock(templates.uses(condition)):
                readers[condition.source] = templates.templates.expression(condition.source)
            for test in truth_operands(condition.tree) if isinstance(condition, Predicate) and condition.tree else ():
                if reads_only_clock(templates.operand(test)):
                    readers[test] = compile_condition(test, templates.templates.expression)
        for template in (each.template for state in states for each in self.index.effects(state).assignments):
            if template and reads_only_clock(templates.uses(template)):
                readers[template.source] = templates.templates.value(template.source)
        return telling_waits(readers.values())

    def _of_flow(self, flow_id: str) -> FlowAnalysis:
        start, *others = self.index.entries(self.program.flows[flow_id])
        return FlowAnalysis(self, ControlFlowGraph(self.program, flow_id, [start, *sorted(set(others))]))
