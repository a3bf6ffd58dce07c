"""What a chat channel implements. The server stores each reply with its turn, and pushes it until that succeeds."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from flowc.runtime import Message


class Incoming(Struct, frozen=True):
    """A user's message. One whose `message_id` has been answered is not taken again."""

    sender: str
    text: str
    metadata: dict[str, Any] | None = None
    message_id: str | None = None


class Undeliverable(Exception):
    """Raised by `push` for a message that no further attempt would deliver. The log shows its words."""


class Refused(Exception):
    """The receiver may take the message later. The log shows its words."""


class PushingChannel(ABC):
    """`name` is what responses, actions and `output_channel` call it."""

    name: str

    @abstractmethod
    async def push(self, sender: str, message: Message, id: str) -> None:
        """If this raises, it is called again later with the same `id`, and the user's later messages wait."""

    def reachable(self) -> Collection[str] | None:
        """The senders that this process can push to just now, or None for all."""
        return None

    def routes(self) -> list[BaseRoute]:
        """For a channel that holds connections of its own."""
        return []

    async def close(self) -> None:  # noqa: B027 - most channels hold nothing
        """The server is stopping."""


class Channel(PushingChannel):
    """Served at `/webhooks/NAME/webhook`. Unless it is `public`, a request there needs what any other chat does."""

    public = False

    @abstractmethod
    async def receive(self, request: Request, body: bytes) -> Iterable[Incoming] | Response:
        """The messages in a request, or the answer to one that has none, such as a challenge.

        A `public` channel must itself make sure who sent it, and raise Starlette's `HTTPException` if not.
        """
