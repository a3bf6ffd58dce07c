"""What a server does for users who never return: it closes their sessions, and forgets what is past the retention."""

import asyncio
import math
import time
from collections.abc import Iterator
from itertools import islice

from flowc.runtime import Assistant
from flowc.runtime.conversations import upkeep
from flowc.runtime.web.polling import SECONDS_BETWEEN_POLLS, Poller, in_thread

MAX_SECONDS_BETWEEN_SWEEPS = 60.0
MAX_SECONDS_BETWEEN_DELETIONS = 3600.0
# So that a hook which hangs holds up no other session.
MAX_CHORES_AT_ONCE = 32

_PAGE = 1000


class Sweeper(Poller):
    job = "idle conversations could not be tended"

    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._room = asyncio.Semaphore(MAX_CHORES_AT_ONCE)
        self._deleted_at = -math.inf
        super().__init__()

    def interval(self) -> float:
        settings = self._assistant.program.settings
        shortest = min(settings.session_timeout or math.inf, settings.retention or math.inf)
        return min(max(shortest / 2, SECONDS_BETWEEN_POLLS), MAX_SECONDS_BETWEEN_SWEEPS)

    async def poll(self) -> None:
        store, settings, now = self._assistant.store, self._assistant.program.settings, self._assistant.clock()
        await self._start_all(upkeep.idle_sessions(store, now, settings.session_timeout))
        interval = min(settings.retention / 10, MAX_SECONDS_BETWEEN_DELETIONS)
        if deletes := settings.retention > 0 and time.monotonic() - self._deleted_at >= interval:
            for chores in (upkeep.idle_conversations, upkeep.old_turns):
                await self.finish(MAX_SECONDS_BETWEEN_SWEEPS)
                await self._start_all(chores(store, now - settings.retention))
            await self.finish(MAX_SECONDS_BETWEEN_SWEEPS)
            self._deleted_at = time.monotonic()
        if deletes or store.owes_erasure:
            await in_thread(store.erase)

    async def _start_all(self, chores: Iterator[upkeep.Chore]) -> None:
        while page := await in_thread(lambda: [*islice(chores, _PAGE)]):
            for chore in page:
                await self._room.acquire()
                self.start(self._do(chore))

    async def _do(self, chore: upkeep.Chore) -> None:
        """One whose last chore is still running is busy, and so is passed over."""
        try:
            with upkeep.passing_over(chore[0]):
                await self._assistant.awork_on(*chore, timeout=0)
        finally:
            self._room.release()
