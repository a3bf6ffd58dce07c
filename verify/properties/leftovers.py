"""`left-over-slot`: a branch takes the success that an earlier run has left for that of this one."""

from collections.abc import Iterator
from functools import cache

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.checks.tone import means_success, tells_success
from flowc.runtime.engine.state.events import ActionRan, FlowStarted, Moved, SlotSet
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.findings import Finding
from flowc.verify.search.conversation import SearchNode


class Leftovers:
    def __init__(self, analysis: ProgramAnalysis) -> None:
        self._analysis, self._program = analysis, analysis.program
        self._results = cache(self._results_at)

    def broken_by(self, point: SearchNode) -> Iterator[Finding]:
        for index, event in enumerate(point.events if self._analysis.writers.exact and not point.damage else ()):
            for variable, action in self._results(event.flow, event.state) if isinstance(event, Moved) else ():
                assert isinstance(event, Moved)
                if self._is_left_over(point, index, event.flow, variable, action):
                    statement = (
                        f"`{action}` has not run this time, so this tests the `{variable.name}` of an earlier run"
                    )
                    span = self._program.flows[event.flow].states[event.state].edges[0].span
                    hint = f"clear `{variable.name}` with `set_slots` when the flow begins"
                    yield Finding("left-over-slot", statement, span, hint, point)

    def _is_left_over(self, point: SearchNode, index: int, flow_id: str, variable: Variable, action: str) -> bool:
        starts = self._analysis.index.call_graph.reached_from
        is_earlier = False
        for turn in point.backwards():
            for event in reversed(turn.events[:index] if turn is point else turn.events):
                if isinstance(event, SlotSet) and event.name == variable.name:
                    return is_earlier and (
                        means_success(event.value) or (event.value is True and tells_success(event.name))
                    )
                if not is_earlier and event == ActionRan(action):
                    return False
                is_earlier |= isinstance(event, FlowStarted) and flow_id in starts([event.flow])
        return False

    def _results_at(self, flow_id: str, state_id: str) -> list[tuple[Variable, str]]:
        """What the step's branches test of an action that comes before it, unless the flow tests that before it too."""
        analysis, flow = self._analysis, self._program.flows[flow_id]
        tested = analysis.expressions.variables(edge.condition for edge in flow.states[state_id].edges)
        results = [
            each
            for each in tested
            if each in analysis.writers.code_writes and each.name not in analysis.permissions.opening_slots
        ]
        nodes = analysis.of_flow(flow_id).graph.nodes if results and not flow.pattern else ()
        own = [each for each in nodes if each.caller is None and each.state.id == state_id and each.edges]
        return [
            (variable, name)
            for variable in results
            for node in _behind(own)
            if (name := node.effects.action) in analysis.writers.exact
            and analysis.writers.may_set(name, variable)
            and not any(self._tests(each, variable) for each in _behind([node]) if each is not node)
        ][:1]

    def _tests(self, node: Node, variable: Variable) -> bool:
        return variable in self._analysis.expressions.variables(edge.condition for edge in node.edges)


def _behind(nodes: list[Node]) -> Iterator[Node]:
    return reachable(nodes, lambda each: (arc.source for arc in each.arrivals if not arc.goes_back))
