"""Makes a large picture readable, and its layout quick.

The time to lay out a graph grows much faster than the graph, and most with arrows that cross many
rows. So such arrows end at a signpost that names their target, and a very large picture is cut into
parts of a fixed size.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import count, product
from string import ascii_uppercase

from flowc.compiler.diagrams import walks
from flowc.compiler.diagrams.picture import Arrow, Label, Node, Picture

# Sizes count nodes and arrows.
MAX_UNCUT_SIZE = 400
MAX_PART_SIZE = 100
MAX_FAR_ARROWS_INTO_A_STEP = 5
# Summed over a picture's arrows. Past it, an arrow may cross only `MAX_ROWS_CROSSED_BY_ONE`.
MAX_ROWS_CROSSED = 300
MAX_ROWS_CROSSED_BY_ONE = 3
MAX_ABREAST = 6
MAX_LISTED = 40


def arrange(picture: Picture) -> None:
    _join_parallel_arrows(picture)
    _shorten_lists(picture)
    if not picture.apart:
        _signpost(picture, _arrows_into_hubs(picture))
    _signpost(picture, _longest_arrows(picture))
    if not picture.apart:
        widths = Counter(walks.depths(picture).values())
        picture.sideways = max(widths.values()) > max(MAX_ABREAST, len(widths))
    if len(picture.nodes) + len(picture.arrows) > MAX_UNCUT_SIZE:
        _cut(picture)


def _join_parallel_arrows(picture: Picture) -> None:
    """Graphviz would draw a node's loops through each other's labels."""
    joined: dict[tuple[str, str, str], Arrow] = {}
    for arrow in picture.arrows:
        kind = "loop" if arrow.source == arrow.target else arrow.kind
        if (first := joined.setdefault((arrow.source, arrow.target, kind), arrow)) is not arrow:
            first.labels += arrow.labels
    picture.arrows = list(joined.values())


def _shorten_lists(picture: Picture) -> None:
    for labels in [arrow.labels for arrow in picture.arrows] + [node.parts for node in picture.nodes]:
        if len(labels) > MAX_LISTED:
            labels[MAX_LISTED:] = [Label(f"and {len(labels) - MAX_LISTED} more")]
    for node in picture.nodes:
        if len(node.details) > MAX_LISTED:
            node.details[MAX_LISTED:] = [f"and {len(node.details) - MAX_LISTED} more"]


def _arrows_into_hubs(picture: Picture) -> list[Arrow]:
    """A hub is a step that many others come back to, such as a main menu."""
    depth = walks.depths(picture)
    onward = (arrow for arrow in picture.arrows if arrow.source != arrow.target and arrow.target in depth)
    far = [arrow for arrow in onward if depth.get(arrow.source) != depth[arrow.target] - 1]
    arriving = Counter(arrow.target for arrow in far)
    return [arrow for arrow in far if arriving[arrow.target] > MAX_FAR_ARROWS_INTO_A_STEP]


def _longest_arrows(picture: Picture) -> list[Arrow]:
    row = walks.rows(picture)
    crossed = [max(abs(row[arrow.source] - row[arrow.target]) - 1, 0) for arrow in picture.arrows]
    if sum(crossed) <= MAX_ROWS_CROSSED:
        return []
    return [arrow for arrow, rows in zip(picture.arrows, crossed, strict=True) if rows > MAX_ROWS_CROSSED_BY_ONE]


def _signpost(picture: Picture, arrows: Iterable[Arrow]) -> None:
    nodes = {node.id: node for node in picture.nodes}
    used = {node.tag for node in picture.nodes}
    every_tag = (f"[{''.join(each)}]" for length in count(1) for each in product(ascii_uppercase, repeat=length))
    free_tags = (tag for tag in every_tag if tag not in used)
    for arrow in arrows:
        target = nodes[arrow.target]
        target.tag = target.tag or next(free_tags)
        arrow.target = f"<signpost {len(picture.nodes)}>"
        picture.nodes.append(_pointer(arrow.target, f"go to {target.tag}", target))


def _cut(picture: Picture) -> None:
    nodes = {node.id: node for node in picture.nodes}
    part_of = _parts(picture)
    for arrow in list(picture.arrows):
        here, there, target = part_of[arrow.source], part_of[arrow.target], nodes[arrow.target]
        if here != there:
            arrow.target, entry = f"<from {here} to {target.id}>", f"<into {target.id}>"
            nodes[arrow.target] = _pointer(arrow.target, f"go to part {there}", target)
            if entry not in nodes:
                nodes[entry] = Node(entry, "jump", f"part {there}")
                picture.arrows.append(Arrow(entry, target.id))
    picture.nodes, picture.apart = list(nodes.values()), True


def _parts(picture: Picture) -> dict[str, int]:
    """Numbers the parts from 1. A group of joined nodes is cut only if it is too large by itself."""
    leaving = Counter(arrow.source for arrow in picture.arrows)
    arriving = Counter(arrow.target for arrow in picture.arrows)
    # An end or a signpost stays with the one arrow that leads to it.
    leaves = {a.target: a.source for a in picture.arrows if arriving[a.target] == 1 and not leaving[a.target]}
    part_of: dict[str, int] = {}
    part = 1
    for group in walks.groups(picture):
        is_large = sum(1 + leaving[id] for id in group) > MAX_UNCUT_SIZE
        size = 0
        for id in (id for id in group if id not in leaves):
            if is_large and size >= MAX_PART_SIZE:
                part, size = part + 1, 0
            part_of[id] = part
            size += 1 + leaving[id]
        part += is_large
    return part_of | {leaf: part_of[source] for leaf, source in leaves.items()}


def _pointer(id: str, caption: str, target: Node) -> Node:
    name = target.caption if target.kind in ("ask", "confirm", "say") else target.text or target.caption
    return Node(id, "jump", caption, name or target.id, opens=target.opens if target.is_flow else None)
