"""Masks values in texts, events and records."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any
from urllib.parse import quote, quote_plus

import msgspec
from msgspec import Struct

from flowc.runtime.engine import Message

MASK = "***"

# Anything shorter is masked only as a whole word, or little of the text would be left.
_MIN_PART_OF_WORD = 4
_SEPARATORS = str.maketrans("", "", " -")
# The fields of records, events and messages in which a user's words or values can stand.
_SPOKEN_FIELDS = frozenset(
    {*Message.__struct_fields__, "value", "message", "grounds", "events", "metadata", "output"}
) - {"name"}


class Mask:
    """Values are found in any letter case, the longest before any that is part of it, and then patterns."""

    def __init__(self, values: Iterable[Any], patterns: Iterable[re.Pattern[str]] = (), mask: str = MASK) -> None:
        self._spellings = sorted({each.casefold(): each for each in spellings(values)}.items(), key=_longest_first)
        self._patterns = list(patterns)
        self._mask = mask

    def __bool__(self) -> bool:
        return bool(self._spellings or self._patterns)

    def text(self, text: str) -> str:
        folded = text.casefold()
        found = [_pattern(spelling) for key, spelling in self._spellings if key in folded]
        for pattern in (*found, *self._patterns):
            text = pattern.sub(lambda match: self._mask if match[0] else "", text)
        return text

    def __call__(self, value: Any) -> Any:
        """A masked copy of a record, an event, a message or any JSON value."""
        if isinstance(value, str):
            return self.text(value)
        if type(value) in (int, float):
            return value if self.text(str(value)) == str(value) else self._mask
        if isinstance(value, list | tuple):
            return type(value)(map(self, value))
        if isinstance(value, dict):
            return {self(key): self(item) for key, item in value.items()}
        if isinstance(value, Struct) and (fields := _SPOKEN_FIELDS.intersection(value.__struct_fields__)):
            return msgspec.structs.replace(value, **{each: self(getattr(value, each)) for each in fields})
        return value

    def command(self, command: str) -> str:
        """Only the value of a `set slot` can hold a user's words."""
        slot, value = slot_set_by(command)
        return command if slot is None else f"set slot {slot} {self.text(value)}"


def slot_set_by(command: str) -> tuple[str | None, str]:
    """The slot and the value, if this text is a `set slot` command."""
    words = command.split(None, 3)
    return (words[2], words[3]) if len(words) == 4 and words[0] == "set" else (None, "")


def spellings(values: Iterable[Any]) -> Iterator[str]:
    """How each value may have been typed or printed, and escaped in a payload, an address or an error."""
    for value in values:
        if isinstance(value, list | tuple | dict):
            yield from spellings(value.values() if isinstance(value, dict) else value)
        elif isinstance(value, float) and value.is_integer():
            yield from spellings([str(value), int(value)])  # A float slot holds 4711.0 for a typed 4711.
        elif value is not None and not isinstance(value, bool) and (text := str(value).strip()):
            yield text
            if (digits := text.translate(_SEPARATORS)).isdecimal():
                groups = [digits[start : start + 4] for start in range(0, len(digits), 4)]
                yield from (digits, " ".join(groups), "-".join(groups))
            elif not (text.isascii() and text.isalnum()):
                safe = text.encode(errors="replace").decode()
                yield from (repr(text)[1:-1], ascii(text)[1:-1], msgspec.json.encode(safe).decode()[1:-1])
                yield from (escape(text), quote(safe, safe=""), quote_plus(safe), " ".join(text.split()))


def _longest_first(entry: tuple[str, str]) -> int:
    return -len(entry[1])


def _pattern(spelling: str) -> re.Pattern[str]:
    literal = re.escape(spelling)
    return re.compile(literal if len(spelling) >= _MIN_PART_OF_WORD else rf"(?<!\w){literal}(?!\w)", re.IGNORECASE)
