"""The event loop for callers who have none, and work that must be done before a loop ends."""

import asyncio
import os
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import TypeVar

T = TypeVar("T")

_starting = threading.Lock()


def in_the_background(pending: Awaitable[T]) -> Future[T]:
    """Runs it on one loop that lasts, so that clients can be reused."""

    async def awaited() -> T:
        return await pending

    with _starting:
        loop = _background_loop()
    return asyncio.run_coroutine_threadsafe(awaited(), loop)


def before_the_loop_ends(finish: Callable[[], Awaitable[object]]) -> AsyncGenerator[None, None]:
    """`finish` is awaited when the running loop shuts down, or sooner if what this returns is closed or dropped."""

    # Closing its async generators is the only thing that a loop waits for as it shuts down.
    async def guard() -> AsyncGenerator[None, None]:
        try:
            yield
        finally:
            await finish()

    generator = guard()
    with suppress(StopIteration):
        generator.asend(None).send(None)
    return generator


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="flowc-async", daemon=True).start()
    return loop


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_background_loop.cache_clear)
