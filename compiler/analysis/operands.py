"""Small questions about a condition's tree."""

from collections.abc import Iterator
from functools import lru_cache

from flowc.compiler.model import Condition, Predicate, State
from flowc.grammar import tree
from flowc.grammar.tree import Node

NULL = tree.Constant(None)
_CONNECTIVES = (tree.And, tree.Or, tree.Not)


def slot_named(node: Node) -> str | None:
    """The slot, if the node is `slots.NAME` and no more."""
    return node.path[1] if type(node) is tree.Name and len(node.path) == 2 and node.path[0] == "slots" else None


def branch_tests(state: State) -> Iterator[Node]:
    for edge in state.edges:
        if isinstance(edge.condition, Predicate) and edge.condition.tree is not None:
            yield from truth_operands(edge.condition.tree)


def slots_read(condition: Condition | None) -> tuple[str, ...]:
    return slots_in(condition.tree) if isinstance(condition, Predicate) and condition.tree is not None else ()


@lru_cache(maxsize=4096)
def slots_in(root: Node) -> tuple[str, ...]:
    paths = [each.path for each in tree.walk(root) if isinstance(each, tree.Name)]
    return tuple(path[1] for path in paths if path[0] == "slots" and len(path) > 1)


def truth_operands(node: Node) -> list[Node]:
    """The tests that `and`, `or` and `not` join, left to right."""
    if type(node) in _CONNECTIVES:
        return [each for child in tree.children(node) for each in truth_operands(child)]
    return [node]


def presence_test(node: Node) -> str | None:
    """The slot, if the node asks whether it has a value."""
    if isinstance(node, tree.Compare) and node.operator in ("=", "!="):
        if node.right == NULL or isinstance(node.right, tree.Special):
            return slot_named(node.left)
        return slot_named(node.right) if node.left == NULL else None
    return slot_named(node)


def equalities(tests: list[tree.Node]) -> list[tuple[str, tree.Constant]]:
    """Each slot that a test holds equal or unequal to a value, with that value."""
    pairs = [
        (each.left, each.right) for each in tests if isinstance(each, tree.Compare) and each.operator in ("=", "!=")
    ]
    return [
        (name, constant)
        for left, constant in pairs
        if (name := slot_named(left)) and isinstance(constant, tree.Constant) and constant.value not in (None, "")
    ]
