"""Hypothesis strategies for a project's slots and commands."""

import string
from datetime import date
from typing import Any

from hypothesis import strategies as st

from flowc.compiler.model import Program, Slot
from flowc.compiler.model.locales import decimals_of
from flowc.grammar import commands as c
from flowc.verify.search.conversation import giving

_LARGEST = 1e9
_TEXT = st.text(string.ascii_letters + string.digits + string.punctuation + " éßЖع中🙂", max_size=12)


def slot_values(slot: Slot) -> st.SearchStrategy[Any]:
    """Values of the slot's type, within its bounds. Its rejections may still refuse them."""
    match slot.type:
        case "bool":
            return st.booleans()
        case "date":
            return st.dates(date(1900, 1, 1), date(2100, 1, 1)).map(date.isoformat)
        case "time":
            return st.times().map(lambda each: each.isoformat("minutes"))
        case "float" | "money":
            low = min(-_LARGEST, slot.max_value or 0) if slot.min_value is None else slot.min_value
            high = max(_LARGEST, low) if slot.max_value is None else slot.max_value
            decimals = decimals_of(slot.currency) if slot.currency else 2
            return st.floats(low, high).map(lambda number: min(max(round(number, decimals) + 0.0, low), high))
        case "categorical" if slot.values:
            return st.sampled_from(slot.values)
        case "list":
            return st.lists(_TEXT, max_size=4)
        case _:
            return _TEXT


def answers(slot: Slot) -> st.SearchStrategy[c.SetSlot]:
    """Commands that fill the slot: mostly with a value of its type, sometimes with any text."""
    return (slot_values(slot) | _TEXT).map(lambda value: giving(slot, value))


def commands(program: Program) -> st.SearchStrategy[c.Command]:
    """Any one command that a user of the project could cause."""
    flows = [flow.id for flow in program.flows.values() if flow.startable]
    slots = list(
        {step.slot: program.slots[step.slot] for flow in program.own_flows() for step in flow.collects()}.values()
    )
    plain = (c.CancelFlow, c.Chitchat, c.ProvideInfo, c.HandOver, c.Repeat, c.SkipQuestion, c.CannotHandle)
    options: list[st.SearchStrategy[c.Command]] = [st.sampled_from([each() for each in plain])]
    if flows:
        options.append(st.sampled_from(flows).map(c.StartFlow))
        options.append(st.lists(st.sampled_from(flows), min_size=1, max_size=3).map(lambda ids: c.Clarify(tuple(ids))))
    if slots:
        options.append(st.sampled_from(slots).flatmap(answers))
    return st.one_of(options)
