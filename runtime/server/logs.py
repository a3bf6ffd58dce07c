"""The server's log: a line of JSON for each event, with nothing in it that a user wrote."""

import logging
import re
import sys
import threading
import time
import traceback
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, BinaryIO

import msgspec

MAX_WAITING_LINES = 50_000
MAX_FLUSH_SECONDS = 2.0
_PAUSE_SECONDS = 0.05
# A pipe keeps a write of up to 4,096 bytes whole, so the lines of several workers do not mix.
_WHOLE_WRITE = 4096
_FAULT_FIELDS = ("code", "file", "line")
# A fault puts an exception's own words in curly quotes, as they often repeat what the user said.
_QUOTATION = re.compile("(?s)“.*”")


class _Request(msgspec.Struct):
    time: datetime
    level: str
    method: str
    route: str
    status: int
    microseconds: int


class JsonLog(logging.Handler):
    """Writes from a thread, so a slow reader stalls no request. If it falls far behind, the oldest lines go."""

    def __init__(self, stream: BinaryIO) -> None:
        super().__init__()
        self._stream = stream
        self._lines: deque[bytes] = deque(maxlen=MAX_WAITING_LINES)
        self._encode = msgspec.json.Encoder().encode
        self._writing = False
        threading.Thread(target=self._keep_writing, name="flowc-log", daemon=True).start()

    def request(self, method: str, route: str, status: int, seconds: float) -> None:
        """`route` is a pattern, as a path may hold an id or the token. Making a `LogRecord` is too slow here."""
        self._lines.append(self._encode(_Request(datetime.now(UTC), "info", method, route, status, int(seconds * 1e6))))

    def emit(self, record: logging.LogRecord) -> None:
        """A faulty call must not fail its caller. `handleError` would print the arguments, and not as JSON."""
        try:
            message = record.getMessage().encode(errors="replace").decode()
        except Exception:
            message = f"the arguments do not fit the message at {record.filename}:{record.lineno}"
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _QUOTATION.sub("“…”", message.strip()),
        }
        line |= {name: value for name in _FAULT_FIELDS if isinstance(value := getattr(record, name, None), str | int)}
        if record.exc_info and (error := record.exc_info[1]):
            # Its own words often repeat the value that caused it.
            line["exception"] = type(error).__name__
            line["frames"] = [f"{f.filename}:{f.lineno} in {f.name}" for f in traceback.extract_tb(error.__traceback__)]
        self._lines.append(self._encode(line))

    def flush(self) -> None:
        """Gives up on a reader that has stopped, which must not keep the process from ending."""
        deadline = time.monotonic() + MAX_FLUSH_SECONDS
        while (self._lines or self._writing) and time.monotonic() < deadline:
            time.sleep(_PAUSE_SECONDS / 5)

    def _keep_writing(self) -> None:
        while True:
            time.sleep(_PAUSE_SECONDS)
            self._writing = True
            with suppress(OSError):
                self._write_waiting_lines()
            self._writing = False

    def _write_waiting_lines(self) -> None:
        batch = b""
        while self._lines:
            line = self._lines.popleft() + b"\n"
            if batch and len(batch) + len(line) > _WHOLE_WRITE:
                self._stream.write(batch)
                batch = b""
            batch += line
        if batch:
            self._stream.write(batch)


def log_to_stderr() -> JsonLog:
    """Takes over the process's logging. Other libraries are heard only when they warn."""
    handler = JsonLog(open(sys.stderr.fileno(), "wb", buffering=0, closefd=False))  # noqa: SIM115
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("flowc").setLevel(logging.INFO)
    logging.captureWarnings(True)
    return handler
