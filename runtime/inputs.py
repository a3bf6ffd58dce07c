"""Checks what a caller sends, before the store or the engine sees it."""

import re
from collections.abc import Sequence
from typing import Any

from flowc.compiler.model import Program
from flowc.grammar.commands import Command, parse_command
from flowc.runtime.engine import Rpc
from flowc.runtime.engine.variables import Unstorable, storable

MAX_ID_LENGTH = 256
MAX_MESSAGE_LENGTH = 100_000
MAX_COMMANDS = 1000

# Control characters, and halves of surrogate pairs.
_UNFIT_FOR_AN_ID = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class InvalidInput(ValueError):
    """A request that is malformed or past a limit. Nothing has run."""


def check_id(value: str, name: str = "sender") -> None:
    if not isinstance(value, str) or not 0 < len(value) <= MAX_ID_LENGTH:
        raise InvalidInput(f"the {name} must be text of 1 to {MAX_ID_LENGTH} characters")
    if not value.isprintable() and _UNFIT_FOR_AN_ID.search(value):
        raise InvalidInput(f"the {name} holds a control character or broken Unicode")


def checked_text(text: str, name: str = "message") -> str:
    if not isinstance(text, str):
        raise InvalidInput(f"a {name} must be text, not {type(text).__name__}")
    if len(text) > MAX_MESSAGE_LENGTH:
        raise InvalidInput(f"the {name} is longer than {MAX_MESSAGE_LENGTH:,} characters")
    return text if text.isascii() else str(storable(text))


def checked_commands(commands: Sequence[str | Command]) -> list[Command]:
    """Raises `GrammarError` for a text that spells no command."""
    if isinstance(commands, str) or len(commands) > MAX_COMMANDS:
        raise InvalidInput(f"the commands must be a list of at most {MAX_COMMANDS:,}")
    return [*map(_checked_command, commands)]


def _checked_command(command: str | Command) -> Command:
    if type(command) is not str and isinstance(command, Command):
        return command
    return parse_command(checked_text(command, "command"))


def checked_mapping(value: dict[str, Any], name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InvalidInput(f"the {name} must be a mapping, not {type(value).__name__}")
    try:
        copy: dict[str, Any] = storable(value)
    except Unstorable as error:
        raise InvalidInput(f"the {name} cannot be stored: {error}") from None
    return copy


def checked_rpc(rpc: Rpc, program: Program) -> Rpc:
    if not isinstance(rpc, Rpc):
        raise InvalidInput("`rpc` must be an Rpc(method, params)")
    check_id(rpc.method, "RPC's method")
    return Rpc(rpc.method, checked_mapping(rpc.params, "RPC's parameters"))
