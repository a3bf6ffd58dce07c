"""uvicorn's HTTP protocol, with the limits that it lacks on a request that is still arriving."""

from asyncio import AbstractEventLoop, TimerHandle, Transport
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 256 * 1024
MAX_ARRIVAL_SECONDS = 60.0
MAX_ARRIVAL_SECONDS_AT_SHUTDOWN = 1.0


class LimitedProtocol(HttpToolsProtocol):
    # What has arrived of the next request's head, or None while a body is being read.
    _head_bytes: int | None = 0
    _hang_up: TimerHandle | None = None

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(Transport, _PairedWrites(transport, self.loop)))
        self._hang_up_in(MAX_ARRIVAL_SECONDS)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes == 0 or self.transport.is_closing():
            return
        if (self._head_bytes or 0) > MAX_HEAD_BYTES:
            self.send_400_response(f"The headers are longer than {MAX_HEAD_BYTES:,} bytes.")
        elif self._hang_up is None:
            self._hang_up_in(MAX_ARRIVAL_SECONDS)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._stay()
        super().on_message_complete()

    def shutdown(self) -> None:
        if self._head_bytes is None and not self.pipeline:
            self._hang_up_in(MAX_ARRIVAL_SECONDS_AT_SHUTDOWN)
        super().shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stay()
        super().connection_lost(exc)

    def _hang_up_in(self, seconds: float) -> None:
        self._stay()
        self._hang_up = self.loop.call_later(seconds, self.transport.close)

    def _stay(self) -> None:
        if self._hang_up is not None:
            self._hang_up.cancel()
            self._hang_up = None


class _PairedWrites:
    """A transport that sends a reply's head and body in one packet, in the loop's next pass. uvicorn sends two."""

    def __init__(self, transport: Transport, loop: AbstractEventLoop) -> None:
        self._transport, self._loop, self.is_closing = transport, loop, transport.is_closing
        self._unsent: list[bytes] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._unsent:
            self._loop.call_soon(self._send)
        elif len(self._unsent) > 1:  # A stream must learn when its reader falls behind.
            self._send()
        self._unsent.append(data)

    def close(self) -> None:
        self._send()
        self._transport.close()

    def _send(self) -> None:
        unsent, self._unsent = self._unsent, []
        if unsent and not self.is_closing():
            self._transport.write(b"".join(unsent))
