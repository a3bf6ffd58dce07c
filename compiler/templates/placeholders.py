"""`{slot}` in a response that is not a Jinja template."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from flowc.compiler.model import Slot
from flowc.compiler.templates.money import shown

_PIECE = re.compile(r"(\{\{|\}\})|\{([^\n{}]*)\}")


@lru_cache(maxsize=16384)
def split_placeholders(text: str) -> tuple[str, ...]:
    """Plain text and placeholder names, alternating. Doubled braces stand for single ones."""
    parts, position = [""], 0
    for match in _PIECE.finditer(text):
        parts[-1] += text[position : match.start()]
        position = match.end()
        if match[1]:
            parts[-1] += match[1][0]
        else:
            parts += [match[2], ""]
    parts[-1] += text[position:]
    return tuple(parts)


def placeholder_names(text: str) -> tuple[str, ...]:
    return split_placeholders(text)[1::2]


def fill_placeholders(
    text: str, lookup: Callable[[str], Any], slots: Mapping[str, Slot] | None = None, language: str = "en"
) -> str:
    """A name for which `lookup` raises `KeyError` stays as it is, and so does a text with only such names.

    Money is printed for the language, if the declared `slots` are given.
    """
    parts = list(split_placeholders(text))
    unknown = 0
    for index in range(1, len(parts), 2):
        try:
            value, slot = lookup(parts[index]), slots.get(parts[index]) if slots else None
        except KeyError:
            parts[index], unknown = f"{{{parts[index]}}}", unknown + 1
            continue
        if slot and slot.currency:
            value = shown(slot, value, language, "".join(parts[:index]), parts[index + 1])
        parts[index] = str(value)
    return text if 0 < unknown == len(parts) // 2 else "".join(parts)
