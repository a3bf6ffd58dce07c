"""Rejections that refuse a range whose ends are in the right order."""

from flowc.compiler.analysis.operands import slot_named
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.tone import are_ends
from flowc.compiler.model import Predicate
from flowc.grammar import tree
from flowc.grammar.printing import print_condition


def check_ranges(context: CheckContext) -> None:
    asked = (each for _, _, does in context.index.steps for each in does.rejections)
    standing = (each for slot in context.program.slots.values() for each in slot.rejections)
    for condition in (each.condition for each in (*asked, *standing)):
        if not isinstance(condition, Predicate) or condition.tree is None or condition.span in context.faulty:
            continue
        for test in condition.tree.operands if isinstance(condition.tree, tree.Or) else [condition.tree]:
            if isinstance(test, tree.Compare) and test.operator in ("<", "<=", ">", ">="):
                sides = slot_named(test.left), slot_named(test.right)
                low, high = sides if test.operator.startswith("<") else reversed(sides)
                if low and high and are_ends(low, high):
                    message = f"this refuses every answer with `{low}` before `{high}`, which is their right order"
                    hint = "a rejection holds for the answers to refuse; turn the comparison round"
                    context.warn_at("reversed-range", message, condition, print_condition(test), hint)
