"""Runs work that waits on an event loop. While it waits it is a suspended generator, and holds nothing else."""

from __future__ import annotations

import asyncio
import gc
import math
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from contextvars import copy_context
from typing import Any, Generic, TypeVar

from msgspec import Struct

from flowc.runtime.concurrency.batches import Batched
from flowc.runtime.concurrency.loops import before_the_loop_ends
from flowc.runtime.concurrency.pending import OutOfTime, Pending, Startable, Waiting
from flowc.runtime.concurrency.threads import COMPUTING

MAX_SECONDS_ON_THE_LOOP = 0.02
# After a stretch that took longer, work stays off the loop for this many times as long.
_CAUTION = 20
# Work in doubt moves onto the loop after so many times that it took no longer than this. A slow time cancels several.
_TIMES_TO_PROVE, _QUICK_SECONDS, _SETBACK = 50, 0.002, 10
_BRIEF_SECONDS = 0.001

T = TypeVar("T")


class Dropped(Exception):
    """Whoever asked for the work left before it began."""


class _Stopwatch(threading.local):
    """This thread's processor time, to a millisecond, less that of the garbage collector.

    Reading it is a system call, and invites the scheduler to switch away. So what is brief is timed by the wall clock.
    """

    _read_at = -math.inf
    _reading = _collecting = 0.0

    def start(self) -> float:
        if (now := time.perf_counter()) - self._read_at > _BRIEF_SECONDS:
            self._read_at, self._reading = now, time.thread_time()
        return now

    def since(self, started: float) -> float:
        seconds = time.perf_counter() - started
        return seconds if seconds < _BRIEF_SECONDS else min(seconds, time.thread_time() - self._reading)

    def on_collection(self, phase: str, info: object) -> None:
        if phase == "start":
            self._collecting = time.thread_time()
        else:
            self._reading += time.thread_time() - self._collecting


_stopwatch = _Stopwatch()
gc.callbacks.append(_stopwatch.on_collection)


class Pace:
    """Remembers that work of one kind was slow. A busy machine does not count, and nor does the garbage collector."""

    slow_until = 0.0
    quick_times = 0

    def note(self, seconds: float) -> None:
        self.slow_until = max(self.slow_until, time.monotonic() + seconds * _CAUTION)

    def count(self, seconds: float) -> None:
        """Some credit is kept in hand, since on a busy machine even quick work is now and then slow."""
        times = self.quick_times + (1 if seconds < _QUICK_SECONDS else -_SETBACK)
        self.quick_times = max(0, min(times, 2 * _TIMES_TO_PROVE))

    @property
    def is_slow(self) -> bool:
        return time.monotonic() < self.slow_until


class _Aside(Pending[None]):
    def wait(self) -> None:
        pass


_ASIDE = _Aside()


class _Outcome(Struct):
    value: Any
    error: BaseException | None = None


class TurnTask(Generic[T]):
    """Like an asyncio task, but it begins at once, can compute on a thread, and is not stopped once it has begun.

    `heavy` work computes on a thread wherever it offers to, by `aside`. Work `in_doubt` does so until its kind has
    proved quick, since the change of thread can cost more than the work.
    """

    _work: Waiting[T]
    _awaited: asyncio.Future[Any] | None = None
    _timer: asyncio.TimerHandle | None = None
    _droppable = _dropped = has_begun = False

    def __init__(self, pace: Pace, heavy: bool = False, in_doubt: bool = False) -> None:
        self._loop = asyncio.get_running_loop()
        self._context = copy_context()
        self._pace, self._in_doubt = pace, in_doubt
        self.heavy = heavy or (in_doubt and pace.quick_times < _TIMES_TO_PROVE)
        self._seconds = 0.0
        self._outcome: _Outcome | None = None
        self._waiters: list[asyncio.Future[None]] = []

    def start(self, work: Waiting[T]) -> TurnTask[T]:
        self._work = work
        self._resume(None, None)
        return self

    def aside(self) -> tuple[Pending[None], ...]:
        """For the work to yield from, before it computes."""
        return (_ASIDE,) if self.heavy or self._pace.is_slow else ()

    def begin(self) -> None:
        """The work calls this before it does what can be seen."""
        if self._dropped:
            raise Dropped
        self.has_begun = True

    def drop(self) -> None:
        """Ends the work with `Dropped`, unless it has begun."""
        self._dropped = True
        if self._awaited is not None and self._droppable and not self.has_begun:
            self._interrupt(Dropped())

    def __await__(self) -> Generator[Any, None, T]:
        if self._outcome is None:
            try:
                yield from self._finished()
            except asyncio.CancelledError:
                self.drop()
                self._guard = before_the_loop_ends(self._finished)  # Its conversation would stay locked.
                raise
        assert self._outcome is not None
        if self._outcome.error is not None:
            raise self._outcome.error
        result: T = self._outcome.value
        return result

    def _finished(self) -> asyncio.Future[None]:
        self._waiters.append(waiter := self._loop.create_future())
        if self._outcome is not None:
            waiter.set_result(None)
        return waiter

    def _resume(self, value: Any, error: BaseException | None) -> None:
        self._follow(self._advance(value, error))

    def _advance(self, value: Any, error: BaseException | None) -> Pending[Any] | _Outcome:
        started = _stopwatch.start()
        try:
            if error is None:
                return self._context.run(self._work.send, value)
            return self._context.run(self._work.throw, error)
        except StopIteration as done:
            return _Outcome(done.value)
        except BaseException as failure:
            return _Outcome(None, failure)
        finally:
            self._seconds += (seconds := _stopwatch.since(started))
            if seconds > MAX_SECONDS_ON_THE_LOOP:
                self._pace.note(seconds)

    def _compute(self) -> None:
        while (step := self._advance(None, None)) is _ASIDE:
            pass
        with suppress(RuntimeError):  # The loop is closed.
            self._loop.call_soon_threadsafe(self._follow, step)

    def _follow(self, step: Pending[Any] | _Outcome) -> None:
        if isinstance(step, _Outcome):
            self._outcome = step
            if self._in_doubt:
                self._pace.count(self._seconds)
            for waiter in self._waiters:
                if not waiter.done():
                    waiter.set_result(None)
        elif type(step) is Batched:
            step.then(self._loop, self._resume)
        elif not isinstance(step, Startable):
            COMPUTING.run(self._compute)
        elif self._dropped and step.droppable and not self.has_begun:
            self._resume(None, Dropped())
        else:
            self._wait_for(step)

    def _wait_for(self, pending: Startable[Any]) -> None:
        try:
            self._awaited = self._context.run(pending.start, self._loop)
        except BaseException as error:
            self._resume(None, error)
            return
        self._droppable = pending.droppable
        self._awaited.add_done_callback(self._wake)
        if pending.timeout is not None:
            self._timer = self._loop.call_later(pending.timeout, self._interrupt, OutOfTime())

    def _wake(self, future: asyncio.Future[Any]) -> None:
        error = asyncio.CancelledError() if future.cancelled() else future.exception()
        if future is self._awaited:
            self._stop_waiting()
            self._resume(None if error else future.result(), error)

    def _interrupt(self, error: Exception) -> None:
        """Unlike `asyncio.timeout`, does not wait for code that ignores being cancelled."""
        assert self._awaited is not None
        self._awaited.cancel()
        self._stop_waiting()
        self._resume(None, error)

    def _stop_waiting(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._awaited = self._timer = None
