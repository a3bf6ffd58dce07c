"""Which variables still matter at each node. Sets of variables are bit masks, so a long flow stays cheap."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from flowc.compiler.analysis.cfg import ControlFlowGraph, Node
from flowc.compiler.analysis.uses import Variable


class Liveness:
    """`reads` lists what each node reads. A read is seen from before it, back to a node that `hides` it."""

    def __init__(
        self,
        graph: ControlFlowGraph,
        reads: Mapping[Node, Iterable[Variable]],
        hides: Callable[[Node], Iterable[Variable] | None],
    ) -> None:
        """`hides` gives None for a node that hides everything after it."""
        self._bits: dict[Variable, int] = {}
        own = [self._mask(reads[node]) for node in graph.nodes]
        shown = [0 if (hidden := hides(node)) is None else ~self._mask(hidden) for node in graph.nodes]
        self._variables = list(self._bits)
        self._from = [0] * len(own)
        changed = True
        while changed:
            changed = False
            for node in reversed(graph.nodes):
                mask = own[node.index]
                for arc in node.arcs:
                    if arc.target is not None:
                        mask |= self._from[arc.target.index] & shown[arc.target.index]
                changed |= node.loop is not None and mask != self._from[node.index]
                self._from[node.index] = mask

    def at(self, node: Node) -> Iterator[Variable]:
        """What the node's own conditions and the steps after it read."""
        mask = self._from[node.index]
        while mask:
            lowest = mask & -mask
            yield self._variables[lowest.bit_length() - 1]
            mask ^= lowest

    def _mask(self, variables: Iterable[Variable]) -> int:
        mask = 0
        for variable in variables:
            mask |= self._bits.setdefault(variable, 1 << len(self._bits))
        return mask
