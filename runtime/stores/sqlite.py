"""The embedded store: one file, which several processes on one machine can share."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import Any

from flowc.compiler.working_folder import absolute
from flowc.runtime.concurrency.batches import Batcher
from flowc.runtime.concurrency.pending import Pending
from flowc.runtime.stores.base import Change
from flowc.runtime.stores.errors import BadStoreUrl, StoreError
from flowc.runtime.stores.file_locks import LockFolder, lock_file
from flowc.runtime.stores.open_files import OpenFiles
from flowc.runtime.stores.sql import Hold, Rejected, SqlStore, marks, together_or_apart
from flowc.runtime.stores.tables import Rows, Statement, by_statement, rows_of, upgrade

MAX_BUSY_SECONDS = 30.0
# Erasing holds up all writers, so it soon gives way to a reader such as a backup.
MAX_ERASING_SECONDS = 0.1

_MOST_ROWS = 128
_WRITING = ""
# A statement of many rows keeps a journal of its own, which would otherwise spill into a temporary file.
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON", "temp_store = MEMORY")
_FETCH = Statement(
    """SELECT column1, (SELECT record FROM flowc_conversations WHERE sender = column1), record, state
    FROM ({rows}) LEFT JOIN flowc_turns ON sender = column1 AND message_id = column2""",
    ("text", "text"),
)


class SqliteStore(SqlStore):
    """One connection commits the turns that are waiting, together. Readers have their own, and wait for no writer."""

    def __init__(self, path: Path, create: bool = True) -> None:
        super().__init__()
        self._path = path = absolute(path).resolve()
        self._mutex = threading.Lock()
        self._readers: list[sqlite3.Connection] = []
        self._fetches = Batcher[Hold, bool](None, self._fetch)
        self._writes = Batcher[Rows, None]("flowc-sqlite", partial(together_or_apart, self._commit), self.keyed_lock)
        self._unusable: str | None = None
        if path.is_dir() or not (create or path.exists()):
            raise BadStoreUrl(f"there is no SQLite file at {path}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite would make it world-readable. Its side files take the same mode.
            with suppress(FileExistsError):
                path.touch(mode=0o600, exist_ok=False)
            self._writing_lock = lock_file(path.with_name(f"{path.name}-locks"))
            self._locks = LockFolder(path.with_name(f".{path.name}-locks"))
            self._writer = self._connect()
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from None
        self._open()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw",
            uri=True,
            timeout=MAX_BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=4 * _MOST_ROWS,
        )

    def _set_up(self) -> None:
        with self._writing() as writer:
            is_new = not writer.execute("SELECT 1 FROM sqlite_master WHERE name = 'flowc_format'").fetchall()
            [(version,)] = [(0,)] if is_new else writer.execute("SELECT version FROM flowc_format").fetchall()
            statements = upgrade(version, "BLOB", f"the store {self._path}")
            for pragma in _PRAGMAS:
                writer.execute(f"PRAGMA {pragma}").fetchall()
            with writer:
                for statement in statements and ("BEGIN IMMEDIATE", *statements):
                    writer.execute(statement)
            self._files = OpenFiles(self._path.parent, (self._path.name + end for end in ("", "-wal", "-locks")))
            self._lock_files = OpenFiles(self._locks.path, LockFolder.NAMES)

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """Before 3.51.3, SQLite can lose a commit that meets another connection's checkpoint, so none may overlap."""
        deadline, pause = time.monotonic() + MAX_BUSY_SECONDS, 0.0001
        with self._mutex:
            try:
                while not self._writing_lock.try_lock(_WRITING, self):
                    if time.monotonic() > deadline:
                        raise self._failure(TimeoutError("another process has been writing for too long"))
                    time.sleep(pause := min(pause * 1.5, 0.002))
                yield self._writer
            except (OSError, sqlite3.Error) as error:
                raise self._failure(error) from None
            finally:
                self._writing_lock.unlock(_WRITING, self)

    def try_lock(self, sender: str, message_id: str | None, history: int) -> bool | Pending[bool]:
        if self._unusable:
            raise StoreError(self._unusable)
        try:
            if not self._locks.file_for(sender).try_lock(sender, self):
                return False
        except OSError as error:
            raise self._failure(error) from None
        hold = self._holds[sender] = Hold(sender, message_id)
        return self._fetches.job(hold) if len(self.keyed_lock) > 1 else True

    def _fetch(self, holds: list[Hold]) -> list[bool]:
        with suppress(StoreError):  # Each then reads its own, so that a damaged page fails only those on it.
            wanted = [value for each in holds for value in (each.sender, each.message_id)]
            rows = {row[0]: row[1:] for row in self._look_up(_spelt(_FETCH, len(holds)), *wanted)}
            for each in holds:
                each.fetched = rows[each.sender]
        return [True] * len(holds)

    def unlock(self, sender: str) -> None:
        if self._holds.pop(sender, None):
            self._locks.file_for(sender).unlock(sender, self)

    def write(self, sender: str, change: Change, last: bool = False) -> Pending[None]:
        if hold := self._holds.get(sender):
            hold.fetched = None
        return self._writes.job(rows_of(sender, change))

    def _commit(self, changes: list[Rows]) -> list[StoreError | None]:
        with self._writing() as writer, writer:
            writer.execute("BEGIN IMMEDIATE")
            # Not `executemany`, which would wait for the interpreter's lock after every row.
            for statement, rows in by_statement(changes).items():
                for start in range(0, len(rows), _MOST_ROWS):
                    some = rows[start : start + _MOST_ROWS]
                    writer.execute(_spelt(statement, len(some)), [*chain.from_iterable(some)])
        self._check_files()
        return [None] * len(changes)

    def _check_files(self) -> None:
        """SQLite goes on writing to a file that has been removed, and all of that is lost when it is closed."""
        if lost := self._files.lost() or self._lock_files.lost():
            self._unusable = f"{lost} was removed or replaced while in use: restore it if you can, and restart"
        if self._unusable:
            raise StoreError(self._unusable)

    def _execute(self, statement: str, *parameters: Any) -> list[Any]:
        with self._writing() as writer:
            return writer.execute(statement, parameters).fetchall()

    def _read(self, query: str, *parameters: Any) -> list[Any]:
        if self._unusable:
            raise StoreError(self._unusable)
        try:
            try:
                reader = self._readers.pop()
            except IndexError:
                self._check_files()
                reader = self._connect()
            try:
                return reader.execute(query, parameters).fetchall()
            finally:
                self._readers.append(reader)
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _look_up(self, query: str, *parameters: Any) -> list[Any]:
        """On the writer if that is free, since each commit empties the cache of every other connection."""
        if self._unusable or not self._mutex.acquire(blocking=False):
            return self._read(query, *parameters)
        try:
            return self._writer.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from None
        finally:
            self._mutex.release()

    def erase(self) -> bool:
        is_busy = True
        with suppress(StoreError), self._writing() as writer:
            writer.execute(f"PRAGMA busy_timeout = {MAX_ERASING_SECONDS * 1000:.0f}")
            try:
                [(is_busy, _, _)] = writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            finally:
                writer.execute(f"PRAGMA busy_timeout = {MAX_BUSY_SECONDS * 1000:.0f}")
        self.owes_erasure = bool(is_busy)
        return not is_busy

    def check(self) -> None:
        self._check_files()
        super().check()

    def close(self) -> None:
        self._writes.drain()
        self._unusable = f"the store {self._path} is closed"
        while self._readers:
            self._readers.pop().close()
        with suppress(StoreError), self._writing() as writer:  # The last to close makes a checkpoint.
            writer.close()

    def _failure(self, error: Exception) -> StoreError:
        # An error in decoding a row goes on to quote it.
        cause = str(error).partition(" with text ")[0]
        kind = Rejected if isinstance(error, sqlite3.IntegrityError | sqlite3.DataError) else StoreError
        return kind(f"the store {self._path} failed: {cause}")


@lru_cache(maxsize=4 * _MOST_ROWS)
def _spelt(statement: Statement, count: int) -> str:
    return statement.text.format(rows="VALUES " + ",".join([f"({marks(len(statement.types))})"] * count))
