"""Measures a picture as a graph."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from flowc.compiler.analysis.graphs import reachable, reverse_postorder
from flowc.compiler.diagrams.picture import Picture


def depths(picture: Picture) -> dict[str, int]:
    """The fewest arrows from the first node to each that it leads to."""
    following = _neighbours((arrow.source, arrow.target) for arrow in picture.arrows)
    found = {node.id: 0 for node in picture.nodes[:1]}
    for id in reachable(found, following.__getitem__):
        for neighbour in following[id]:
            found.setdefault(neighbour, found[id] + 1)
    return found


def groups(picture: Picture) -> Iterator[list[str]]:
    """The nodes that arrows join, each group in the picture's own order."""
    order = {node.id: index for index, node in enumerate(picture.nodes)}
    joined = _neighbours(pair for a in picture.arrows for pair in ((a.source, a.target), (a.target, a.source)))
    seen: set[str] = set()
    for id in order:
        if id not in seen:
            group = list(reachable([id], joined.__getitem__))
            seen.update(group)
            yield sorted(group, key=order.__getitem__)


def rows(picture: Picture) -> dict[str, int]:
    """About the row that Graphviz will give each node: its longest way from the top, with loops left out."""
    following = _neighbours((arrow.source, arrow.target) for arrow in picture.arrows)
    graph = {node.id: following[node.id] for node in picture.nodes}
    row: dict[str, int] = {}
    lowest: dict[str, int] = defaultdict(int)
    for id in reverse_postorder(graph, graph):
        row[id] = lowest[id]
        for target in following[id]:
            lowest[target] = max(lowest[target], row[id] + 1)
    return row


def _neighbours(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    neighbours: dict[str, list[str]] = defaultdict(list)
    for source, target in pairs:
        neighbours[source].append(target)
    return neighbours
