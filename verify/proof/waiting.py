"""Which values outlast a wait.

While a flow waits, the user may set slots, run other flows, or correct an answer and so come back to the wait
with values from further on. An answer that is already on the way to the wait is safe all the same: changing it
rewinds the flow to its question, and the steps in between run again.
"""

from collections import defaultdict
from collections.abc import Iterator

from flowc.compiler.analysis.cfg import Arc, Node
from flowc.compiler.analysis.uses import Variable
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.analysis.program import ProgramAnalysis


def assigned(node: Node) -> Iterator[Variable]:
    yield from (Variable(each.scope, each.name) for each in node.effects.assignments)
    if variable := asked(node):
        yield variable


class Waiting:
    def __init__(self, analysis: ProgramAnalysis, flow_analysis: FlowAnalysis) -> None:
        self._analysis = analysis
        self._nodes = nodes = flow_analysis.graph.nodes
        # Bit i of a node's mask: every way to the node passes node i.
        self._passed = [0] * len(nodes)
        self._questions: dict[Variable, int] = defaultdict(int)
        for node in nodes:
            mask = 0 if node in flow_analysis.graph.entries else -1
            for arc in node.arrivals:
                mask &= -1 if arc.goes_back else self._passed[arc.source.index]
            self._passed[node.index] = mask | 1 << node.index
            if name := node.effects.fills:
                self._questions[Variable("slots", name)] |= 1 << node.index
        tidy = all(self.closes_loop(arc) for arc in flow_analysis.graph.arcs() if arc.goes_back)
        self._rewinds = tidy and not flow_analysis.graph.flow.pattern and not analysis.resets_slots
        self._settled_from = self._last_changes()

    def closes_loop(self, arc: Arc) -> bool:
        """Whether a backward arc leads to a node that has been passed, and not into the side of a loop."""
        return arc.target is not None and bool(self._passed[arc.source.index] >> arc.target.index & 1)

    def does_anything(self, node: Node) -> bool:
        """Whether the step is one whose effect on variables is not followed."""
        does = node.effects
        # A question, an action and assignments each have an encoding. A mix of them, or any other wait, has none.
        parts = sum(map(bool, (does.question, does.action, does.assignments)))
        if node.opaque or parts > 1 or (does.question and self._analysis.collect_is_overridden):
            return True
        return not (does.question or does.action or does.calls) and (does.waits != "never" or bool(does.actions))

    def keeps(self, node: Node, variable: Variable) -> bool:
        """Whether the variable is the same after the wait at `node`. One that a user gives must not be null."""
        writers, flows = self._analysis.writers, self._analysis.program.flows
        authors = writers.authors(variable)
        if not self._rewinds or node.index < self._settled_from.get(variable, 0) or writers.by_some_action(variable):
            return False
        if variable.scope != "slots" or any(flow is None or flows[flow].pattern for flow in authors):
            return False
        if writers.by_user(variable):
            if self._analysis.reorders_flows and len(authors) > 1:
                return False
            return bool(self._passed[node.index] & self._questions[variable])
        return authors <= {self._nodes[0].flow} and self._nodes[0].flow not in self._analysis.index.call_graph.called

    def _last_changes(self) -> dict[Variable, int]:
        """For each variable, the first node whose wait no later change of it can be rewound to."""
        horizons = [0] * len(self._nodes)
        found: dict[Variable, int] = {}
        for node in reversed(self._nodes):
            if asked(node) or self.does_anything(node):
                horizons[node.index] = len(self._nodes)
            for arc in node.arcs:
                if arc.target is not None:
                    # Going back forgets the way from the arc's target on.
                    onward = arc.target.index if arc.goes_back else horizons[arc.target.index]
                    horizons[node.index] = max(horizons[node.index], onward)
            for variable in assigned(node):
                found[variable] = max(found.get(variable, 0), min(horizons[node.index], node.index))
        return found
