"""Pools of threads. Unlike a `ThreadPoolExecutor`'s, they end when idle, and one that hangs keeps no process alive."""

from __future__ import annotations

import os
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from typing import Any, TypeVar

MAX_BLOCKING_THREADS = 2000
# More would only take turns with the interpreter's lock. Several, so that one slow template holds up nobody.
MAX_COMPUTING_THREADS = 8
MAX_IDLE_SECONDS = 20.0

T = TypeVar("T")


class PoolExhausted(Exception):
    """Every thread is taken by a call that has not returned."""


class Pool:
    """Threads are called up one at a time, so a burst of quick jobs is done by a few."""

    def __init__(self, name: str, limit: int) -> None:
        self.name, self.limit = name, limit
        self._reset()
        _pools.add(self)

    def _reset(self) -> None:
        self._mutex = threading.Lock()
        self._jobs: deque[tuple[float, Callable[[], object]]] = deque()
        self._idle: list[threading.Lock] = []
        self._threads = 0
        self._called_up = False

    @property
    def delay(self) -> float:
        """How long the oldest job has been waiting for a thread."""
        with self._mutex:
            return time.monotonic() - self._jobs[0][0] if self._jobs else 0.0

    def run(self, job: Callable[[], object]) -> None:
        """`job` must not raise."""
        with self._mutex:
            self._jobs.append((time.monotonic(), job))
            is_short = self._call_up()
        if is_short:
            self._start()

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """Runs it with the caller's context variables. It never queues behind calls that may hang."""
        if self._threads >= self.limit and not self._idle:
            raise PoolExhausted(f"{self.limit:,} blocking calls are still running")
        future: Future[T] = Future()
        context = copy_context()

        def job() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(context.run(function, *arguments))
                except BaseException as error:
                    future.set_exception(error)

        self.run(job)
        return future

    def _call_up(self) -> bool:
        """Sees to it that a thread is on its way to the jobs. True if the caller must start one."""
        if self._called_up or not self._jobs or (not self._idle and self._threads >= self.limit):
            return False
        self._called_up = True
        if self._idle:
            self._idle.pop().release()
            return False
        self._threads += 1
        return True

    def _start(self) -> None:
        try:
            threading.Thread(target=self._work, name=self.name, daemon=True).start()
        except RuntimeError:  # The system has no more to give, so the jobs wait for those that there are.
            with self._mutex:
                self._threads, self._called_up = self._threads - 1, False
            if not self._threads:
                raise

    def _work(self) -> None:
        bell = threading.Lock()
        bell.acquire()
        was_called = True
        while True:
            with self._mutex:
                self._called_up &= not was_called
                job = self._jobs.popleft()[1] if self._jobs else None
                is_short = self._call_up()
                if job is None:
                    self._idle.append(bell)
            if is_short:
                self._start()
            if job is not None:
                job()
                job, was_called = None, False
            elif not (was_called := self._rest(bell)):
                return

    def _rest(self, bell: threading.Lock) -> bool:
        """False if no job came, and the thread is to end."""
        if bell.acquire(timeout=MAX_IDLE_SECONDS):
            return True
        with self._mutex:
            if bell in self._idle:
                self._idle.remove(bell)
                self._threads -= 1
                return False
        return bell.acquire()


_pools = weakref.WeakSet[Pool]()

# For a project's own code, which may wait for anything.
BLOCKING = Pool("flowc-blocking", MAX_BLOCKING_THREADS)
# For the engine and understanding, which wait for nothing.
COMPUTING = Pool("flowc-computing", MAX_COMPUTING_THREADS)


def _forget_threads() -> None:
    for pool in _pools:
        pool._reset()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_threads)
