"""Lets the turns of each conversation through one at a time, in order of arrival, within one process."""

import threading
from concurrent.futures import Future
from typing import TypeAlias

from flowc.runtime.stores.errors import ConversationBusy

MAX_WAITING_TURNS = 1000
MAX_WAIT_SECONDS = 120.0

STILL_BUSY = "an earlier turn of this conversation is still running"

_Queue: TypeAlias = list[Future[None]]


class KeyedLock:
    """Threads and coroutines share one queue. A conversation at rest costs no memory."""

    def __init__(self) -> None:
        self._mutex = threading.Lock()
        # A conversation has a queue, mostly an empty one, for as long as a turn of it is inside.
        self._queues: dict[str, _Queue] = {}

    def enter(self, sender: str, timeout: float) -> None:
        # `setdefault` is atomic, so a free way needs no mutex.
        own: _Queue = []
        if self._queues.setdefault(sender, own) is not own and (ticket := self._join(sender)):
            try:
                ticket.result(timeout)
            except BaseException as error:
                raise self._give_up(sender, ticket, error) from None

    async def aenter(self, sender: str, timeout: float) -> None:
        own: _Queue = []
        if self._queues.setdefault(sender, own) is not own and (ticket := self._join(sender)):
            import asyncio

            try:
                await asyncio.wait_for(asyncio.wrap_future(ticket), timeout)
            except BaseException as error:
                raise self._give_up(sender, ticket, error) from None

    def leave(self, sender: str) -> None:
        with self._mutex:
            queue = self._queues[sender]
            while queue:
                ticket = queue.pop(0)
                if ticket.set_running_or_notify_cancel():
                    ticket.set_result(None)
                    return
            del self._queues[sender]

    def _join(self, sender: str) -> Future[None] | None:
        """None if the way is free, or else a ticket that is done when this caller's turn has come."""
        own: _Queue = []
        with self._mutex:
            queue = self._queues.setdefault(sender, own)
            if queue is own:
                return None
            if len(queue) >= MAX_WAITING_TURNS:
                raise ConversationBusy(f"{MAX_WAITING_TURNS} messages of this conversation are already waiting")
            queue.append(Future())
            return queue[-1]

    def _give_up(self, sender: str, ticket: Future[None], cause: BaseException) -> BaseException:
        if not ticket.cancel():
            self.leave(sender)  # Its turn came in that very moment.
        return ConversationBusy(STILL_BUSY) if isinstance(cause, TimeoutError) else cause
