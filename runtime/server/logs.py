"""The server's log: a line of JSON for each event, with nothing in it that a user wrote."""

import asyncio
import logging
import re
import sys
import threading
import traceback
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from logging.handlers import QueueHandler, QueueListener
from queue import Empty, Queue
from typing import Any, BinaryIO

import msgspec

MAX_WAITING_WRITES = 5000
MAX_FLUSH_SECONDS = 2.0
# A pipe keeps a write of up to 4,096 bytes whole, so the lines of several workers do not mix.
_WHOLE_WRITE = 4096
_LINES_IN_A_WRITE = 20
_GATHERING_SECONDS = 0.05
_FAULT_FIELDS = ("code", "file", "line")
# A fault puts an exception's own words in curly quotes, as they often repeat what the user said.
_QUOTATION = re.compile("(?s)“.*”")

_encoder = msgspec.json.Encoder()


class _Request(msgspec.Struct, gc=False):
    time: datetime
    level: str
    method: str
    route: str
    status: int
    microseconds: int


class JsonLog(QueueHandler):
    """A slow reader stalls no request. If it falls far behind, the oldest lines go."""

    queue: Queue[bytes]

    def __init__(self, stream: BinaryIO) -> None:
        super().__init__(Queue())
        self._requests: deque[_Request] = deque()
        self._gathering = threading.Lock()
        _Writer(self.queue, stream).start()

    def request(self, method: str, route: str, status: int, seconds: float) -> None:
        """`route` is a pattern, as a path may hold an id or the token.

        These lines are passed on together, since a record of its own would cost each request as much as its turn.
        """
        if not self._requests:
            asyncio.get_running_loop().call_later(_GATHERING_SECONDS, self._pass_requests_on)
        self._requests.append(_Request(datetime.now(UTC), "info", method, route, status, int(seconds * 1e6)))

    def _pass_requests_on(self) -> None:
        with self._gathering:
            while lines := [self._requests.popleft() for _ in range(min(len(self._requests), _LINES_IN_A_WRITE))]:
                self.enqueue(_encoder.encode_lines(lines))

    def prepare(self, record: logging.LogRecord) -> bytes:
        self._pass_requests_on()
        line = {"time": datetime.fromtimestamp(record.created, UTC), "level": record.levelname.lower()}
        return _encoder.encode_lines([line | _fields(record)])

    def enqueue(self, lines: Any) -> None:
        if self.queue.qsize() >= MAX_WAITING_WRITES:
            with suppress(Empty):
                self.queue.get_nowait()
                self.queue.task_done()
        self.queue.put(lines)

    def flush(self) -> None:
        """Gives up on a reader that has stopped, which must not keep the process from ending."""
        self._pass_requests_on()
        with self.queue.all_tasks_done:  # As `Queue.join` does, which takes no timeout.
            self.queue.all_tasks_done.wait_for(lambda: not self.queue.unfinished_tasks, MAX_FLUSH_SECONDS)


class _Writer(QueueListener):
    """Has no `StreamHandler`, as `logging` takes each handler's lock at exit, and a stalled write would hold it."""

    queue: Queue[bytes]

    def __init__(self, queue: Queue[bytes], stream: BinaryIO) -> None:
        super().__init__(queue)
        self._stream = stream

    def handle(self, lines: Any) -> None:
        with suppress(OSError):
            self._stream.write(lines)
            if self.queue.empty():
                self._stream.flush()


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    try:
        message = record.getMessage().encode(errors="replace").decode()
    except Exception:  # `handleError` would print the arguments, and not as JSON.
        message = f"the arguments do not fit the message at {record.filename}:{record.lineno}"
    fields: dict[str, Any] = {"logger": record.name, "message": _QUOTATION.sub("“…”", message.strip())}
    fields |= {name: value for name in _FAULT_FIELDS if isinstance(value := getattr(record, name, None), str | int)}
    if record.exc_info and (error := record.exc_info[1]):
        # Its own words often repeat the value that caused it.
        fields["exception"] = type(error).__name__
        fields["frames"] = [f"{f.filename}:{f.lineno} in {f.name}" for f in traceback.extract_tb(error.__traceback__)]
    return fields


def log_to_stderr() -> JsonLog:
    """Takes over the process's logging. Other libraries are heard only when they warn."""
    handler = JsonLog(open(sys.stderr.fileno(), "wb", buffering=_WHOLE_WRITE, closefd=False))  # noqa: SIM115
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("flowc").setLevel(logging.INFO)
    logging.captureWarnings(True)
    return handler
