"""Payloads: `/SetSlots(a=1)` and `/intent{"entity": "value"}`."""

import json
from functools import cache
from typing import Any, TypeAlias

import msgspec
from lark import Lark, Token, Transformer, v_args

from flowc.grammar.commands import slot_value
from flowc.grammar.parsers import GrammarError, build_parser, parse

MAX_PAYLOAD_SLOTS = 10


class SlotsPayload(msgspec.Struct, frozen=True):
    values: tuple[tuple[str, str | None], ...]


class IntentPayload(msgspec.Struct, frozen=True):
    name: str
    confidence: float = 1.0
    entities: tuple[tuple[str, Any], ...] = ()


Payload: TypeAlias = SlotsPayload | IntentPayload


def parse_payload(text: str) -> Payload:
    """The payload that `text` spells; raises `GrammarError` if there is none."""
    payload: Payload = parse(_parser(), text.strip())
    return payload


def print_slots(payload: SlotsPayload) -> str:
    """The text that parses to exactly this payload."""
    return f"/SetSlots({', '.join(f'{name}={_print_value(value)}' for name, value in payload.values)})"


def _print_value(value: str | None) -> str:
    if value is None:
        return "null"
    is_plain = value and slot_value(value) == value and not any(each in value for each in ',()"')
    return value if is_plain else json.dumps(value, ensure_ascii=False)


def as_text(text: str) -> str:
    """What a button sends so that `text` is read as text. If it looks like a payload, that is `/"text"`."""
    return "/" + json.dumps(text, ensure_ascii=False) if text.lstrip().startswith("/") else text


def quoted_text(payload: str) -> str | None:
    """The text in `/"text"`."""
    try:
        return msgspec.json.decode(payload[1:], type=str) if payload.startswith('/"') else None
    except ValueError:
        return None


@cache
def _parser() -> Lark:
    return build_parser("payloads", _PayloadBuilder())


def _entities(text: str) -> tuple[tuple[str, Any], ...]:
    try:
        given = msgspec.json.decode(text, type=dict[str, Any])
    except (ValueError, RecursionError):
        return ()  # Rasa keeps the intent and drops entities that are not JSON.
    return tuple(
        (name, value) for name, held in given.items() for value in (held if isinstance(held, list) else [held])
    )


@v_args(inline=True)
class _PayloadBuilder(Transformer[Token, Any]):
    def pair(self, name: Token, value: Token | None) -> tuple[str, str | None]:
        return name.strip(), slot_value(value or "")

    def quoted_pair(self, name: Token, value: Token) -> tuple[str, str | None]:
        return name.strip(), json.loads(value.strip())

    def set_slots(self, *pairs: tuple[str, str | None]) -> Payload:
        if len(pairs) > MAX_PAYLOAD_SLOTS:
            raise GrammarError(f"it sets more than {MAX_PAYLOAD_SLOTS} slots")
        return SlotsPayload(pairs)

    def intent(self, name: Token, confidence: Token | None, entities: Token | None) -> Payload:
        certainty = min(float(confidence[1:]), 1.0) if confidence else 1.0
        return IntentPayload(name[1:], certainty, _entities(str(entities)) if entities else ())
