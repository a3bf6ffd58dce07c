"""Lets synchronous code wait for a project's async code, whether or not its thread is running a loop."""

import asyncio
import threading
from collections.abc import Awaitable
from functools import cache
from typing import TypeVar

T = TypeVar("T")

_starting = threading.Lock()


def wait_for(pending: Awaitable[T], loop: asyncio.AbstractEventLoop | None = None) -> T:
    """Runs it on `loop`, which is another thread's, or else on one that lasts, so that clients can be reused."""

    async def awaited() -> T:
        return await pending

    if loop is None:
        with _starting:
            loop = _background_loop()
    return asyncio.run_coroutine_threadsafe(awaited(), loop).result()


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="flowc-async", daemon=True).start()
    return loop
