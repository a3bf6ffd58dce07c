"""Masks secrets in a session's log."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

from flowc.runtime.engine import Message
from flowc.runtime.engine.state.events import BotSaid, Fault, SlotSet, UserVariableSet
from flowc.runtime.history import TurnRecord

# The fields in which a user's words or values can stand.
_SPOKEN_FIELDS: dict[type, tuple[str, ...]] = {
    TurnRecord: ("text", "commands", "events", "metadata", "output"),
    BotSaid: ("message",),
    Message: tuple(field for field in Message.__struct_fields__ if field != "name"),
    SlotSet: ("value",),
    UserVariableSet: ("value",),
    Fault: ("message",),
}


def redacted(log: list[TurnRecord], secrets: Sequence[Any], mask: str) -> list[TurnRecord]:
    """Values go first, the longest before any that is part of it, and then patterns."""
    texts = sorted(_spellings(each for each in secrets if not isinstance(each, re.Pattern)), key=len)
    patterns = [each for each in secrets if isinstance(each, re.Pattern)]
    for pattern in (*(re.compile(re.escape(text), re.IGNORECASE) for text in reversed(texts)), *patterns):
        log = _masked(log, pattern, mask)
    return log


def _spellings(values: Iterable[Any]) -> Iterator[str]:
    for value in filter(None, values):
        if isinstance(value, list | tuple | dict):
            yield from _spellings(value.values() if isinstance(value, dict) else value)
        else:
            yield str(value)
        if isinstance(value, float) and value.is_integer():
            yield str(int(value))  # A float slot holds 4711.0 for a typed 4711.


def _masked(value: Any, pattern: re.Pattern[str], mask: str) -> Any:
    if isinstance(value, str):
        return pattern.sub(lambda match: mask if match[0] else "", value)
    if type(value) in (int, float):
        return mask if pattern.search(str(value)) else value
    if isinstance(value, list | tuple):
        return type(value)(_masked(item, pattern, mask) for item in value)
    if isinstance(value, dict):
        return {_masked(key, pattern, mask): _masked(item, pattern, mask) for key, item in value.items()}
    if fields := _SPOKEN_FIELDS.get(type(value)):
        return msgspec.structs.replace(value, **{each: _masked(getattr(value, each), pattern, mask) for each in fields})
    return value
