"""Keeps threads from wasting the processor on a model."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from threading import Lock
from typing import TypeVar

from threadpoolctl import ThreadpoolController

T = TypeVar("T")


def loaded_once(load: Callable[[], T]) -> Callable[[], T]:
    """With `cache` alone, each thread of a worker's first messages would load a copy."""
    lock, cached = Lock(), cache(load)

    def get() -> T:
        with lock:
            return cached()

    return get


def one_thread() -> AbstractContextManager[object]:
    """These products are too small to share out, and the idle threads of numpy's BLAS would spin."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


@loaded_once
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()
