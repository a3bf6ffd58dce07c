"""Load for a server on this machine. An HTTP library would be slower than the server, so this speaks HTTP itself."""

import asyncio
import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlencode, urlsplit

import uvloop

from bench.harness import ROOT
from bench.peers.conversation import script
from flowc.runtime.server.launch import allow_many_connections
from tests.postgres import Postgres, postgres_programs
from tests.runtime.server.processes import TOKEN

MAX_LOAD_SECONDS = 60

# Makes the request for a sender, the slot being answered (None to start) and the answer.
Channel = Callable[[str, str | None, str], bytes]
# Each request that one connection sends, and what its reply must hold.
Talk = Iterator[tuple[bytes, bytes]]

_LENGTH = re.compile(rb"(?i)content-length: (\d+)")
_RETRY = re.compile(rb"(?i)retry-after: (\d+)")
_users = count()


def rasa(sender: str, slot: str | None, answer: str) -> bytes:
    return post("/webhooks/rest/webhook", json.dumps({"sender": sender, "message": answer or "signup"}))


def teneo(sender: str, slot: str | None, answer: str) -> bytes:
    form = urlencode({"viewtype": "tieapi", "userId": sender, "userinput": answer or "signup"})
    return post("/teneo/", form, "application/x-www-form-urlencoded")


def native(sender: str, slot: str | None, answer: str) -> bytes:
    command = f"set slot {slot} {answer}" if slot else "start flow signup"
    return post(f"/v1/conversations/{sender}/messages", json.dumps({"commands": [command]}))


def post(path: str, body: str, kind: str = "application/json") -> bytes:
    headers = f"Host: localhost\r\nAuthorization: Bearer {TOKEN}\r\nContent-Type: {kind}\r\nContent-Length: {len(body)}"
    return f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode()


def is_whole(message: bytes) -> bool:
    head, gap, body = message.partition(b"\r\n\r\n")
    return bool(gap) and len(body) >= int(found[1] if (found := _LENGTH.search(head)) else 0)


def new_user() -> int:
    return next(_users)


@dataclass
class Load:
    """The seconds that each good reply and each 503 took."""

    rate: float = 0.0
    seconds: list[float] = field(default_factory=list)
    refusals: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        cuts = quantiles(self.seconds, n=100)
        return f"{self.rate:,.0f} a second, p50 {cuts[49] * 1e3:,.2f} ms, p99 {cuts[98] * 1e3:,.2f} ms"


class _Connection(asyncio.Protocol):
    """Sends each request when the last is answered, and again after a 503 when `Retry-After` says."""

    def __init__(self, talk: Talk, load: Load) -> None:
        self.done = asyncio.get_running_loop().create_future()
        self._talk, self._load = talk, load

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self._send_next()

    def data_received(self, data: bytes) -> None:
        self._received += data
        if not is_whole(self._received):
            return
        seconds = time.perf_counter() - self._sent
        if self._received.startswith(b"HTTP/1.1 200") and self._expected in self._received:
            self._load.seconds.append(seconds)
            self._send_next()
        elif self._received.startswith(b"HTTP/1.1 503") and b"more turns than it can take" in self._received:
            self._load.refusals.append(seconds)
            asyncio.get_running_loop().call_later(int(_RETRY.search(self._received)[1]), self._send)
        else:
            self.done.set_exception(AssertionError(f"expected {self._expected!r} in {self._received!r}"))

    def _send_next(self) -> None:
        if (turn := next(self._talk, None)) is None:
            self.done.set_result(None)
        else:
            self._request, self._expected = turn
            self._send()

    def _send(self) -> None:
        self._received, self._sent = b"", time.perf_counter()
        if not self.transport.is_closing():
            self.transport.write(self._request)


async def _converse(url: str, talk: Talk, load: Load, delay: float = 0) -> None:
    await asyncio.sleep(delay)
    connect = asyncio.get_running_loop().create_connection
    _, connection = await connect(lambda: _Connection(talk, load), "127.0.0.1", urlsplit(url).port)
    try:
        await connection.done
    finally:
        connection.transport.close()


def signing_up(channel: Channel, check: bool = True) -> Talk:
    """One new user after another holds the benchmark's conversation."""
    for number in _users:
        for slot, answer, expected in script(number):
            yield channel(f"user{number}", slot, answer), expected.encode() * check


def load(
    url: str, talks: Sequence[Talk], seconds: float, warm_up: float = 0.2, during: Callable[[], object] = int
) -> Load:
    """Counts the replies that come in `seconds`, after `warm_up`. Users join over the first half of that."""
    assert warm_up + seconds <= MAX_LOAD_SECONDS
    allow_many_connections()
    found = Load()

    async def run() -> None:
        delays = (warm_up / 2 * number / len(talks) for number in count())
        everyone = asyncio.gather(*(_converse(url, talk, found, next(delays)) for talk in talks))
        await asyncio.wait([everyone], timeout=warm_up)
        found.seconds, found.refusals, start = [], [], time.perf_counter()
        while (elapsed := time.perf_counter() - start) < seconds and not everyone.done():
            await asyncio.wait([everyone], timeout=min(0.25, seconds - elapsed))
            during()
        found.rate = len(found.seconds) / elapsed
        everyone.cancel()
        try:
            await everyone
        except asyncio.CancelledError:
            return

    uvloop.run(run())
    return found


def middle(loads: Sequence[Load]) -> Load:
    return sorted(loads, key=lambda each: each.rate)[len(loads) // 2]


@contextmanager
def helper_server(python: str | Path, module: str, *arguments: str) -> Iterator[str]:
    """Runs a module that prints its URL and then serves."""
    with subprocess.Popen([python, "-m", module, *arguments], cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            yield server.stdout.readline().decode().strip()
        finally:
            server.kill()


@contextmanager
def durable_stores() -> Iterator[dict[str, Callable[[], str]]]:
    """For each kind that is installed, a function that gives the URL of an empty one."""
    with ExitStack() as stack:
        # The system's own temporary folder may be in memory, where syncing costs nothing.
        (ROOT / "build").mkdir(exist_ok=True)
        folder, numbers = stack.enter_context(tempfile.TemporaryDirectory(dir=ROOT / "build")), count()
        stores = {"SQLite": lambda: f"sqlite:///{folder}/{next(numbers)}.db"}
        if postgres_programs():
            stores["PostgreSQL"] = stack.enter_context(Postgres()).new_store
        else:
            print("  PostgreSQL is not installed, and so is not measured")
        yield stores
