"""The analysis of a whole program. A flow's part is worked out when it is first asked for."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from flowc.compiler.analysis.cfg import ControlFlowGraph, Node
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import Variable
from flowc.runtime.engine.core.compiled_flow import overriding_collect
from flowc.runtime.engine.state.snapshot import Run, Snapshot
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.analysis.reads import ProgramReads


class ProgramAnalysis(ProgramReads):
    def __init__(self, index: ProgramIndex, stubbed: Mapping[str, Iterable[str]]) -> None:
        super().__init__(index, stubbed)
        self.of_flow = cache(self._of_flow)
        self.collect_is_overridden = overriding_collect(self.program) is not None
        self.waiting_keys = {does.key for _, _, does in index.steps}
        built_ins = [(flow.id, does.built_in) for flow, _, does in index.steps if does.built_in]
        # Whether another flow can empty the slots of one that waits.
        self.resets_slots = any(each.resets_slots and flow != "pattern_completed" for flow, each in built_ins)
        # Whether a flow can be taken up again while one that interrupted it, and changed its slots, still waits.
        self.reorders_flows = index.program.conventions.start_resumes or any(b.reorders_flows for _, b in built_ins)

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

    def _of_flow(self, flow_id: str) -> FlowAnalysis:
        start, *others = self.index.entries(self.program.flows[flow_id])
        return FlowAnalysis(self, ControlFlowGraph(self.program, flow_id, [start, *sorted(set(others))]))
