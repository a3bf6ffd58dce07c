"""A flow as a graph with its calls laid out in place, ordered so that only a loop's last arc points backwards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from flowc.compiler.model import END, Call, Edge, Link, Program, State
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.state.events import Linked, Moved
from flowc.verify.coverage import Transition

# Past these, a call is a step that may do anything, and the called flow is analysed by itself.
MAX_CALL_DEPTH = 8
MAX_CALLED_NODES = 2000


@dataclass(eq=False, slots=True)
class Node:
    """`key` is the state's key in a run's trail. A call has two nodes: one enters it, one has `returned`."""

    key: str
    flow: str
    state: State
    caller: Node | None = None
    returned: bool = False
    index: int = -1
    arcs: list[Arc] = field(default_factory=list)
    arrivals: list[Arc] = field(default_factory=list)
    # The first and last index of the loops around it.
    loop: tuple[int, int] | None = None

    @property
    def enters_call(self) -> bool:
        return isinstance(self.state.step, Call) and bool(self.arcs) and self.arcs[0].transition is None

    @property
    def edges(self) -> Sequence[Edge]:
        return () if self.enters_call else self.state.edges


@dataclass(eq=False, slots=True)
class Arc:
    """With no `target` the run ends. With no `transition` a call is entered."""

    source: Node
    target: Node | None
    transition: Transition | None = None
    edge: Edge | None = None

    @property
    def goes_back(self) -> bool:
        return self.target is not None and self.target.index <= self.source.index


class Graph:
    """`entries` are the states at which a run of the flow can begin."""

    def __init__(self, program: Program, flow_id: str, entries: Sequence[str]) -> None:
        self._program = program
        self.flow = program.flows[flow_id]
        self.by_key: dict[str, Node] = {}
        self._called_nodes = 0
        self.entries = [node for state in entries if (node := self._node(flow_id, state, None))]
        self.nodes = self._in_order()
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
                self.by_key[key] = Node(key, caller.flow, caller.state, caller.caller, returned=True)
            else:
                self.by_key[key] = Node(key, flow_id, self._program.flows[flow_id].states[state_id], caller)
        return self.by_key[key]

    def _connect(self, node: Node) -> Iterator[Node]:
        state, step = node.state, node.state.step
        if isinstance(step, Link):
            node.arcs.append(Arc(node, None, Linked(node.flow, state.id)))
        elif isinstance(step, Call) and not node.returned and self._can_lay_out(node, step.flow):
            called = self._program.flows[step.flow]
            self._called_nodes += len(called.states)
            node.arcs.append(Arc(node, self._node(called.id, called.start, node)))
        else:
            for index, edge in enumerate(state.edges):
                target = self._node(node.flow, edge.target, node.caller)
                node.arcs.append(Arc(node, target, Moved(node.flow, state.id, index), edge))
        # By key, so that the order of a step's branches does not change the order of the nodes.
        return iter(sorted((arc.target for arc in node.arcs if arc.target), key=lambda each: each.key))

    def _can_lay_out(self, call: Node, flow_id: str) -> bool:
        callers = [call]
        while callers[-1].caller is not None:
            callers.append(callers[-1].caller)
        fits = len(callers) <= MAX_CALL_DEPTH and self._called_nodes < MAX_CALLED_NODES
        return fits and flow_id in self._program.flows and all(each.flow != flow_id for each in callers)

    def _in_order(self) -> list[Node]:
        """Reverse postorder, without recursion, since a flow may have thousands of steps."""
        finished: list[Node] = []
        seen: set[Node] = set()
        path: list[tuple[Node | None, Iterator[Node]]] = [(None, iter(self.entries))]
        while path:
            node, targets = path[-1]
            target = next((each for each in targets if each not in seen), None)
            if target is not None:
                seen.add(target)
                path.append((target, self._connect(target)))
            else:
                path.pop()
                finished += [node] if node else []
        return finished[::-1]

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
