"""Which values outlast a wait.

While a flow waits, the user may set slots, run other flows, or correct an answer and so come back to the wait
with values from further on. An answer that is already on the way to the wait is safe all the same: changing it
rewinds the flow to its question, and the steps in between run again.
"""

from collections import defaultdict
from collections.abc import Iterator

from flowc.compiler.model import Action, Collect, Noop, SetSlots
from flowc.compiler.model.topics import Scan
from flowc.verify.analysis.graph import Arc, Node
from flowc.verify.analysis.outline import FlowAnalysis, asked
from flowc.verify.analysis.reads import Variable
from flowc.verify.analysis.survey import ProgramAnalysis

_HARMLESS_BUILT_INS = frozenset({"action_trigger_search", "action_trigger_chitchat", "action_handoff_metric"})


def assigned(node: Node) -> Iterator[Variable]:
    step = node.state.step
    if isinstance(step, SetSlots):
        yield from (Variable(each.scope, each.name) for each in step.assignments)
    elif variable := asked(node):
        yield variable


class Waiting:
    def __init__(self, survey: ProgramAnalysis, outline: FlowAnalysis) -> None:
        self._survey = survey
        self._nodes = nodes = outline.graph.nodes
        # Bit i of a node's mask: every way to the node passes node i.
        self._passed = [0] * len(nodes)
        self._questions: dict[Variable, int] = defaultdict(int)
        for node in nodes:
            mask = 0 if node in outline.graph.entries else -1
            for arc in node.arrivals:
                mask &= -1 if arc.goes_back else self._passed[arc.source.index]
            self._passed[node.index] = mask | 1 << node.index
            if isinstance(step := node.state.step, Collect) and step.skip_if is None:
                self._questions[Variable("slots", step.slot)] |= 1 << node.index
        tidy = all(self.closes_loop(arc) for arc in outline.graph.arcs() if arc.goes_back)
        self._rewinds = tidy and not outline.graph.flow.pattern and not survey.resets_slots
        self._settled_from = self._last_changes()

    def closes_loop(self, arc: Arc) -> bool:
        """Whether a backward arc leads to a node that has been passed, and not into the side of a loop."""
        return arc.target is not None and bool(self._passed[arc.source.index] >> arc.target.index & 1)

    def does_anything(self, node: Node) -> bool:
        """Whether the step is one whose effect on variables is not followed."""
        step = node.state.step
        if isinstance(step, Action):
            kind = self._survey.program.action_kind(step.name)
            return kind not in ("response", "custom") and step.name not in _HARMLESS_BUILT_INS
        if isinstance(step, Collect):
            return self._survey.collect_is_overridden
        return not (isinstance(step, SetSlots | Noop | Scan) or node.returned or node.enters_call)

    def keeps(self, node: Node, variable: Variable) -> bool:
        """Whether the variable is the same after the wait at `node`. One that a user gives must not be null."""
        writers, flows = self._survey.writers, self._survey.program.flows
        authors = writers.authors(variable)
        if not self._rewinds or node.index < self._settled_from.get(variable, 0) or writers.by_some_action(variable):
            return False
        if variable.scope != "slots" or any(flow is None or flows[flow].pattern for flow in authors):
            return False
        if writers.by_user(variable):
            if self._survey.reorders_flows and len(authors) > 1:
                return False
            return bool(self._passed[node.index] & self._questions[variable])
        return authors <= {self._nodes[0].flow} and self._nodes[0].flow not in self._survey.called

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
