"""Lends the process's working folder to a project's actions, which expect an action server's: the project's folder."""

import math
import os
import threading
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_POLL_SECONDS = 0.005


class _Loans:
    """Any number of calls share one folder. Those of another project wait until they have ended or timed out."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._deadlines: dict[object, float] = {}
        self._folder: str | None = None
        self._home = Path()

    def take(self, loan: object, folder: str, seconds: float | None) -> bool:
        with self._lock:
            now = time.monotonic()
            if folder != self._folder:
                if any(deadline > now for deadline in self._deadlines.values()):
                    return False
                home = self._home if self._deadlines else Path.cwd()
                with suppress(FileNotFoundError):  # The folder is gone, so no path in it can be meant.
                    os.chdir(folder)
                self._home, self._folder, self._deadlines = home, folder, {}
            self._deadlines[loan] = now + (seconds or math.inf)
            return True

    def give_back(self, loan: object) -> None:
        with self._lock:
            if self._deadlines.pop(loan, None) is not None and not self._deadlines:
                self._folder = None
                with suppress(FileNotFoundError):
                    os.chdir(self._home)

    def absolute(self, path: Path) -> Path:
        with self._lock:
            return path.absolute() if self._folder is None else self._home / path


_LOANS = _Loans()


def absolute(path: str | os.PathLike[str]) -> Path:
    """Starts at the process's own working folder, even while that is lent. Every path that flowc is given needs it."""
    return _LOANS.absolute(Path(path))


@contextmanager
def working_in(folder: str, seconds: float | None) -> Iterator[None]:
    """`seconds`: how long other projects wait for it."""
    loan = object()
    while not _LOANS.take(loan, folder, seconds):
        time.sleep(_POLL_SECONDS)
    try:
        yield
    finally:
        _LOANS.give_back(loan)


async def awaited_in(folder: str, seconds: float | None, pending: Awaitable[T]) -> T:
    import asyncio

    loan = object()
    while not _LOANS.take(loan, folder, seconds):
        await asyncio.sleep(_POLL_SECONDS)
    try:
        return await pending
    finally:
        _LOANS.give_back(loan)
