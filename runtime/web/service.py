"""The assistant as the channels use it: rate-limited, never blocking the loop, and closing idle sessions."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from starlette.exceptions import HTTPException

from flowc.compiler.model import Program
from flowc.runtime import Assistant, Reply, TurnError
from flowc.runtime.stores import StoreError

MAX_MESSAGES_PER_MINUTE = 30_000
MAX_COUNTED_SENDERS = 10_000
MAX_THREADS = 2000
MIN_SECONDS_BETWEEN_SWEEPS = 0.5
MAX_SECONDS_BETWEEN_SWEEPS = 60.0
MAX_SWEEP_SECONDS_AT_SHUTDOWN = 10.0

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("flowc.server")


class RateLimit:
    """Counts each sender's messages. The count starts over each minute, or sooner to keep its memory flat."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._counts: dict[int, int] = {}
        self._until = -math.inf

    def count(self, sender: str) -> None:
        now, key = self._clock(), hash(sender)
        if now >= self._until or len(self._counts) > MAX_COUNTED_SENDERS:
            self._counts.clear()
            self._until = now + 60
        self._counts[key] = sent = self._counts.get(key, 0) + 1
        if sent > self._per_minute:
            message = f"this sender has sent more than {self._per_minute:,} messages in a minute"
            raise HTTPException(429, message, {"Retry-After": str(math.ceil(self._until - now))})


class Service:
    def __init__(self, assistant: Assistant, rate_limit: int = MAX_MESSAGES_PER_MINUTE) -> None:
        self.assistant = assistant
        self._rate = RateLimit(rate_limit)
        # The loop's own few threads would soon all be waiting for one busy conversation.
        self._threads = ThreadPoolExecutor(MAX_THREADS, "flowc-server")
        self._sweeper: asyncio.Task[None] | None = None
        self._sweep: asyncio.Future[None] | None = None

    async def send(self, sender: str, text: str | None, **request: Any) -> Reply:
        if sender.isspace():
            raise HTTPException(400, "the sender is blank")
        self._rate.count(sender)
        if self._sweeper is None:  # A mounted app is never told that it has started.
            self.start()
        try:
            return await self.assistant.asend(sender, text, **request)
        except TurnError as error:
            log.error("%s", error.fault)
            raise

    def in_thread(self, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._threads.submit(work, *arguments, **named))

    def reload(self, program: Program) -> None:
        self.assistant.reload(program)

    def start(self) -> None:
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    async def stop(self) -> None:
        """A sweep under way gets time to finish, since a session that is cut off has its hooks run again."""
        if self._sweeper is not None:
            self._sweeper.cancel()
        if self._sweep is not None:
            await asyncio.wait([self._sweep], timeout=MAX_SWEEP_SECONDS_AT_SHUTDOWN)
        self._sweeper = self._sweep = None

    async def _keep_sweeping(self) -> None:
        while True:
            timeout = self.assistant.program.settings.session_timeout or math.inf
            await asyncio.sleep(min(max(timeout / 2, MIN_SECONDS_BETWEEN_SWEEPS), MAX_SECONDS_BETWEEN_SWEEPS))
            self._sweep = self.in_thread(self._close_idle_sessions)
            await asyncio.shield(self._sweep)

    def _close_idle_sessions(self) -> None:
        """So that the hooks of users who never return are run, and their logs redacted."""
        try:
            if closed := self.assistant.prune():
                log.info("idle sessions closed: %d", closed)
        except StoreError as error:
            log.error("idle sessions could not be closed: %s", error)
        except Exception:
            log.exception("idle sessions could not be closed")
