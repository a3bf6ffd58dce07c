"""What a server does for users who never return: it closes their sessions, and forgets what is past the retention."""

import asyncio
import math
import time
from collections.abc import Iterator
from itertools import islice

from flowc.runtime import Assistant
from flowc.runtime.conversations import upkeep
from flowc.runtime.web.polling import in_thread, report

MIN_SECONDS_BETWEEN_SWEEPS = 0.5
MAX_SECONDS_BETWEEN_SWEEPS = 60.0
MAX_SECONDS_BETWEEN_DELETIONS = 3600.0
MAX_SWEEP_SECONDS_AT_SHUTDOWN = 5.0
# So that a hook which hangs holds up no other session.
MAX_CHORES_AT_ONCE = 32

_PAGE = 1000
_JOB = "idle conversations could not be tended"


class Sweeper:
    """Made on the loop that it is to run on."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._room = asyncio.Semaphore(MAX_CHORES_AT_ONCE)
        self._chores: dict[str, asyncio.Task[None]] = {}
        self._deleted_at = -math.inf
        self._task = asyncio.create_task(self._keep_sweeping())

    async def stop(self) -> None:
        """Chores under way get time to finish, since a session that is cut off has its hooks run again."""
        self._task.cancel()
        if self._chores:
            await asyncio.wait(self._chores.values(), timeout=MAX_SWEEP_SECONDS_AT_SHUTDOWN)

    async def _keep_sweeping(self) -> None:
        while True:
            settings = self._assistant.program.settings
            shortest = min(settings.session_timeout or math.inf, settings.retention or math.inf)
            await asyncio.sleep(min(max(shortest / 2, MIN_SECONDS_BETWEEN_SWEEPS), MAX_SECONDS_BETWEEN_SWEEPS))
            try:
                await self._sweep()
            except Exception as error:
                report(_JOB, error)

    async def _sweep(self) -> None:
        store, settings, now = self._assistant.store, self._assistant.program.settings, self._assistant.clock()
        await self._start(upkeep.idle_sessions(store, now, settings.session_timeout))
        interval = min(settings.retention / 10, MAX_SECONDS_BETWEEN_DELETIONS)
        if deletes := settings.retention > 0 and time.monotonic() - self._deleted_at >= interval:
            for chores in (upkeep.idle_conversations, upkeep.old_turns):
                await self._finish_all()
                await self._start(chores(store, now - settings.retention))
            await self._finish_all()
            self._deleted_at = time.monotonic()
        if deletes or store.owes_erasure:
            await in_thread(store.erase)

    async def _start(self, chores: Iterator[upkeep.Chore]) -> None:
        while page := await in_thread(lambda: [*islice(chores, _PAGE)]):
            for sender, job in page:
                if sender not in self._chores:
                    await self._room.acquire()
                    self._chores[sender] = asyncio.create_task(self._do((sender, job)))

    async def _finish_all(self) -> None:
        if self._chores:
            await asyncio.wait(self._chores.values(), timeout=MAX_SECONDS_BETWEEN_SWEEPS)

    async def _do(self, chore: upkeep.Chore) -> None:
        sender, job = chore
        try:
            with upkeep.passing_over(sender):
                await self._assistant.awork_on(sender, job, timeout=0)
        except Exception as error:
            report(_JOB, error)
        finally:
            del self._chores[sender]
            self._room.release()
