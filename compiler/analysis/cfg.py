"""A flow's control-flow graph, with its calls inlined, ordered so that only a loop's last arc points backwards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from flowc.compiler.analysis.effects import Effects, effects
from flowc.compiler.analysis.graphs import reachable, reverse_postorder
from flowc.compiler.model import END, Edge, Program, State
from flowc.compiler.model.flows import SEPARATOR

# Past these, a call is a step that may do anything, and the called flow is analysed by itself.
MAX_CALL_DEPTH = 8
MAX_CALLED_NODES = 2000


@dataclass(eq=False, slots=True)
class Node:
    """`key` is the state's key in a run's trail. A call has two nodes: one enters it, one has `returned`."""

    key: str
    flow: str
    state: State
    effects: Effects
    caller: Node | None = None
    returned: bool = False
    index: int = -1
    arcs: list[Arc] = field(default_factory=list)
    arrivals: list[Arc] = field(default_factory=list)
    # The first and last index of the loops around it.
    loop: tuple[int, int] | None = None

    @property
    def enters_call(self) -> bool:
        return self.effects.calls is not None and bool(self.arcs) and self.arcs[0].edge is None

    @property
    def via(self) -> str:
        """The part of a key that names the calls which lead here."""
        return self.caller.key + SEPARATOR if self.caller else ""

    @property
    def opaque(self) -> bool:
        """An inlined call does nothing by itself."""
        return self.effects.opaque and not (self.returned or self.enters_call)

    def callers(self) -> Iterator[Node]:
        node = self
        while node.caller is not None:
            yield (node := node.caller)

    @property
    def edges(self) -> Sequence[Edge]:
        return () if self.enters_call else self.state.edges


@dataclass(eq=False, slots=True)
class Arc:
    """With no `target` the run ends. With no `edge` it enters a call or follows a link."""

    source: Node
    target: Node | None
    edge: Edge | None = None
    edge_index: int | None = None

    @property
    def goes_back(self) -> bool:
        return self.target is not None and self.target.index <= self.source.index


class ControlFlowGraph:
    """`entries` are the states at which a run of the flow can begin."""

    def __init__(self, program: Program, flow_id: str, entries: Sequence[str]) -> None:
        self._program = program
        self.flow = program.flows[flow_id]
        self.by_key: dict[str, Node] = {}
        self._called_nodes = 0
        self.entries = [node for state in entries if (node := self._node(flow_id, state, None))]
        successors = {node: _targets(node) for node in list(reachable(self.entries, self._connect))}
        self.nodes = reverse_postorder(successors, self.entries)
        for index, node in enumerate(self.nodes):
            node.index = index
        for arc in self.arcs():
            if arc.target is not None:
                arc.target.arrivals.append(arc)
        self._mark_loops()

    def arcs(self) -> Iterator[Arc]:
        return (arc for node in self.nodes for arc in node.arcs)

    def _node(self, flow_id: str, state_id: str, caller: Node | None) -> Node | None:
        if state_id == END and caller is None:
            return None
        key = (caller.key + SEPARATOR if caller else "") + state_id
        if key not in self.by_key:
            if caller is not None and state_id == END:
                self.by_key[key] = Node(key, caller.flow, caller.state, caller.effects, caller.caller, returned=True)
            else:
                state = self._program.flows[flow_id].states[state_id]
                self.by_key[key] = Node(key, flow_id, state, effects(self._program, state), caller)
        return self.by_key[key]

    def _connect(self, node: Node) -> list[Node]:
        called = None if node.returned else self._program.flows.get(node.effects.calls or "")
        if node.effects.link:
            node.arcs.append(Arc(node, None))
        elif called and self._inlines(node):
            self._called_nodes += len(called.states)
            node.arcs.append(Arc(node, self._node(called.id, called.start, node)))
        else:
            for index, edge in enumerate(node.state.edges):
                node.arcs.append(Arc(node, self._node(node.flow, edge.target, node.caller), edge, index))
        return _targets(node)

    def _inlines(self, call: Node) -> bool:
        flows = [call.flow, *(each.flow for each in call.callers())]
        return (
            len(flows) <= MAX_CALL_DEPTH and self._called_nodes < MAX_CALLED_NODES and call.effects.calls not in flows
        )

    def _mark_loops(self) -> None:
        """Every cycle lies within one range of overlapping backward arcs."""
        ranges: list[tuple[int, int]] = []
        for first, last in sorted((a.target.index, a.source.index) for a in self.arcs() if a.target and a.goes_back):
            if ranges and first <= ranges[-1][1]:
                ranges[-1] = ranges[-1][0], max(last, ranges[-1][1])
            else:
                ranges.append((first, last))
        for first, last in ranges:
            for node in self.nodes[first : last + 1]:
                node.loop = first, last


def _targets(node: Node) -> list[Node]:
    """By key, so that the order of a step's branches does not change the order of the nodes."""
    return sorted((arc.target for arc in node.arcs if arc.target), key=lambda each: each.key)
