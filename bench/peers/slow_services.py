"""An action server and a language model that answer after 0.5 to 2 s, and take little of the processor."""

import asyncio
import json
import random

import uvloop

from bench._load import is_whole
from flowc.runtime.server.launch import allow_many_connections

_ACTION = {"events": [], "responses": []}
_MODEL = {
    "choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": "start flow opening_hours"}}]
}


def _reply(content: object) -> bytes:
    body = json.dumps(content).encode()
    return b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)


class _Connection(asyncio.Protocol):
    _received = b""

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        self._received += data
        if is_whole(self._received):
            content = _ACTION if self._received.startswith(b"POST /webhook") else _MODEL
            self._received = b""
            asyncio.get_running_loop().call_later(random.uniform(0.5, 2), self._send, _reply(content))

    def _send(self, reply: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(reply)


async def _serve() -> None:
    server = await asyncio.get_running_loop().create_server(_Connection, "127.0.0.1", 0, backlog=8192)
    print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    allow_many_connections()
    uvloop.run(_serve())
