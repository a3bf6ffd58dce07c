"""The store that any number of servers can share."""

import itertools
import re
import secrets
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, TypeAlias

import psycopg
from msgspec import Struct

from flowc.runtime.concurrency.batches import Batcher
from flowc.runtime.concurrency.pending import Blocking, OutOfTime, Pending, Waiting
from flowc.runtime.stores.base import Change
from flowc.runtime.stores.errors import StoreError
from flowc.runtime.stores.postgres_arrays import columns
from flowc.runtime.stores.postgres_lines import Line, connection_parameters, failure
from flowc.runtime.stores.sql import Hold, Rejected, SqlStore, together_or_apart
from flowc.runtime.stores.tables import Rows, Statement, by_statement, rows_of, upgrade

# A lock is renewed while its turn runs, and is free this long after its process was last heard from.
LEASE_SECONDS = 15.0
MAX_CLOSING_SECONDS = 2.0
_TICK_SECONDS = 0.1

_SET_UP = [
    "ALTER TABLE flowc_conversations ALTER COLUMN history_from DROP DEFAULT",
    # Unlogged, so that taking a lock waits for no disk. A crash empties it, and the turns under way are then refused.
    """CREATE UNLOGGED TABLE IF NOT EXISTS flowc_locks (
        sender TEXT PRIMARY KEY, owner BIGINT NOT NULL, token BIGINT NOT NULL, is_direct BOOLEAN NOT NULL,
        expires TIMESTAMPTZ NOT NULL)""",
]
# Every statement takes the rows of `flowc_locks` in the order of their senders, so no two can deadlock.
_LOCK = """INSERT INTO flowc_locks AS held
    SELECT sender, $3::int8, token, $4::bool, now() + make_interval(secs => $5::float8)
    FROM unnest($1::text[], $2::int8[]) AS wanted (sender, token) ORDER BY sender
    ON CONFLICT (sender) DO UPDATE
    SET owner = excluded.owner, token = excluded.token, is_direct = excluded.is_direct, expires = excluded.expires
    WHERE CASE WHEN held.owner = excluded.owner THEN held.token <= excluded.token
        ELSE held.expires < now() OR (held.is_direct AND pg_try_advisory_xact_lock(held.owner)) END
    RETURNING sender"""
# Apart from `_LOCK`, so that it sees the commit which that may have waited for.
_FETCH = """SELECT (SELECT record FROM flowc_conversations WHERE sender = wanted.sender), answer.record, answer.state,
        ARRAY(SELECT record FROM flowc_turns WHERE sender = wanted.sender ORDER BY turn DESC LIMIT history)
    FROM unnest($1::text[], $2::text[], $3::int8[]) WITH ORDINALITY AS wanted (sender, message_id, history, place)
    LEFT JOIN LATERAL (
        SELECT record, state FROM flowc_turns WHERE sender = wanted.sender AND message_id = wanted.message_id LIMIT 1
    ) AS answer ON true ORDER BY place"""
_HELD = """WITH held AS (
    SELECT sender, frees FROM flowc_locks JOIN unnest($1::text[], $2::int8[], $3::bool[]) AS own (sender, token, frees)
    USING (sender, token) WHERE owner = $4::int8 ORDER BY sender FOR UPDATE OF flowc_locks)"""
_RENEW = f"""{_HELD} UPDATE flowc_locks SET expires = now() + make_interval(secs => $5::float8)
    WHERE sender IN (SELECT sender FROM held)"""
_FREE_AND_SYNC = """freed AS (DELETE FROM flowc_locks WHERE sender IN (SELECT sender FROM held WHERE frees))
    SELECT sender, CASE WHEN current_setting('synchronous_commit') = 'off'
        THEN set_config('synchronous_commit', 'on', true) END FROM held"""
_LOCK_LOST = "the PostgreSQL store failed: the conversation's lock was lost, so its turn was not written"

_Query: TypeAlias = tuple[str, tuple[Any, ...]]


class _Write(Struct, frozen=True):
    hold: Hold
    rows: Rows
    frees: bool


