"""What comes into a turn, and what the assistant says."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from flowc.grammar.commands import Command

# As in Rasa, the text of a triggered turn is this and the intent.
EXTERNAL = "EXTERNAL: "


class Rpc(Struct, frozen=True):
    method: str
    params: dict[str, Any] = {}


class Trigger(Struct, frozen=True):
    """Starts the flow that an intent triggers."""

    intent: str
    entities: tuple[tuple[str, Any], ...] = ()


class Intervention(Struct, frozen=True):
    """Events in Rasa's form, such as `bot`, `pause` and `resume`, from a program that is trusted.

    Unless it `sends`, its messages have reached the user in another way, and are only logged.
    """

    events: Sequence[dict[str, Any]]
    sends: bool = True


class Wake(Struct, frozen=True):
    """The conversation has something due."""


OutsideEvent: TypeAlias = Trigger | Intervention | Wake


class Input(Struct, frozen=True, omit_defaults=True, gc=False):
    """One request. `commands` are trusted and skip understanding. `now` is in seconds since the epoch.

    `metadata` holds the request's parameters. `presets` are stored unchecked before the message is read.
    An `event` comes in place of a message. Unless its reply is `seen`, that waits for the user's next message.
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
    event: OutsideEvent | None = None
    seen: bool = True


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
