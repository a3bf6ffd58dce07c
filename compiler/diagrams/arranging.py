"""Makes a large picture readable, and its layout quick.

The time to lay out a graph grows much faster than the graph. So a large picture is cut into parts
of a fixed size, and an arrow from one part to another becomes a signpost.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

from msgspec.structs import replace

from flowc.compiler.diagrams.picture import Arrow, Node, Picture

# Sizes count nodes and arrows.
MAX_UNCUT_SIZE = 400
MAX_PART_SIZE = 100
# More arrows than this into one step make a tangle, and more nodes than this in a row make a ribbon.
MAX_ARROWS_IN = 5
MAX_ABREAST = 6


def arranged(picture: Picture) -> Picture:
    picture = _cut(picture if picture.apart else _untangled(picture))
    rows = Counter(_depths(picture).values())
    is_wide = max(rows.values(), default=0) > max(MAX_ABREAST, len(rows))
    return replace(picture, sideways=picture.sideways or (is_wide and not picture.apart))


def _untangled(picture: Picture) -> Picture:
    """Where many arrows lead to one step, such as a main menu, all but the nearest become signposts."""
    nodes, depths = {node.id: node for node in picture.nodes}, _depths(picture)
    arriving: dict[str, list[Arrow]] = defaultdict(list)
    for arrow in picture.arrows:
        if arrow.source != arrow.target:
            arriving[arrow.target].append(arrow)
    tags = _tags()
    for target, arrows in arriving.items():
        far = [arrow for arrow in arrows if depths.get(arrow.source, -1) + 1 != depths.get(target, 0)]
        if len(far) > MAX_ARROWS_IN and target in depths:
            nodes[target].tag = next(tags)
            for arrow in far:
                signpost = _signpost(f"<signpost {len(nodes)}>", f"go to {nodes[target].tag}", nodes[target])
                nodes[signpost.id], arrow.target = signpost, signpost.id
    return replace(picture, nodes=list(nodes.values()))


def _tags() -> Iterator[str]:
    return (f"[{''.join(letters)}]" for length in count(1) for letters in product(ascii_uppercase, repeat=length))


def _cut(picture: Picture) -> Picture:
    if len(picture.nodes) + len(picture.arrows) <= MAX_UNCUT_SIZE:
        return picture
    nodes = {node.id: node for node in picture.nodes}
    part_of = _parts(picture)
    arrows = []
    for arrow in picture.arrows:
        here, there, target = part_of[arrow.source], part_of[arrow.target], nodes[arrow.target]
        if here != there:
            exit = _signpost(f"<from {here} to {target.id}>", f"go to part {there}", target)
            entry = Node(f"<into {target.id}>", "jump", f"part {there}")
            if entry.id not in nodes:
                arrows.append(Arrow(entry.id, target.id))
            nodes[exit.id], nodes[entry.id] = exit, entry
            arrow = replace(arrow, target=exit.id)
        arrows.append(arrow)
    return replace(picture, nodes=list(nodes.values()), arrows=arrows, apart=True)


def _parts(picture: Picture) -> dict[str, int]:
    """Numbers the parts from 1. A group of joined nodes is cut only if it is too large by itself."""
    leaving = Counter(arrow.source for arrow in picture.arrows)
    arriving = Counter(arrow.target for arrow in picture.arrows)
    # An end or a signpost stays with the one arrow that leads to it.
    leaves = {a.target: a.source for a in picture.arrows if arriving[a.target] == 1 and not leaving[a.target]}
    part_of: dict[str, int] = {}
    part = 1
    for group in _groups(picture):
        is_large = sum(1 + leaving[id] for id in group) > MAX_UNCUT_SIZE
        size = 0
        for id in group:
            if is_large and size >= MAX_PART_SIZE:
                part, size = part + 1, 0
            part_of[id] = part
            size += 1 + leaving[id]
        part += is_large
    return part_of | {leaf: part_of[source] for leaf, source in leaves.items()}


def _groups(picture: Picture) -> Iterator[list[str]]:
    """The nodes that arrows join, each group in the picture's own order."""
    order = {node.id: index for index, node in enumerate(picture.nodes)}
    neighbours: dict[str, list[str]] = defaultdict(list)
    for arrow in picture.arrows:
        neighbours[arrow.source].append(arrow.target)
        neighbours[arrow.target].append(arrow.source)
    seen: set[str] = set()
    for id in order:
        if id not in seen:
            group = _distances(id, neighbours)
            seen.update(group)
            yield sorted(group, key=order.__getitem__)


def _depths(picture: Picture) -> dict[str, int]:
    """How many arrows each node is from the first."""
    following: dict[str, list[str]] = defaultdict(list)
    for arrow in picture.arrows:
        following[arrow.source].append(arrow.target)
    return _distances(picture.nodes[0].id, following) if picture.nodes else {}


def _distances(start: str, neighbours: dict[str, list[str]]) -> dict[str, int]:
    distances, queue = {start: 0}, [start]
    for id in queue:
        for neighbour in neighbours[id]:
            if neighbour not in distances:
                distances[neighbour] = distances[id] + 1
                queue.append(neighbour)
    return distances


def _signpost(id: str, caption: str, target: Node) -> Node:
    name = target.caption if target.kind in ("ask", "say") else target.text or target.caption
    return Node(id, "jump", caption, name or target.id, opens=target.opens)
