"""`{slot}` in a response that is not a Jinja template."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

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


def fill_placeholders(text: str, lookup: Callable[[str], Any]) -> str:
    """As in Rasa, a name for which `lookup` raises `KeyError` leaves the whole text as it is."""
    parts = list(split_placeholders(text))
    try:
        for index in range(1, len(parts), 2):
            parts[index] = str(lookup(parts[index]))
    except KeyError:
        return text
    return "".join(parts)
