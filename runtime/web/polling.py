"""Work that a server looks for in the store, since another server may have put it there."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, ClassVar, TypeVar

from flowc.runtime.concurrency.threads import BLOCKING
from flowc.runtime.stores import StoreError

SECONDS_BETWEEN_POLLS = 0.5
MAX_SECONDS_AT_SHUTDOWN = 5.0

T = TypeVar("T")

log = logging.getLogger("flowc.server")


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.wrap_future(BLOCKING.submit(work))


class Poller(ABC):
    """Made on the loop that it is to run on. `job` words a failure."""

    job: ClassVar[str]

    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._hurried = asyncio.Event()
        self._polling = asyncio.create_task(self._keep_polling())

    @abstractmethod
    async def poll(self) -> None:
        """Starts whatever there is to do."""

    def interval(self) -> float:
        return SECONDS_BETWEEN_POLLS

    def hurry(self) -> None:
        self._hurried.set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)

    async def stop(self) -> None:
        """What does not finish in time is still in the store."""
        self._polling.cancel()
        await self.finish(MAX_SECONDS_AT_SHUTDOWN)

    async def finish(self, timeout: float) -> None:
        if self.tasks:
            await asyncio.wait(self.tasks, timeout=timeout)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._report(error)

    async def _keep_polling(self) -> None:
        is_failing = False
        while True:
            self._hurried.clear()
            try:
                await self.poll()
                is_failing = False
            except Exception as error:
                if not is_failing:  # Once for an outage, and not twice a second.
                    self._report(error)
                is_failing = True
            with suppress(TimeoutError):
                async with asyncio.timeout(self.interval()):
                    await self._hurried.wait()

    def _report(self, error: BaseException) -> None:
        if isinstance(error, StoreError):
            log.error("%s: %s", self.job, error)
        else:
            log.error("%s", self.job, exc_info=error)
