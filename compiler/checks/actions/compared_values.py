"""Tests for a value that the actions which fill its slot never give."""

import re
from typing import Any

from flowc.compiler.analysis.operands import equalities
from flowc.compiler.checks.actions.results import shown
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.model import Predicate
from flowc.compiler.model.code import Fixed
from flowc.grammar import tree
from flowc.grammar.printing import print_condition

_SEPARATOR = re.compile(r"(?<=[A-Za-z])[-_ ](?=[A-Za-z])")


def check_compared_values(context: CheckContext) -> None:
    writers = context.writers
    for parsed in context.index.predicates if writers.written else ():
        use, condition = parsed.use, parsed.condition
        for name, constant in () if condition.span in context.faulty else equalities(parsed.tests):
            writes = (
                context.outcomes.last_writes(use.flow, use.state, name)
                if use.flow and use.state and use.role == "branch"
                else None
            )
            everywhere = writers.action_values(name)
            if writes and all(isinstance(each.value, Fixed) for _, each in writes):
                values = [writers.stored(name, each.value.value) for _, each in writes if isinstance(each.value, Fixed)]
            elif everywhere is not None:
                writes, values = writers.written[name], everywhere
            else:
                _check_separators(context, condition, name, constant)
                continue
            # While all that is given is handled, a branch for one more of the slot's own values is foresight.
            if constant.value in values or (
                isinstance(constant.value, bool) and any(isinstance(each, bool) for each in values)
            ):
                continue
            if constant.value in context.program.slots[name].values and not _has_untested(context, name, values):
                continue
            texts = list(dict.fromkeys(shown(each) for each in values if each is not None)) or ["`null`"]
            actions = " or ".join(dict.fromkeys(f"`{action}`" for action, _ in writes))
            message = f"{actions} never sets `{name}` to {shown(constant.value)}"
            hint = f"at {writes[0][1].span} and elsewhere in the code it gets {', '.join(texts[:8])}"
            context.warn_at("never-returned", message, condition, print_condition(constant), hint)


def _check_separators(context: CheckContext, condition: Predicate, slot: str, constant: tree.Constant) -> None:
    """What an action fetches is unknown, but the code may spell the value all the same, with other separators."""
    text, python, writers = constant.value, context.python, context.writers
    if python is None or not isinstance(text, str) or text in writers.literals.get(slot, ()):
        return
    if slot not in writers.written or slot in writers.collectors or context.program.slots[slot].values:
        return
    if not _SEPARATOR.search(text) or text in python.texts:
        return
    spellings = (_SEPARATOR.sub(each, text) for each in "_- ")
    if other := next((each for each in spellings if each in python.texts and each not in context.program.slots), None):
        message = f"the code that fills `{slot}` has {shown(other)}, and nowhere {shown(text)}"
        context.warn_at("never-returned", message, condition, print_condition(constant), f"write {shown(other)}")


def _has_untested(context: CheckContext, slot: str, values: list[Any]) -> bool:
    return any(each is not None and each not in context.compared_with[slot] for each in values)
