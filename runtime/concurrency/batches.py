"""Does together the jobs that arrive while the last ones are being done, as in a database's group commit."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence, Sized
from contextlib import suppress
from operator import call
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from flowc.runtime.concurrency.pending import Pending
from flowc.runtime.concurrency.threads import Pool

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

MAX_BATCH = 256
# Like PostgreSQL's `commit_siblings` and `commit_delay`. The jobs of many waiting turns trickle in, and a batch of one
# costs nearly as much as a batch of ten.
CROWD, GATHERING_SECONDS, MAX_GATHERING_SECONDS = 200, 0.004, 0.01
# From its socket to its job, a request spends no more passes of the loop than this unseen.
_STILL_PASSES = 3

J = TypeVar("J")
R = TypeVar("R")


class Batcher(Generic[J, R]):
    """`do` gives a result or an error for each job. If it raises, all who are waiting fail, so none waits twice.

    A thread that waits does the batch itself, so a lone job costs no change of thread.
    `under_way` is the work that may yet bring jobs. If that is a crowd, a loop's job waits a moment for company.
    A loop's jobs are done on a `thread` of that name or, with none, by the loop itself.
    """

    def __init__(
        self, thread: str | None, do: Callable[[list[J]], Sequence[R | Exception]], under_way: Sized = ()
    ) -> None:
        self._do, self._under_way = do, under_way
        self._queue: deque[Batched[J, R]] = deque()
        self._doing = threading.Lock()
        self._run: Callable[[Callable[[], None]], None] = Pool(thread, 1).run if thread else call
        self._due_on: AbstractEventLoop | None = None

    def job(self, job: J) -> Batched[J, R]:
        return Batched(self, job)

    def post(self, job: J) -> None:
        """For a job whose result nobody waits for."""
        self._queue.append(Batched(self, job))
        self._run(self.drain)

    def drain(self) -> None:
        while True:
            with self._doing:
                if not self._queue:
                    return
                self._do_next()

    def _wait(self, entry: Batched[J, R]) -> None:
        self._queue.append(entry)
        while not entry.done:
            with self._doing:
                if not entry.done:
                    self._do_next()

    def _start(self, entry: Batched[J, R], loop: AbstractEventLoop) -> None:
        self._queue.append(entry)
        if self._due_on is not loop:
            self._due_on, until = loop, time.monotonic() + MAX_GATHERING_SECONDS
            if len(self._under_way) < CROWD:
                loop.call_soon(self._gather, loop, until)
            else:
                loop.call_later(GATHERING_SECONDS, self._gather, loop, until)

    def _gather(self, loop: AbstractEventLoop, until: float, before: object = None, still: int = 0) -> None:
        """Waits while turns keep coming. A busy loop would also fight the batch's thread for the interpreter's lock."""
        now = len(self._queue), len(self._under_way)
        if len(self._under_way) > 1 and still < _STILL_PASSES and time.monotonic() < until:
            loop.call_soon(self._gather, loop, until, now, still + 1 if now == before else 0)
        else:
            self._due_on = None
            self._run(self._do_gathered)

    def _do_gathered(self) -> None:
        """Unlike `drain`, leaves the jobs that come meanwhile to gather again."""
        with self._doing:
            for _ in range(0, len(self._queue), MAX_BATCH):
                if self._queue:
                    self._do_next()

    def _take(self, most: int) -> list[Batched[J, R]]:
        return [self._queue.popleft() for _ in range(min(len(self._queue), most))]

    def _do_next(self) -> None:
        batch = self._take(MAX_BATCH)
        try:
            _finish(batch, self._do([each.job for each in batch]))
        except BaseException as error:
            batch += self._take(len(self._queue))
            _finish(batch, [error] * len(batch))


class Batched(Pending[R], Generic[J, R]):
    """It has no time limit and is never given up, so on a loop it needs no future."""

    __slots__ = ("_batcher", "_resume", "done", "job", "loop", "outcome")
    outcome: R | BaseException

    def __init__(self, batcher: Batcher[J, R], job: J) -> None:
        self._batcher, self.job, self.done = batcher, job, False
        self.loop: AbstractEventLoop | None = None

    def wait(self) -> R:
        self._batcher._wait(self)
        if isinstance(self.outcome, BaseException):
            raise self.outcome
        return self.outcome

    def then(self, loop: AbstractEventLoop, resume: Callable[[Any, BaseException | None], None]) -> None:
        self.loop, self._resume = loop, resume
        self._batcher._start(self, loop)


def _finish(batch: list[Batched[J, R]], outcomes: Sequence[R | BaseException]) -> None:
    by_loop: dict[AbstractEventLoop, list[Batched[J, R]]] = {}
    for entry, outcome in zip(batch, outcomes, strict=True):
        entry.outcome, entry.done = outcome, True
        if entry.loop is not None:
            by_loop.setdefault(entry.loop, []).append(entry)
    for loop, entries in by_loop.items():
        with suppress(RuntimeError):  # The loop is closed.
            loop.call_soon_threadsafe(_resume_all, loop, entries)


def _resume_all(loop: AbstractEventLoop, entries: list[Batched[J, R]]) -> None:
    for entry in entries:
        loop.call_soon(
            entry._resume, entry.outcome, entry.outcome if isinstance(entry.outcome, BaseException) else None
        )
