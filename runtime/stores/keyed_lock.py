"""Lets the turns of each conversation through one at a time, in order of arrival, within one process."""

import threading
from concurrent.futures import Future
from typing import TypeAlias

from flowc.runtime.concurrency.pending import OutOfTime, Promised, Waiting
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

    def __len__(self) -> int:
        """How many conversations have a turn under way."""
        return len(self._queues)

    def join(self, sender: str) -> Future[None] | None:
        """None if the caller is now inside, or else a ticket to `wait` with."""
        # `setdefault` is atomic, so a free way needs no mutex.
        own: _Queue = []
        if self._queues.setdefault(sender, own) is own:
            return None
        with self._mutex:
            queue = self._queues.setdefault(sender, own)
            if queue is own:
                return None
            if len(queue) >= MAX_WAITING_TURNS:
                raise ConversationBusy(f"{MAX_WAITING_TURNS} messages of this conversation are already waiting")
            queue.append(Future())
            return queue[-1]

    def wait(self, sender: str, ticket: Future[None], timeout: float) -> Waiting[None]:
        try:
            yield Promised(ticket, timeout)
        except BaseException as error:
            if not ticket.cancel():
                self.leave(sender)  # Its turn came in that very moment.
            if isinstance(error, OutOfTime):
                raise ConversationBusy(STILL_BUSY) from None
            raise

    def leave(self, sender: str) -> None:
        with self._mutex:
            queue = self._queues[sender]
            while queue:
                ticket = queue.pop(0)
                if ticket.set_running_or_notify_cancel():
                    ticket.set_result(None)
                    return
            del self._queues[sender]
