"""Threads for actions that block. Unlike a `ThreadPoolExecutor`'s, one that hangs does not keep the process alive."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeAlias, TypeVar

from flowc.runtime.engine.core.requests import RequestError

MAX_ACTION_THREADS = 2000

T = TypeVar("T")
_Inbox: TypeAlias = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]

_idle: list[_Inbox] = []
_room = threading.Semaphore(MAX_ACTION_THREADS)

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


def in_a_thread(function: Callable[..., T], *arguments: Any) -> Future[T]:
    try:
        inbox = _idle.pop()
    except IndexError:
        if not _room.acquire(blocking=False):
            raise RequestError(f"{MAX_ACTION_THREADS:,} actions are still running") from None
        inbox = SimpleQueue()
        threading.Thread(target=_serve, args=[inbox], name="flowc-action", daemon=True).start()
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()
    inbox.put((partial(copy_context().run, function, *arguments), future))
    return future


def _serve(inbox: _Inbox) -> None:
    while True:
        _run(inbox, *inbox.get())


def _run(inbox: _Inbox, work: Callable[[], Any], future: Future[Any]) -> None:
    try:
        announce = partial(future.set_result, work())
    except BaseException as error:
        announce = partial(future.set_exception, error)
    _idle.append(inbox)  # First, so that the caller's next action gets this same thread.
    announce()
