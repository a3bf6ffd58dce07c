"""Conditions that are the wrong way round, to judge by the English names of their slots and of what they say."""

import re
from collections.abc import Iterator

from flowc.compiler.analysis.operands import slot_named
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.tone import are_ends, excess_in, finds_fault
from flowc.compiler.model import Condition, Predicate
from flowc.grammar import tree
from flowc.grammar.printing import print_condition

_CODE = "reversed-condition"
_FORMAT = re.compile(r"\^.*(\{\d|@).*\$")


def check_reversed(context: CheckContext) -> None:
    for slot, condition, response, rejects in _refusals(context):
        if not isinstance(condition, Predicate) or condition.tree is None or condition.span in context.faulty:
            continue
        for test in condition.tree.operands if isinstance(condition.tree, tree.Or) else [condition.tree]:
            if isinstance(test, tree.Compare) and test.operator in ("<", "<=", ">", ">="):
                excess = excess_in(response, slot) if test is condition.tree else 0
                if message := _misordered(test, slot, response, rejects, excess):
                    context.warn_at(_CODE, message, condition, print_condition(test), "turn the comparison round")
            elif _is_format(test, slot) and finds_fault(context.program, response):
                message = f"this sends `{response}` for the answers that fit the pattern, and takes all others"
                context.warn_at(_CODE, message, condition, "", "put `not` before it")


def _misordered(test: tree.Compare, slot: str, response: str, rejects: bool, excess: int) -> str | None:
    sides = slot_named(test.left), slot_named(test.right)
    low, high = sides if test.operator.startswith("<") else reversed(sides)
    if rejects and low and high and are_ends(low, high):
        return f"this refuses every answer with `{low}` before `{high}`, which is their right order"
    if excess and slot == (low if excess > 0 else high):
        return f"this holds when `{slot}` is {'low' if excess > 0 else 'high'}, but `{response}` speaks of the opposite"
    return None


def _is_format(test: tree.Node, slot: str) -> bool:
    if not isinstance(test, tree.Matches):
        return False
    return slot_named(test.subject) == slot and _FORMAT.fullmatch(str(test.pattern)) is not None


def _refusals(context: CheckContext) -> Iterator[tuple[str, Condition, str, bool]]:
    """Each slot with a test of its answer, the response that the test leads to, and whether it is a rejection."""
    for slot in context.program.slots.values():
        yield from ((slot.name, each.condition, each.response.name, True) for each in slot.rejections)
    for flow, state, does in context.index.steps:
        if step := does.question:
            yield from ((step.slot, each.condition, each.response.name, True) for each in step.rejections)
            for edge in state.edges:
                target = flow.states.get(edge.target)
                if edge.condition and target and (then := context.index.effects(target)).only_speaks and then.runs:
                    yield step.slot, edge.condition, then.runs, False
