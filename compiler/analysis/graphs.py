"""Searches of a directed graph, in linear time and without recursion."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)


def reachable(starts: Iterable[T], successors: Callable[[T], Iterable[T]]) -> Iterator[T]:
    """The starts and all that they lead to, nearest first. The search goes only as far as it is read."""
    queue = list(dict.fromkeys(starts))
    seen = set(queue)
    for node in queue:
        yield node
        for successor in successors(node):
            if successor not in seen:
                seen.add(successor)
                queue.append(successor)


def reverse_postorder(graph: Mapping[T, Iterable[T]], starts: Iterable[T]) -> list[T]:
    """The nodes that `starts` lead to. Each comes before its successors, except along an edge that closes a cycle.

    A successor that is not a key of `graph` is left out.
    """
    order: list[T] = []
    seen: set[T] = set()
    for start in starts:
        if start in seen or start not in graph:
            continue
        seen.add(start)
        path = [(start, iter(graph[start]))]
        while path:
            for node in path[-1][1]:
                if node not in seen and node in graph:
                    seen.add(node)
                    path.append((node, iter(graph[node])))
                    break
            else:
                order.append(path.pop()[0])
    order.reverse()
    return order


def cycles(graph: Mapping[T, Iterable[T]]) -> list[list[T]]:
    """The strongly connected components that hold a cycle, by Kosaraju's method. Each is in the graph's order."""
    sources: dict[T, list[T]] = {node: [] for node in graph}
    for node, successors in graph.items():
        for successor in successors:
            if successor in sources:
                sources[successor].append(node)
    leaders: dict[T, T] = {}
    for leader in reverse_postorder(graph, graph):
        pending = [leader]
        while pending:
            if (node := pending.pop()) not in leaders:
                leaders[node] = leader
                pending += sources[node]
    components: dict[T, list[T]] = {}
    for node in graph:
        components.setdefault(leaders[node], []).append(node)
    return [nodes for nodes in components.values() if len(nodes) > 1 or nodes[0] in sources[nodes[0]]]


class Dominators(Generic[T]):
    """Which nodes lie on every path from the start to another, by the method of Cooper, Harvey and Kennedy."""

    def __init__(self, graph: Mapping[T, Iterable[T]], start: T) -> None:
        order = reverse_postorder(graph, [start])
        self._rank = {node: rank for rank, node in enumerate(order)}
        sources: list[list[int]] = [[] for _ in order]
        for rank, node in enumerate(order):
            for successor in filter(self._rank.__contains__, graph[node]):
                sources[self._rank[successor]].append(rank)
        parents, changed = {0: 0}, True
        while changed:
            changed = False
            for rank in range(1, len(order)):
                parent, *others = (each for each in reversed(sources[rank]) if each in parents)
                for other in others:
                    while parent != other:
                        parent, other = min(parent, other), parents[max(parent, other)]
                changed |= parents.get(rank) != parent
                parents[rank] = parent
        # Each subtree gets a range of numbers, so that a question takes one comparison.
        self._sizes, self._firsts = [1] * len(order), [0] * len(order)
        for rank in reversed(range(1, len(order))):
            self._firsts[rank] = self._sizes[parents[rank]]
            self._sizes[parents[rank]] += self._sizes[rank]
        for rank in range(1, len(order)):
            self._firsts[rank] += self._firsts[parents[rank]]

    def holds(self, above: T, below: T) -> bool:
        """Of nodes that cannot be reached, it holds only between two such."""
        if above not in self._rank or below not in self._rank:
            return above not in self._rank and below not in self._rank
        rank = self._rank[above]
        return 0 <= self._firsts[self._rank[below]] - self._firsts[rank] < self._sizes[rank]