class PostgresStore(SqlStore):
    """A conversation's lock is a row, so it needs no connection. A turn is written only if that row is still its own.

    The turns that are waiting take their locks together on one connection, and commit together on another.
    """

    _FOR_UPDATE = "FOR UPDATE"

    def __init__(self, url: str) -> None:
        super().__init__()
        self._owner = secrets.randbits(63)
        self._tokens = itertools.count()
        self._lines = [Line(connection_parameters(url), self._owner) for _ in range(3)]
        self._locking, self._committing, reading = self._lines
        self._locks = Batcher[Hold | None, bool]("flowc-postgres", self._lock_all, self.keyed_lock)
        self._writes = Batcher[_Write, None](
            "flowc-postgres", partial(together_or_apart, self._commit), self.keyed_lock
        )
        self._queries = Batcher[_Query, list[Any]]("flowc-postgres", partial(_query_each, reading))
        self._renewed = time.monotonic()
        self._is_closed = False
        threading.Thread(target=_tend, args=[weakref.ref(self)], name="flowc-postgres", daemon=True).start()
        self._open()

    def _set_up(self) -> None:
        try:
            connection = self._locking.live()
            execute = partial(connection.execute, prepare=False)
            with connection.transaction():
                execute("SELECT pg_advisory_xact_lock(hashtext('flowc_format'))")
                tables = "SELECT 1 FROM pg_tables WHERE tablename = 'flowc_format' AND schemaname = current_schema()"
                is_new = not execute(tables).fetchall()
                [(version,)] = [(0,)] if is_new else execute("SELECT version FROM flowc_format").fetchall()
                if statements := upgrade(version, "BYTEA", "the PostgreSQL store"):
                    execute(";".join(statements + _SET_UP))
        except psycopg.Error as error:
            raise failure(error) from None

    def try_lock(self, sender: str, message_id: str | None, history: int) -> Pending[bool]:
        hold = self._holds[sender] = Hold(sender, message_id, history, next(self._tokens))
        return self._locks.job(hold)

    def _lock_all(self, jobs: list[Hold | None]) -> list[bool]:
        """None asks for the locks that are held to be renewed."""
        line, won = self._locking, set()
        if None in jobs and (holds := list(self._holds.values())):
            line.query(_RENEW, (*self._own([_Write(each, [], False) for each in holds]), LEASE_SECONDS))
        if wanted := {each.sender: each for each in jobs if each is not None}:
            tokens = columns(("text", "int8"), [(each.sender, each.token) for each in wanted.values()])
            won = {sender for (sender,) in line.query(_LOCK, (*tokens, self._owner, line.is_direct, LEASE_SECONDS))}
        if holds := [wanted[sender] for sender in won]:
            asked = columns(("text", "text", "int8"), [(each.sender, each.message_id, each.history) for each in holds])
            for hold, row in zip(holds, line.query(_FETCH, asked), strict=True):
                hold.fetched, hold.latest = row[:-1], row[-1]
        return [each is not None and each.sender in won for each in jobs]

    def _own(self, writes: list[_Write]) -> list[Any]:
        """The parameters of `_HELD`."""
        rows = [(each.hold.sender, each.hold.token, each.frees) for each in writes]
        return [*columns(("text", "int8", "bool"), rows), self._owner]

    def write(self, sender: str, change: Change, last: bool = False) -> Pending[None]:
        rows = rows_of(sender, change)
        hold = self._holds[sender]
        # A checkpoint leaves the history as it was, and an action is about to read that.
        is_same = not (change.record or change.redacted or change.expired or change.deletes)
        hold.fetched, hold.latest = None, hold.latest if is_same else None
        return self._writes.job(_Write(hold, rows, last))

    def _commit(self, writes: list[_Write]) -> list[StoreError | None]:
        grouped = by_statement([each.rows for each in writes])
        given = [column for statement, rows in grouped.items() for column in columns(statement.types, rows)]
        held = {sender for sender, _ in self._committing.query(_committing(*grouped), self._own(writes) + given)}
        for each in writes:
            if each.frees and self._holds.get(each.hold.sender) is each.hold:
                self._holds.pop(each.hold.sender, None)
        return [None if each.hold.sender in held or not each.rows else StoreError(_LOCK_LOST) for each in writes]

    def release(self, sender: str) -> Waiting[None]:
        if hold := self._holds.pop(sender, None):
            with suppress(StoreError):  # It runs out by itself.
                yield self._writes.job(_Write(hold, [], True))

    def unlock(self, sender: str) -> None:
        if hold := self._holds.pop(sender, None):
            self._writes.post(_Write(hold, [], True))

    def _read(self, query: str, *parameters: Any) -> list[Any]:
        numbers = itertools.count(1)
        return self._queries.job((re.sub(r"\?", lambda _: f"${next(numbers)}", query), parameters)).wait()

    def _execute(self, statement: str, *parameters: Any) -> list[Any]:
        return self._read(statement, *parameters)

    def _tick(self) -> None:
        for line in self._lines:
            line.cut_if_overdue()
        # A connection that the server closed for being idle would make this process look dead.
        interval = min(LEASE_SECONDS / 5, self._locking.idle_timeout / 3 or LEASE_SECONDS)
        if self._holds and time.monotonic() - self._renewed > interval:
            self._renewed = time.monotonic()
            self._locks.post(None)

    def close(self) -> None:
        with suppress(OutOfTime):
            Blocking(self._writes.drain, MAX_CLOSING_SECONDS).wait()
        for line in self._lines:
            line.refuse()
        for batcher in (self._locks, self._writes, self._queries):
            batcher.drain()
        for line in self._lines:
            line.close()
        self._is_closed = True


def _tend(reference: Callable[[], PostgresStore | None]) -> None:
    while (store := reference()) is not None and not store._is_closed:
        store._tick()
        del store
        time.sleep(_TICK_SECONDS)


def _query_each(line: Line, queries: list[_Query]) -> list[list[Any] | StoreError]:
    """After a failure of the connection, the rest are not tried, since each would wait as long."""
    outcomes: list[list[Any] | StoreError] = []
    for query, parameters in queries:
        try:
            outcomes.append(line.query(query, parameters))
        except Rejected as error:
            outcomes.append(error)
    return outcomes


@lru_cache(maxsize=256)
def _committing(*statements: Statement) -> str:
    """One statement, and so one transaction and one round trip, for all the writes of a batch."""
    numbers = itertools.count(5)
    parts = (f"step{n} AS ({each.text.format(rows=_given(each, numbers))})" for n, each in enumerate(statements))
    return ", ".join([_HELD, *parts, _FREE_AND_SYNC])


def _given(statement: Statement, numbers: Iterator[int]) -> str:
    arrays = ", ".join(f"${next(numbers)}::{kind}[]" for kind in statement.types)
    names = ", ".join(f"column{n + 1}" for n in range(len(statement.types)))
    return f"SELECT * FROM unnest({arrays}) AS given ({names}) WHERE column1 = ANY (ARRAY(SELECT sender FROM held))"
