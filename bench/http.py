"""Turns over HTTP, against an empty endpoint on the same stack"""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode, urlsplit

import uvloop

from bench.harness import ROOT, Row
from bench.peers.conversation import script
from bench.peers.on_flowc import PROJECT
from tests.postgres import Postgres, postgres_programs
from tests.runtime.server.processes import TOKEN, running_server

CONNECTIONS = 16
USERS = 800
ROUNDS = 7
MAX_LOAD_SECONDS = 60

# Makes the request for a sender, the slot being answered (None to start) and the answer.
Channel = Callable[[str, str | None, str], bytes]

_users = count()


def rasa(sender: str, slot: str | None, answer: str) -> bytes:
    return _post("/webhooks/rest/webhook", json.dumps({"sender": sender, "message": answer or "signup"}))


def teneo(sender: str, slot: str | None, answer: str) -> bytes:
    form = urlencode({"viewtype": "tieapi", "userId": sender, "userinput": answer or "signup"})
    return _post("/teneo/", form, "application/x-www-form-urlencoded")


def native(sender: str, slot: str | None, answer: str) -> bytes:
    command = f"set slot {slot} {answer}" if slot else "start flow signup"
    return _post(f"/v1/conversations/{sender}/messages", json.dumps({"commands": [command]}))


def _post(path: str, body: str, kind: str = "application/json") -> bytes:
    headers = f"Host: localhost\r\nAuthorization: Bearer {TOKEN}\r\nContent-Type: {kind}\r\nContent-Length: {len(body)}"
    return f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode()


@dataclass
class Load:
    rate: float
    seconds: list[float]

    def __str__(self) -> str:
        cuts = quantiles(self.seconds, n=100)
        return f"{self.rate:,.0f} a second, p50 {cuts[49] * 1e3:.2f} ms, p99 {cuts[98] * 1e3:.2f} ms"


class _Connection(asyncio.Protocol):
    """Sends each request when the last is answered. An HTTP library would be slower than the server."""

    def __init__(self, turns: list[tuple[bytes, bytes]], seconds: list[float]) -> None:
        self.done = asyncio.get_running_loop().create_future()
        self._turns, self._seconds = iter(turns), seconds

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._send_next()

    def data_received(self, data: bytes) -> None:
        self._received += data
        if not self._received.endswith((b"]", b"}")):
            return
        self._seconds.append(time.perf_counter() - self._sent)
        if self._received.startswith(b"HTTP/1.1 200") and self._expected in self._received:
            self._send_next()
        else:
            self.done.set_exception(AssertionError(f"expected {self._expected!r} in {self._received!r}"))

    def _send_next(self) -> None:
        if (turn := next(self._turns, None)) is None:
            self._transport.close()
            self.done.set_result(None)
            return
        request, self._expected = turn
        self._received, self._sent = b"", time.perf_counter()
        self._transport.write(request)


def load(url: str, channel: Channel, users: int = USERS, connections: int = CONNECTIONS, check: bool = True) -> Load:
    """New users hold the benchmark's conversation with a server on this machine, and every reply is checked."""
    work: list[list[tuple[bytes, bytes]]] = [[] for _ in range(connections)]
    for number in (next(_users) for _ in range(users)):
        for slot, answer, expected in script(number):
            work[number % connections].append((channel(f"user{number}", slot, answer), expected.encode() * check))
    seconds: list[float] = []

    async def talk(turns: list[tuple[bytes, bytes]]) -> None:
        connect = asyncio.get_running_loop().create_connection
        _, connection = await connect(lambda: _Connection(turns, seconds), "127.0.0.1", urlsplit(url).port)
        await connection.done

    async def all_talk() -> float:
        start = time.perf_counter()
        await asyncio.wait_for(asyncio.gather(*map(talk, work)), MAX_LOAD_SECONDS)
        return time.perf_counter() - start

    elapsed = uvloop.run(all_talk())
    return Load(len(seconds) / elapsed, seconds)


@contextmanager
def empty_server() -> Iterator[str]:
    with subprocess.Popen(
        [sys.executable, "-m", "bench.peers.empty_endpoint"], cwd=ROOT, stdout=subprocess.PIPE
    ) as peer:
        try:
            yield peer.stdout.readline().decode().strip()
        finally:
            peer.terminate()


def measure(shared: Path) -> Iterator[Row]:
    yield from _against_an_empty_endpoint()
    yield from _each_store()


def _against_an_empty_endpoint() -> Iterator[Row]:
    with empty_server() as empty, running_server(PROJECT) as server:
        baselines = {
            f"empty endpoint, {CONNECTIONS} connections": partial(load, empty, rasa, check=False),
            "endpoint that echoes the JSON": partial(load, empty, native, check=False),
        }
        turns = {
            "native API, commands": partial(load, server.url, native),
            "Rasa's channel, free text": partial(load, server.url, rasa),
            "Teneo's API, free text": partial(load, server.url, teneo),
        }
        _warm_up, *rounds = ([run() for run in (baselines | turns).values()] for _ in range(1 + ROUNDS))
    for column, name in enumerate(baselines | turns):
        ratio = median(each[column].rate / each[0].rate for each in rounds)
        yield Row(name, f"{_middle([each[column] for each in rounds])}, {ratio:.2f}x")


def _each_store() -> Iterator[Row]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stores = {"memory": "memory:", "SQLite": f"sqlite:///{folder / 'bench.db'}"}
        if postgres_programs():
            stores["PostgreSQL"] = stack.enter_context(Postgres()).new_store()
        else:
            yield Row("PostgreSQL", "not installed")
        for name, store in stores.items():
            with running_server(PROJECT, store=store) as server:
                load(server.url, rasa, users=50)
                yield Row(f"{name}, 1 connection", str(load(server.url, rasa, users=250, connections=1)))
                yield Row(f"{name}, {CONNECTIONS} connections", str(load(server.url, rasa)))


def _middle(loads: list[Load]) -> Load:
    return sorted(loads, key=lambda each: each.rate)[len(loads) // 2]
