"""Lets synchronous code wait for a project's async code, whether or not its thread is running a loop."""

from collections.abc import Awaitable
from typing import TypeVar

from flowc.runtime.concurrency.pending import Awaited

T = TypeVar("T")


def wait_for(pending: Awaitable[T]) -> T:
    return Awaited(pending).wait()
