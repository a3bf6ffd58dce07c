"""Connections to PostgreSQL that mend themselves, answer in bounded time, and also work through a pooler."""

import socket
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from flowc.runtime.stores.errors import BadStoreUrl, StoreError
from flowc.runtime.stores.postgres_arrays import Column, ColumnDumper
from flowc.runtime.stores.sql import Rejected

# Unless the URL, the role or the database sets `statement_timeout`.
MAX_STATEMENT_SECONDS = 10.0
# The server gets this long to report its own timeout.
_GRACE_SECONDS = 1.0

# The URL can override these.
_CONNECTION_DEFAULTS = {
    "application_name": "flowc",
    "connect_timeout": 5,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "tcp_user_timeout": 30_000,
}
_DESCRIBE = """SELECT pg_backend_pid(), extract(epoch FROM current_setting('statement_timeout')::interval)::float8,
    extract(epoch FROM coalesce(current_setting('idle_session_timeout', true), '0')::interval)::float8"""
# A plan is kept for as long as the connection, and one that was made for empty tables would scan them when full.
_SET_UP_SESSION = """SELECT pg_advisory_lock_shared($1), set_config('statement_timeout', $2, false),
    set_config('default_transaction_isolation', 'read committed', false), set_config('enable_seqscan', 'off', false),
    set_config('enable_hashjoin', 'off', false), set_config('enable_mergejoin', 'off', false),
    set_config('plan_cache_mode', 'force_generic_plan', false), set_config('jit', 'off', false)"""


class Line:
    """One connection, made when needed, for one statement at a time. Parameters are `$1`, `$2` and so on.

    `is_direct`: no pooler is in between, so the session is this line's own. It then holds an advisory lock on
    `owner`, by which others can tell that this process is alive. Through a pooler, nothing is left in the session.
    """

    def __init__(self, parameters: dict[str, Any], owner: int) -> None:
        self._parameters, self._owner = parameters, owner
        self._connection: psycopg.Connection[Any] | None = None
        self._patience = MAX_STATEMENT_SECONDS
        # While a statement is under way: when to give it up, and its socket.
        self._watched: tuple[float, int] | None = None
        self._watching = threading.Lock()
        self._is_cut = self._is_closed = self.is_direct = False
        self.idle_timeout = 0.0

    def query(self, query: str, parameters: Sequence[Any] = ()) -> list[Any]:
        """Tries once more if the connection turns out to have died, as it has after a restart or a long rest."""
        try:
            connection = self.live()
            try:
                return self._run(connection, query, parameters)
            except psycopg.Error:
                if not connection.closed:
                    raise
            return self._run(self.live(), query, parameters)
        except psycopg.Error as error:
            raise failure(error) from None

    def live(self) -> psycopg.Connection[Any]:
        if self._is_closed:
            raise StoreError("the PostgreSQL store is closed")
        if self._connection is None or self._connection.closed:
            connection = psycopg.connect(
                autocommit=True, prepare_threshold=None, cursor_factory=psycopg.RawCursor, **self._parameters
            )
            connection.adapters.register_dumper(Column, ColumnDumper)
            try:
                self._set_up(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _set_up(self, connection: psycopg.Connection[Any]) -> None:
        [(process, timeout, self.idle_timeout)] = self._run(connection, _DESCRIBE, ())
        self._patience = timeout or MAX_STATEMENT_SECONDS
        # A pooler greets its clients with a process id of its own making.
        self.is_direct = process == connection.info.backend_pid
        if self.is_direct:
            self._run(connection, _SET_UP_SESSION, (self._owner, f"{self._patience * 1000:.0f}"))
            connection.prepare_threshold = 0

    def _run(self, connection: psycopg.Connection[Any], query: str, parameters: Sequence[Any]) -> list[Any]:
        self._watched = time.monotonic() + self._patience + _GRACE_SECONDS, connection.fileno()
        try:
            cursor = connection.execute(query, parameters, binary=True)
            return cursor.fetchall() if cursor.rownumber is not None else []
        except psycopg.Error:
            if self._is_cut:
                raise StoreError(f"the PostgreSQL store did not answer within {self._patience:g} s") from None
            raise
        finally:
            with self._watching:
                self._watched, self._is_cut = None, False

    def cut_if_overdue(self) -> None:
        """For another thread to call. A frozen server keeps no timeout, while its system still answers keepalives."""
        with self._watching:
            if self._watched is not None and (self._is_closed or time.monotonic() > self._watched[0]):
                self._is_cut = True
                with suppress(OSError), socket.socket(fileno=socket.dup(self._watched[1])) as same:
                    same.shutdown(socket.SHUT_RDWR)

    def refuse(self) -> None:
        """Ends the statement under way, and takes no more."""
        self._is_closed = True
        self.cut_if_overdue()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()


def connection_parameters(url: str) -> dict[str, Any]:
    """libpq quotes what it cannot parse, and takes the end of a password with `@` or `/` in it for the host."""
    credentials = url.partition("://")[2].rpartition("@")[0]
    if "@" not in credentials and "/" not in credentials:
        with suppress(psycopg.Error, ValueError):
            return _CONNECTION_DEFAULTS | conninfo_to_dict(url) | {"client_encoding": "utf8"}
    raise BadStoreUrl("the PostgreSQL URL is malformed: check its options, and percent-encode `@`, `/` and `%`")


def failure(error: psycopg.Error) -> StoreError:
    # The lines after the first may quote a row.
    cause = str(error).partition("\n")[0]
    is_rejected = isinstance(error, psycopg.IntegrityError | psycopg.DataError | psycopg.errors.ProgramLimitExceeded)
    return (Rejected if is_rejected else StoreError)(f"the PostgreSQL store failed: {cause}")
