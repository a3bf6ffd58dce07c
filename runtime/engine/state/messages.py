"""What comes into a turn, and what the assistant says."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from flowc.grammar.commands import Command


class Rpc(Struct, frozen=True):
    method: str
    params: dict[str, Any] = {}


class Input(Struct, frozen=True, omit_defaults=True, gc=False):
    """One request. `commands` are trusted and skip understanding. `now` is in seconds since the epoch.

    `metadata` holds the request's parameters. `presets` are stored unchecked before the message is read.
    """

    sender: str
    now: float
    text: str | None = None
    commands: Sequence[Command] | None = None
    rpc: Rpc | None = None
    image: dict[str, Any] | None = None
    metadata: dict[str, Any] | None = None
    channel: str | None = None
    presets: dict[str, Any] | None = None


class Message(Struct, frozen=True, omit_defaults=True, gc=False):
    """`name` is the response that it came from. A button has a `title` and a `payload`."""

    text: str | None = None
    name: str | None = None
    buttons: tuple[dict[str, Any], ...] = ()
    image: str | None = None
    custom: Any = None
    attachment: Any = None
    elements: Any = None
    quick_replies: Any = None
