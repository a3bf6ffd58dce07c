"""The picture of how a project's flows call and link to each other."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from flowc.compiler.analysis.call_graph import CallGraph
from flowc.compiler.analysis.effects import all_steps
from flowc.compiler.diagrams.findings import Finding
from flowc.compiler.diagrams.picture import Arrow, ArrowKind, FlowTraffic, Label, Node, Picture
from flowc.compiler.diagrams.wording import counted, is_never
from flowc.compiler.model import Flow, Program

_FLOWS_IN_A_ROW = 4


def overview_picture(
    program: Program, findings: Mapping[str, Sequence[Finding]], traffic: Mapping[str, FlowTraffic] | None
) -> Picture:
    flows = list(program.own_flows())
    nodes = {flow.id: _flow_node(flow, findings.get(flow.id, ())) for flow in flows}
    if traffic is not None:
        for id, node in nodes.items():
            _add_traffic(node, traffic.get(id, FlowTraffic()))
    exits = CallGraph(all_steps(program)).exits
    joins: dict[tuple[str, str, ArrowKind], None] = {
        (flow.id, target, "link" if is_link else "call"): None
        for flow in flows
        for target, is_link in exits.get(flow.id, ())
    }
    for flow in flows:
        if flow.requires and flow.requires.otherwise:
            joins[flow.id, flow.requires.otherwise.name, "requires"] = None
    for _, target, _ in joins:
        if target in program.flows:
            nodes.setdefault(target, Node(target, "pattern", "built in", program.flows[target].display_name()))
        else:
            nodes.setdefault(target, Node(target, "broken", "no such flow", target))
    arrows = [Arrow(source, target, [Label(kind)], kind) for source, target, kind in joins]
    joined = {id for source, target, _ in joins for id in (source, target)}
    alone = sorted((flow for flow in flows if flow.id not in joined), key=lambda flow: flow.pattern)
    for first in range(0, len(alone), _FLOWS_IN_A_ROW):
        row = alone[first : first + _FLOWS_IN_A_ROW]
        arrows += [Arrow(left.id, right.id, kind="beside") for left, right in pairwise(row)]
    in_order = [node for id, node in nodes.items() if id in joined] + [nodes[flow.id] for flow in alone]
    subtitle = f"{counted(len(flows), 'flow')}. A call comes back; a link does not."
    return Picture(program.name, subtitle, in_order, arrows, sideways=True, apart=True)


def _add_traffic(node: Node, traffic: FlowTraffic) -> None:
    node.details.append(counted(traffic.entered, "conversation"))
    if left := sum(count for (_, trouble), count in traffic.troubles.items() if trouble == "left here"):
        node.troubles.append(f"{left:,} left at a question")


def _flow_node(flow: Flow, findings: Sequence[Finding]) -> Node:
    node = Node(flow.id, "pattern" if flow.pattern else "flow", text=flow.display_name(), opens=flow.id)
    node.tooltip = f"{flow.id} · {flow.description}"
    node.findings = [finding.diagnostic for finding in findings]
    if flow.guard is not None:
        node.details.append("only from another flow" if is_never(flow.guard) else f"only if {flow.guard.source}")
    if flow.requires is not None:
        node.details.append(f"requires {flow.requires.condition.source}")
    return node
