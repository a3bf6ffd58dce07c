"""What a turn can wait for. asyncio is slow to import, and a program that only calls `send` may never need it."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from flowc.runtime.concurrency.threads import BLOCKING

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")


class OutOfTime(Exception):
    """A wait reached its `timeout`. Unlike a `TimeoutError`, this cannot come from the code that was waited for."""


class Escaped(Exception):
    """Async code raised what is no `Exception`. That is the cause."""


class Pending(ABC, Generic[T]):
    """One wait, which a thread does by `wait`, and an event loop in `TurnTask`. Nothing has to happen before that."""

    __slots__ = ()

    @abstractmethod
    def wait(self) -> T:
        """Blocks this thread."""


class Startable(Pending[T]):
    """A loop waits for it as a future. `droppable`: it can be given up at any moment, with nothing left half done."""

    timeout: float | None = None
    droppable = False

    @abstractmethod
    def start(self, loop: asyncio.AbstractEventLoop) -> asyncio.Future[T]:
        """Blocks nothing. The caller keeps to the `timeout`, by cancelling the future."""


# Work that yields each thing it waits for, and is resumed with the result or has the error thrown in.
Waiting: TypeAlias = Generator[Pending[Any], Any, T]


def wait_through(work: Waiting[T]) -> T:
    """Runs it to its end on this thread. `TurnTask` does the same on an event loop."""
    try:
        pending = next(work)
        while True:
            try:
                result = pending.wait()
            except BaseException as error:
                pending = work.throw(error)
            else:
                pending = work.send(result)
    except StopIteration as done:
        outcome: T = done.value
        return outcome


async def contained(start: Callable[[], Awaitable[T]]) -> T:
    """For a project's async code, which must neither end the event loop nor pass for a cancelled turn."""
    import asyncio

    try:
        return await start()
    except SystemExit as error:
        raise Escaped from error
    except asyncio.CancelledError as error:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise Escaped from error


class Pause(Startable[None]):
    droppable = True

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def wait(self) -> None:
        time.sleep(self._seconds)

    def start(self, loop: asyncio.AbstractEventLoop) -> asyncio.Future[None]:
        import asyncio

        return loop.create_task(asyncio.sleep(self._seconds))


class Promised(Startable[T]):
    """A future that another thread or task will resolve."""

    droppable = True

    def __init__(self, future: Future[T], timeout: float | None) -> None:
        self._future, self.timeout = future, timeout

    def wait(self) -> T:
        try:
            self._future.exception(self.timeout)
        except TimeoutError:
            raise OutOfTime from None
        return self._future.result()

    def start(self, loop: asyncio.AbstractEventLoop) -> asyncio.Future[T]:
        import asyncio

        return asyncio.wrap_future(self._future, loop=loop)


class Blocking(Startable[T]):
    """A call that may block. It gets a thread, unless it has no time limit and the waiting thread is free to run it."""

    def __init__(self, call: Callable[[], T], timeout: float | None = None) -> None:
        self._call, self.timeout = call, timeout

    def wait(self) -> T:
        return self._call() if self.timeout is None else Promised(BLOCKING.submit(self._call), self.timeout).wait()

    def start(self, loop: asyncio.AbstractEventLoop) -> asyncio.Future[T]:
        return Promised(BLOCKING.submit(self._call), self.timeout).start(loop)


class Awaited(Startable[T]):
    """Async code. It runs on the turn's event loop or, if that has none, on one in the background."""

    def __init__(self, awaitable: Awaitable[T], timeout: float | None = None) -> None:
        self._awaitable, self.timeout = awaitable, timeout

    def wait(self) -> T:
        from flowc.runtime.concurrency.loops import in_the_background

        future = in_the_background(self._awaitable)
        try:
            return Promised(future, self.timeout).wait()
        finally:
            future.cancel()

    def start(self, loop: asyncio.AbstractEventLoop) -> asyncio.Future[T]:
        import asyncio

        return asyncio.ensure_future(self._awaitable, loop=loop)


class InTheBackground(Awaited[T]):
    """Async code that may block all the same, and so stays off the turn's event loop."""

    def start(self, loop: asyncio.AbstractEventLoop) -> asyncio.Future[T]:
        from flowc.runtime.concurrency.loops import in_the_background

        return Promised(in_the_background(self._awaitable), None).start(loop)


class Either(Startable[T]):
    """Something that has a blocking form and an async one, which take the same arguments."""

    def __init__(self, blocking: Callable[..., T], awaiting: Callable[..., Awaitable[T]], *arguments: Any) -> None:
        self._blocking, self._awaiting = partial(blocking, *arguments), partial(awaiting, *arguments)

    def wait(self) -> T:
        return self._blocking()

    def start(self, loop: asyncio.AbstractEventLoop) -> asyncio.Future[T]:
        return Awaited(self._awaiting()).start(loop)
