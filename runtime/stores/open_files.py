"""Notices that a file which is in use has been removed or replaced."""

import os
import time
from collections.abc import Iterable
from pathlib import Path

# Two changes can get the same time if they are closer than this, or than 2 s where only whole seconds are kept.
_TICK_NANOSECONDS, _SECOND = 50_000_000, 1_000_000_000


class OpenFiles:
    """Files in one folder. They are looked at only once that has changed.

    On Linux, to `stat` a file makes its next write take an exact time, and a commit then costs a quarter more.
    """

    def __init__(self, folder: Path, names: Iterable[str]) -> None:
        self._folder = os.fspath(folder)
        self._opened = {folder / name: _identity(folder / name) for name in names}
        self._unchanged: tuple[int, int] | None = None

    def lost(self) -> Path | None:
        try:
            folder = os.stat(self._folder)  # noqa: PTH116
        except OSError:
            return next(iter(self._opened))
        if (folder.st_ino, changed := folder.st_mtime_ns) == self._unchanged:
            return None
        is_settled = time.time_ns() - changed > (_TICK_NANOSECONDS if changed % _SECOND else 2 * _SECOND)
        lost = next((path for path, opened in self._opened.items() if _identity(path) != opened), None)
        self._unchanged = (folder.st_ino, changed) if is_settled and lost is None else None
        return lost


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
