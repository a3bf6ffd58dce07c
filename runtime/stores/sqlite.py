"""The embedded store: one file, which several processes on one machine can share."""

import sqlite3
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from flowc.runtime.stores.errors import BadStoreUrl, StoreError
from flowc.runtime.stores.file_locks import lock_file
from flowc.runtime.stores.records import refuse_newer
from flowc.runtime.stores.sql import SqlStore, Statement, schema

MAX_BUSY_SECONDS = 30.0

# No sender is empty, so this lock is no conversation's.
_SETUP = ""


class SqliteStore(SqlStore):
    def __init__(self, path: Path, create: bool = True) -> None:
        self._path = path = path.resolve()
        self._mutex = threading.Lock()
        if path.is_dir() or not (create or path.exists()):
            raise BadStoreUrl(f"there is no SQLite file at {path}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite would make it world-readable. Its side files take the same mode.
            with suppress(FileExistsError):
                path.touch(mode=0o600, exist_ok=False)
            self._locks = lock_file(path.with_name(f"{path.name}-locks"))
            self._connection = sqlite3.connect(
                path, timeout=MAX_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from None
        super().__init__()

    def _set_up(self) -> None:
        self.lock(_SETUP, MAX_BUSY_SECONDS)
        try:
            ready = self._read(_SETUP, "SELECT 1 FROM sqlite_master WHERE name = 'flowc_format'")
            for (version,) in self._read(_SETUP, "SELECT version FROM flowc_format") if ready else ():
                refuse_newer(version, f"the store {self._path}")
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON"):
                self._read(_SETUP, f"PRAGMA {pragma}")
            if not ready:
                self._write(_SETUP, [(statement, ()) for statement in schema("BLOB")])
        finally:
            self.unlock(_SETUP)

    def _try_lock(self, sender: str) -> bool:
        try:
            return self._locks.try_lock(sender)
        except OSError as error:
            raise self._failure(error) from None

    def unlock(self, sender: str) -> None:
        self._locks.unlock(sender)

    def _read(self, sender: str, query: str, *parameters: Any) -> list[Any]:
        try:
            with self._mutex:
                return self._connection.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _write(self, sender: str, statements: Sequence[Statement]) -> int:
        try:
            with self._mutex, self._connection as connection:
                cursor = connection.execute("BEGIN IMMEDIATE")
                for statement, parameters in statements:
                    cursor.execute(statement, parameters)
                return cursor.rowcount
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _scrub(self) -> None:
        # It holds up all writers, so it soon gives way to a reader such as a backup. The next one catches up.
        with suppress(sqlite3.Error), self._mutex:
            self._connection.execute("PRAGMA busy_timeout = 100")
            try:
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            finally:
                self._connection.execute(f"PRAGMA busy_timeout = {MAX_BUSY_SECONDS * 1000:.0f}")

    def close(self) -> None:
        with self._mutex:
            self._connection.close()

    def _failure(self, error: Exception) -> StoreError:
        # An error in decoding a row goes on to quote it.
        cause = str(error).partition(" with text ")[0]
        return StoreError(f"the store {self._path} failed: {cause}")
