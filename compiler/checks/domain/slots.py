"""Slots that contradict their own declaration, and values that a project gives them against it."""

import json
from typing import Any

from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.domain.buttons import takes
from flowc.compiler.model import Slot, Span
from flowc.compiler.model.slot_types import is_stored_form


def check_slots(context: CheckContext) -> None:
    slots = context.program.slots
    for slot in slots.values():
        if not slot.span.built_in:
            _check_declaration(context, slot)
    for each in context.index.assignments:
        if each.scope == "slots" and each.name in slots:
            check_value(context, slots[each.name], each.value, each.span, "is set to")


def _check_declaration(context: CheckContext, slot: Slot) -> None:
    report = context.report
    if slot.name == "language":
        message = "`language` is a built-in slot, which chooses translations; Rasa refuses to redefine it from 3.12"
        report.warning("reserved-slot", message, slot.span, "rename the slot, or remove it to use the built-in one")
    if slot.min_value is not None and slot.max_value is not None and slot.min_value > slot.max_value:
        message = f"`{slot.name}` takes no value: its `min_value` is above its `max_value`"
        report.warning("invalid-value", message, slot.span, "swap them")
    if slot.type == "categorical" and not slot.values:
        report.warning("untidy", f"`{slot.name}` has no `values`, so it takes any", slot.span, "list them")
    spellings: dict[str, Any] = {}
    for value in slot.values:
        if (first := spellings.setdefault(str(value).casefold(), value)) != value and type(first) is type(value):
            message = f"the values `{first}` and `{value}` of `{slot.name}` differ only by case, which is ignored"
            report.warning("similar-values", message, slot.span, "keep one of them")
    check_value(context, slot, slot.initial_value, slot.span, "starts as")


def check_value(context: CheckContext, slot: Slot, value: Any, span: Span, verb: str) -> None:
    """Values in the project's own files and code are stored as they are, with no conversion."""
    if value is None:
        return
    if slot.values:
        fits = slot.category(value) is not None
    elif slot.is_number or slot.type in ("date", "time"):
        fits = is_stored_form(slot, value)
    else:
        fits = slot.type != "bool" or isinstance(value, bool)
    if not fits:
        guess = context.report.suggest(str(value), [str(each) for each in slot.values]) if slot.values else None
        message = f"`{slot.name}` {verb} `{json.dumps(value, ensure_ascii=False)}`, but it takes {takes(slot)}"
        context.report.warning("invalid-value", message, span, guess or _advice(slot, value))


def _advice(slot: Slot, value: Any) -> str:
    if isinstance(value, str) and not slot.values and slot.type not in ("date", "time"):
        return "this is text, as is anything in quotes, and so are `yes`, `no` and `None`"
    return "correct the value, or write `null` for none"
