"""Lets synchronous code wait for a project's async code, whether or not its thread is running a loop."""

import asyncio
import os
import threading
from collections.abc import Awaitable
from concurrent.futures import wait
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
    future = asyncio.run_coroutine_threadsafe(awaited(), loop)
    while not wait([future], timeout=1).done and not future.cancelled():
        if loop.is_closed():
            raise RuntimeError("the event loop was closed in the middle of a turn")
    return future.result()


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="flowc-async", daemon=True).start()
    return loop


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_background_loop.cache_clear)
