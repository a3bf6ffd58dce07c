"""Fills in a button's payload so that each printed value stays one value.

The payload is first rendered with a hole in place of each value. What is left is all the author's, so it alone decides
which slots the button sets. Then each value is written into its hole, quoted as that place needs.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import SlotsPayload, as_text, parse_payload, print_slots

# Between two noncharacters, which no text has a use for, stands the value in hexadecimal JSON.
_HOLE = re.compile("\ufdd0([0-9a-fA-F]*)\ufdd1")
_JSON_PIECE = re.compile(rf'"(?:[^"\\]|\\.)*"(?P<key>\s*:)?|{_HOLE.pattern}')
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|true|false|null")


def hole(value: Any, as_json: bool = False) -> str:
    """Stands for a value until `fill_holes`. With `as_json`, a text is never taken for a number."""
    plain = value if value is None or isinstance(value, bool | int | float | list | dict) else str(value)
    return f"\ufdd0{json.dumps([plain, as_json], default=str).encode().hex()}\ufdd1"


def fill_holes(skeleton: str, anyone_may_send: Callable[[str], bool]) -> str:
    """A value may name no slot or entity, and only an intent that `anyone_may_send`. Otherwise it is sent as text."""
    filled = _text(skeleton)
    if filled == skeleton:
        return filled
    try:
        payload = parse_payload(skeleton)
        if isinstance(payload, SlotsPayload):
            return _set_slots(payload, filled)
        head, brace, entities = skeleton.partition("{")
        name = _text(payload.name)
        if name == payload.name or (re.fullmatch(r"[\w-]+", name) and anyone_may_send(name)):
            return _text(head) + brace + _JSON_PIECE.sub(_json_piece, entities)
    except GrammarError:
        pass
    return as_text(filled)


def slots_payload(values: Mapping[str, Any]) -> str:
    """The payload that sets just these slots."""
    return print_slots(SlotsPayload(tuple((name, _slot_value(hole(value))) for name, value in values.items())))


def _set_slots(skeleton: SlotsPayload, filled: str) -> str:
    if any(_HOLE.search(name) for name, _ in skeleton.values):
        raise GrammarError("a value cannot name a slot")
    meant = SlotsPayload(tuple((name, text and _slot_value(text)) for name, text in skeleton.values))
    try:
        return filled if parse_payload(filled) == meant else print_slots(meant)
    except GrammarError:
        return print_slots(meant)


def _slot_value(text: str) -> str | None:
    if whole := _HOLE.fullmatch(text):
        value, _ = _held(whole[1])
        if value is None or isinstance(value, list | dict):
            return None if value is None else json.dumps(value, ensure_ascii=False)
    return _text(text)


def _json_piece(piece: re.Match[str]) -> str:
    if piece[0].startswith('"'):
        if piece["key"] and _HOLE.search(piece[0]):
            raise GrammarError("a value cannot name an entity")
        return _HOLE.sub(lambda each: json.dumps(_text(each[0]), ensure_ascii=False)[1:-1], piece[0])
    if piece.string[piece.end() :].lstrip().startswith(":"):
        raise GrammarError("a value cannot name an entity")
    value, as_json = _held(piece[2])
    is_number = isinstance(value, str) and not as_json and _NUMBER.fullmatch(value)
    return str(value) if is_number else json.dumps(value, ensure_ascii=False)


def _text(skeleton: str) -> str:
    return _HOLE.sub(lambda each: str(_held(each[1])[0]), skeleton)


def _held(digits: str) -> tuple[Any, bool]:
    try:
        value, as_json = json.loads(bytes.fromhex(digits))
    except (ValueError, TypeError):  # A filter block has rewritten it.
        return "", False
    return value, as_json
