"""Turns what a user gave into a value of the slot's type."""

import math
import re
from contextlib import suppress
from datetime import datetime, time
from typing import Any

import msgspec

from flowc.compiler.model import Slot
from flowc.compiler.model.domain import BOOLEAN_WORDS
from flowc.compiler.model.locales import decimals_of
from flowc.grammar.printing import print_constant

MAX_MONEY = 1e12  # Past this, a float no longer holds every cent for sure.

_GROUPED = re.compile(r"\s*-?[1-9]\d{0,2}\.\d{3}\s*")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# Also the time of a whole moment, as Duckling and models write one.
_ISO_TIME = re.compile(r"(?:\d{4}-\d\d-\d\d[T ])?(\d\d:\d\d(?::\d\d)?)(?:\.0+)?(?:Z|\+00:00)?")
_LIST_SEPARATOR = re.compile(r",|(?<!\S)(?:to|and)(?!\S)", re.IGNORECASE)


class Misfit(Exception):
    """The value is not of the slot's type. `response` says so, given `arguments`."""

    def __init__(self, response: str, **arguments: Any) -> None:
        self.response = response
        self.arguments = arguments


def coerce(slot: Slot, value: Any) -> Any:
    """Raises `Misfit` if the value is not of the slot's type."""
    if value is None or slot.type == "text":
        return value
    match slot.type:
        case "float":
            return _number(slot, value)
        case "money":
            return _money(slot, value)
        case "date":
            return _date(value)
        case "time":
            return _time(value)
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


def is_stored_form(slot: Slot, value: Any) -> bool:
    """Whether the value is just as the slot would hold it, had a user given it."""
    try:
        return not isinstance(value, bool) and bool(coerce(slot, value) == value)
    except Misfit:
        return False


def _number(slot: Slot, value: Any) -> float:
    if slot.in_range(number := _as_float(value)):
        return number
    raise Misfit("utter_float_slot_rejection", value=value, expected=_bounded("a number", slot))


def _money(slot: Slot, value: Any) -> float:
    """An amount is never rounded, except for the noise of a float's last digits."""
    number, decimals = _as_float(value), decimals_of(slot.currency or "")
    # Text such as `7.000` may well mean thousands.
    is_grouped = isinstance(value, str) and decimals < 3 and _GROUPED.fullmatch(value)
    is_exact = abs(number) < MAX_MONEY and math.isclose(number, round(number, decimals), rel_tol=1e-15)
    if is_exact and not is_grouped and not isinstance(value, bool) and slot.in_range(number):
        return round(number, decimals) + 0.0
    places = f"with at most {decimals} decimals" if decimals else "with no decimals"
    expected = f"{_bounded(f'an amount in {slot.currency}', slot)}, {places}"
    raise Misfit("utter_money_slot_rejection", value=value, expected=expected)


def _as_float(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _bounded(noun: str, slot: Slot) -> str:
    limits = (("at least", slot.min_value), ("at most", slot.max_value))
    bounds = [f"{words} {print_constant(bound)}" for words, bound in limits if bound is not None]
    return f"{noun} of {' and '.join(bounds)}" if bounds else noun


def _date(value: Any) -> str:
    with suppress(ValueError):
        if _ISO_DATE.match(text := str(value).strip()):
            return datetime.fromisoformat(text).date().isoformat()
    raise Misfit("utter_date_slot_rejection", value=value)


def _time(value: Any) -> str:
    """Seconds are kept only if there are any, so that times order against `"17:00"` as they should."""
    with suppress(ValueError):
        if match := _ISO_TIME.fullmatch(str(value).strip()):
            return time.fromisoformat(match[1]).isoformat("seconds").removesuffix(":00")
    raise Misfit("utter_time_slot_rejection", value=value)


def _items(text: str) -> list[Any]:
    try:
        return msgspec.json.decode(text, type=list[Any])
    except (ValueError, RecursionError):
        return [item.strip() for item in _LIST_SEPARATOR.split(text) if item.strip()]
