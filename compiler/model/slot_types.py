"""Turns what a user gave into a value of the slot's type."""

import math
import re
from typing import Any

import msgspec

from flowc.compiler.model import Slot
from flowc.compiler.model.domain import BOOLEAN_WORDS
from flowc.grammar.printing import print_constant

_LIST_SEPARATOR = re.compile(r",|(?<!\S)(?:to|and)(?!\S)", re.IGNORECASE)


class Misfit(Exception):
    """The value is not of the slot's type. `response` says so, given `arguments`."""

    def __init__(self, response: str, **arguments: Any) -> None:
        self.response = response
        self.arguments = arguments


def coerce(slot: Slot, value: Any) -> Any:
    """Raises `Misfit` if the value is not of the slot's type."""
    if value is None:
        return None
    match slot.type:
        case "float":
            return _number(slot, value)
        case "bool":
            if (spelling := str(value).strip().lower()) not in BOOLEAN_WORDS:
                raise Misfit("utter_boolean_slot_rejection", value=value)
            return BOOLEAN_WORDS[spelling]
        case "categorical" if slot.values:
            if (category := slot.category(value)) is None:
                choices = ", ".join(map(str, slot.values))
                raise Misfit("utter_categorical_slot_rejection", value=value, choices=choices)
            return category
        case "list" if not isinstance(value, list):
            return _items(value) if isinstance(value, str) else [value]
        case _:
            return value


def _number(slot: Slot, value: Any) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if slot.in_range(number):
        return number
    raise Misfit("utter_float_slot_rejection", value=value, expected=_expected_number(slot.min_value, slot.max_value))


def _expected_number(low: float | None, high: float | None) -> str:
    bounds = [
        f"{words} {print_constant(bound)}"
        for words, bound in (("at least", low), ("at most", high))
        if bound is not None
    ]
    return f"a number of {' and '.join(bounds)}" if bounds else "a number"


def _items(text: str) -> list[Any]:
    try:
        return msgspec.json.decode(text, type=list[Any])
    except (ValueError, RecursionError):
        return [item.strip() for item in _LIST_SEPARATOR.split(text) if item.strip()]
