"""uvloop, made to keep up with new connections while it is busy."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvloop

MAX_ACCEPTED_AT_ONCE = 512


class EagerLoop(uvloop.Loop):
    """libuv accepts one connection in each pass. A busy pass is long, so newcomers would wait, unseen and unrefused."""

    async def create_server(self, protocol_factory: Callable[[], asyncio.Protocol], **options: Any) -> Any:  # type: ignore[override]
        listener: socket.socket = options["sock"]
        opening: set[asyncio.Task[Any]] = set()

        async def open_connection(connection: socket.socket) -> None:
            with suppress(OSError):
                await self.connect_accepted_socket(protocol_factory, connection)

        def accept_the_rest() -> None:
            with suppress(OSError):  # There are no more, or there is no room for more.
                for _ in range(MAX_ACCEPTED_AT_ONCE):
                    opening.add(task := self.create_task(open_connection(listener.accept()[0])))
                    task.add_done_callback(opening.discard)

        def first_accepted() -> asyncio.Protocol:
            self.call_soon(accept_the_rest)
            return protocol_factory()

        return await super().create_server(first_accepted, **options)
