"""Reads a message of one of a bot's own types, which any channel can send as text: `/location{"latitude": 1}`."""

from typing import Any

import msgspec

from flowc.runtime.engine.core.turn import Turn

_TYPES = {"float": float, "int": int, "bool": bool, "text": str, "any": Any}


def read_own_type(turn: Turn) -> None:
    """One that lacks a required field, or has a value of the wrong kind, stays text."""
    text = (turn.text or "").strip()
    name, brace, rest = text.partition("{")
    fields = turn.program.conventions.received_types.get(name[1:].strip()) if text.startswith("/") else None
    if fields is None:
        return
    try:
        given = msgspec.json.decode(brace + rest, type=dict[str, Any])
        for key, field in fields.items():
            if field.required or given.get(key) is not None:
                given[key] = msgspec.convert(given[key], _TYPES[field.kind], strict=False)
    except (ValueError, KeyError, RecursionError):
        return
    turn.dictate((), ())
    turn.reading.text, turn.reading.own = None, {name[1:].strip(): given}
