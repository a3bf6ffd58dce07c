"""Named locks between processes. Each is one byte of an empty file, so the system frees a dead process's."""

import hashlib
import os
import sys
import threading
import weakref
import zlib
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, offset: int, locked: bool) -> None:
        os.lseek(descriptor, offset, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)
else:
    import fcntl

    def _set_lock(descriptor: int, offset: int, locked: bool) -> None:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN, 1, offset)


class LockFile:
    """The system sees a process as one owner, so all stores on a path share one of these: use `lock_file`."""

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        self._held: dict[str, tuple[object, int]] = {}
        self._mutex = threading.Lock()
        weakref.finalize(self, os.close, self._descriptor)

    def try_lock(self, name: str, owner: object) -> bool:
        with self._mutex:
            if name in self._held:
                return False
            try:
                _set_lock(self._descriptor, offset := _offset(name), locked=True)
            except (BlockingIOError, PermissionError):
                return False
            self._held[name] = owner, offset
            return True

    def unlock(self, name: str, owner: object) -> None:
        """Does nothing unless `owner` holds it."""
        with self._mutex:
            if name in self._held and self._held[name][0] is owner:
                _set_lock(self._descriptor, self._held.pop(name)[1], locked=False)

    def is_at(self, path: Path) -> bool:
        return path.exists() and os.path.samestat(os.fstat(self._descriptor), path.stat())


_in_use = weakref.WeakValueDictionary[Path, LockFile]()
_opening = threading.Lock()


def lock_file(path: Path) -> LockFile:
    with _opening:
        found = _in_use.get(path)
        if found is None or not found.is_at(path):
            found = _in_use[path] = LockFile(path)
        return found


class LockFolder:
    """For many locks at once. Linux keeps those of a file in a list, which it searches for each new one."""

    NAMES = tuple("0123456789abcdef")

    def __init__(self, path: Path) -> None:
        path.mkdir(mode=0o700, exist_ok=True)
        self.path, self._files = path, [lock_file(path / name) for name in self.NAMES]

    def file_for(self, name: str) -> LockFile:
        return self._files[zlib.crc32(name.encode()) % len(self._files)]


def _offset(name: str) -> int:
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=7).digest())
