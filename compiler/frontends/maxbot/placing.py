"""Gives each node its flow and its id. They come from labels and conditions, so that edits elsewhere keep them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from flowc.compiler.frontends.maxbot.tree import Entry, TreeNode, nodes_in

_MAX_ID_LENGTH = 40


class Place(Struct, eq=False):
    """The node is written at `index` in the list `siblings`."""

    node: TreeNode
    flow: str
    id: str
    siblings: list[Entry]
    index: int
    is_root: bool

    @property
    def key(self) -> str | None:
        return self.node.label.name if self.node.label else None

    @property
    def start(self) -> str:
        return f"form:{self.id}" if self.node.fields else f"reply:{self.id}"

    def from_here(self) -> Iterator[Entry]:
        return (self.siblings[index] for index in range(self.index, len(self.siblings)))


class _Ids:
    """Hands out ids that differ in more than letter case, since a flow's id also names its diagram's file."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {each.casefold() for each in taken}
        self._counts: Counter[str] = Counter()

    def fresh(self, stem: str) -> str:
        name = stem
        while name.casefold() in self._taken:
            self._counts[stem] += 1
            name = f"{stem}_{self._counts[stem] + 1}"
        self._taken.add(name.casefold())
        return name


class Places:
    def __init__(self, roots: list[Entry]) -> None:
        self.of: dict[TreeNode, Place] = {}
        flow_ids = _Ids(_labels(node for node, _, _ in nodes_in(roots)))
        self.entry = flow_ids.fresh("dialog")
        for root, siblings, index in nodes_in(roots):
            flow = root.label.name if root.label else flow_ids.fresh(_stem(root))
            self.of[root] = Place(root, flow, flow, siblings, index, is_root=True)
            below = list(_descendants(root))
            ids = _Ids([flow, *_labels(node for node, _, _ in below)])
            for node, siblings, index in below:
                name = node.label.name if node.label else ids.fresh(_stem(node))
                self.of[node] = Place(node, flow, name, siblings, index, is_root=False)
        self.labelled = {place.key: place for place in self.of.values() if place.key is not None}


def _labels(nodes: Iterable[TreeNode]) -> Iterator[str]:
    return (node.label.name for node in nodes if node.label)


def _descendants(parent: TreeNode) -> Iterator[tuple[TreeNode, list[Entry], int]]:
    for node, siblings, index in nodes_in(parent.children):
        yield node, siblings, index
        yield from _descendants(node)


def _stem(node: TreeNode) -> str:
    """`intents.greet and user.name` gives `greet_and_user_name`."""
    words = re.findall(r"\w+", re.sub(r"\b(?:intents|entities|rpc)\.", "", node.condition.source))
    return "otherwise" if node.catches_all else "_".join(words)[:_MAX_ID_LENGTH].strip("_") or "node"
