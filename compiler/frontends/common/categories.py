"""Makes comparisons with a categorical slot ignore case, as Rasa's do.

The engine stores such a slot in its declared spelling, so it is enough to respell the other side.
"""

from collections.abc import Mapping

from flowc.compiler.analysis.operands import slot_named
from flowc.compiler.model import Slot
from flowc.grammar import tree
from flowc.grammar.tree import Node


def respell_categories(node: Node, slots: Mapping[str, Slot]) -> Node:
    match node:
        case tree.Compare(operator="=" | "!=" | "contains"):
            left = _respell(node.left, _categorical(node.right, slots))
            right = node.right if node.operator == "contains" else _respell(node.right, _categorical(left, slots))
            return tree.Compare(node.operator, left, right)
        case tree.Not():
            return tree.Not(respell_categories(node.operand, slots))
        case tree.And() | tree.Or():
            return type(node)(tuple(respell_categories(operand, slots) for operand in node.operands))
        case _:
            return node


def _categorical(node: Node, slots: Mapping[str, Slot]) -> Slot | None:
    slot = slots.get(slot_named(node) or "")
    return slot if slot and slot.type == "categorical" else None


def _respell(node: Node, slot: Slot | None) -> Node:
    if slot and isinstance(node, tree.Members):
        return tree.Members(tuple(_respell(item, slot) for item in node.items))
    if slot and isinstance(node, tree.Constant) and isinstance(node.value, str) and node.value not in slot.values:
        declared = slot.category(node.value)
        return tree.Constant(declared) if isinstance(declared, str) else node
    return node
