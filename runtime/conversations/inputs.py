"""Checks what a caller sends, before the store or the engine sees it."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from flowc.compiler.model import Program
from flowc.grammar.commands import Command, parse_command, print_command
from flowc.runtime.engine import Input, Message, Rpc
from flowc.runtime.engine.stack.reminders import entity_pairs
from flowc.runtime.engine.state.messages import Intervention, Trigger
from flowc.runtime.engine.state.variables import Unstorable, storable

MAX_ID_LENGTH = 256
MAX_MESSAGE_LENGTH = 100_000
MAX_COMMANDS = 1000
# It is kept with every turn.
MAX_METADATA_BYTES = 65_536

# Control characters, and halves of surrogate pairs.
_UNFIT_FOR_AN_ID = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class InvalidInput(ValueError):
    """A request that is malformed or past a limit. Nothing has run."""


class UnknownIntent(InvalidInput):
    """An event names an intent that the project lacks."""


class TurnRequest(Struct, forbid_unknown_fields=True):
    """One turn. `commands` and `rpc` are trusted. A repeated `message_id` gets the first reply."""

    text: str | None = None
    commands: list[str] | None = None
    rpc: Rpc | None = None
    image: dict[str, Any] | None = None
    metadata: dict[str, Any] | None = None
    channel: str | None = None
    message_id: str | None = None


class CheckedInput(Input, frozen=True):
    """`spelt` are the commands in their text form, which saves printing them for the history.

    With `outbox`, nobody waits for the reply: it goes to the outbox, if its channel is one of those.
    """

    message_id: str | None = None
    spelt: list[str] = []
    outbox: Collection[str] | None = None


def checked_input(
    program: Program,
    sender: str,
    now: float,
    text: str | None = None,
    commands: Sequence[str | Command] | None = None,
    rpc: Rpc | None = None,
    image: dict[str, Any] | None = None,
    metadata: dict[str, Any] | None = None,
    channel: str | None = None,
    presets: dict[str, Any] | None = None,
    message_id: str | None = None,
) -> CheckedInput:
    """Raises `InvalidInput`, or `GrammarError` for a text that spells no command."""
    check_id(sender)
    if message_id is not None:
        check_id(message_id, "message id")
    if isinstance(commands, str) or len(commands or ()) > MAX_COMMANDS:
        raise InvalidInput(f"the commands must be a list of at most {MAX_COMMANDS:,}")
    parsed, spelt = [], []
    for command in commands or ():
        if isinstance(command, str) or not isinstance(command, Command):
            spelt.append(line := _checked_text(command, "command"))
            parsed.append(parse_command(line))
        else:
            spelt.append(_checked_text(print_command(command), "command"))
            parsed.append(command)
    return CheckedInput(
        sender,
        now,
        None if text is None else _checked_text(text, "message"),
        None if commands is None else parsed,
        None if rpc is None else _checked_rpc(rpc, program),
        None if image is None else _checked_mapping(image, "image"),
        None if metadata is None else _checked_metadata(metadata),
        None if channel is None else _checked_text(channel, "channel"),
        None if presets is None else _checked_mapping(presets, "presets"),
        None,
        True,
        message_id,
        spelt,
    )


def checked_trigger(program: Program, intent: str, entities: Any = None) -> Trigger:
    """`entities` are a map, or a list of `{entity, value}`."""
    check_id(intent, "intent")
    if not program.conventions.takes_commands:
        raise InvalidInput("a dialog tree takes no triggered intents; send it an RPC")
    if intent not in program.intents and all(
        each.intent != intent for flow in program.flows.values() for each in flow.triggers
    ):
        raise UnknownIntent("the project has no such intent")
    try:
        return Trigger(intent, entity_pairs(_checked_metadata({"entities": entities}, "map of entities")["entities"]))
    except ValueError as error:
        raise InvalidInput(str(error)) from None


def checked_events(events: Sequence[dict[str, Any]]) -> Intervention:
    if not 0 < len(events) <= MAX_COMMANDS:
        raise InvalidInput(f"send 1 to {MAX_COMMANDS:,} messages or events")
    return Intervention([_checked_mapping(each, "event") for each in events])


def message_events(messages: Iterable[str | Message]) -> list[dict[str, Any]]:
    """The events that say them as they are."""
    contents = [
        msgspec.to_builtins(Message(each) if isinstance(each, str) else replace(each, name=None)) for each in messages
    ]
    if not all(any(each.values()) for each in contents):
        raise InvalidInput("a message is empty")
    return [{"event": "bot", "text": each.pop("text", None), "data": each} for each in contents]


def check_id(value: str, name: str = "sender") -> None:
    if not isinstance(value, str) or not 0 < len(value) <= MAX_ID_LENGTH:
        raise InvalidInput(f"the {name} must be text of 1 to {MAX_ID_LENGTH} characters")
    if not value.isprintable() and _UNFIT_FOR_AN_ID.search(value):
        raise InvalidInput(f"the {name} holds a control character or broken Unicode")


def _checked_text(text: object, name: str) -> str:
    if not isinstance(text, str):
        raise InvalidInput(f"a {name} must be text, not {type(text).__name__}")
    if len(text) > MAX_MESSAGE_LENGTH:
        raise InvalidInput(f"the {name} is longer than {MAX_MESSAGE_LENGTH:,} characters")
    return text if text.isascii() else str(storable(text))


def _checked_mapping(value: dict[str, Any], name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InvalidInput(f"the {name} must be a mapping, not {type(value).__name__}")
    try:
        copy: dict[str, Any] = storable(value)
    except Unstorable as error:
        raise InvalidInput(f"the {name} cannot be stored: {error}") from None
    return copy


def _checked_metadata(metadata: dict[str, Any], name: str = "metadata") -> dict[str, Any]:
    copy = _checked_mapping(metadata, name)
    if len(msgspec.json.encode(copy)) > MAX_METADATA_BYTES:
        raise InvalidInput(f"the {name} is longer than {MAX_METADATA_BYTES:,} bytes as JSON")
    return copy


def _checked_rpc(rpc: Rpc, program: Program) -> Rpc:
    if not isinstance(rpc, Rpc):
        raise InvalidInput("`rpc` must be an Rpc(method, params)")
    check_id(rpc.method, "RPC's method")
    params = _checked_mapping(rpc.params, "RPC's parameters")
    if (method := program.methods.get(rpc.method)) is None:
        raise InvalidInput(f"the RPC's method is unknown; the project has: {', '.join(program.methods) or 'none'}")
    if missing := [name for name, required in method.params.items() if required and name not in params]:
        raise InvalidInput(f"the method `{method.name}` needs: {', '.join(missing)}")
    if params.keys() - method.params.keys():
        raise InvalidInput(f"the method `{method.name}` takes only: {', '.join(method.params) or 'nothing'}")
    return Rpc(rpc.method, params)
