"""The store that any number of servers can share."""

import threading
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from flowc.runtime.stores.errors import BadStoreUrl, StoreError
from flowc.runtime.stores.records import refuse_newer
from flowc.runtime.stores.sql import SqlStore, Statement, schema

MAX_CONNECTIONS = 8

# The URL can override these.
_CONNECTION_DEFAULTS = {
    "application_name": "flowc",
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "tcp_user_timeout": 30_000,
}
# The keepalives free the locks of a machine that has vanished without closing its connections.
_SESSION_SETUP = """
    SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    SET statement_timeout = '30s'; SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"""
# Salted with the table, so that projects in different schemas do not wait for each other.
_LOCK_KEY = "hashtextextended(?, 'flowc_conversations'::regclass::oid::bigint)"


class _Line:
    """A connection that is made when needed. It is taken for one statement or transaction, never for a turn."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        self.parameters = parameters
        self.mutex = threading.Lock()
        self.connection: psycopg.Connection[Any] | None = None

    def live(self) -> psycopg.Connection[Any]:
        if self.connection is None or self.connection.closed:
            connection = psycopg.connect(autocommit=True, **self.parameters)
            connection.execute(_SESSION_SETUP)
            self.connection = connection
        return self.connection

    def query(self, query: str, parameters: Sequence[Any]) -> list[Any]:
        """Tries once more if the connection turns out to have died, as it has after a restart of the database."""
        connection, query = self.live(), _with_placeholders(query)
        try:
            return connection.execute(query, parameters).fetchall()
        except psycopg.Error:
            if not connection.closed:
                raise
        return self.live().execute(query, parameters).fetchall()


class PostgresStore(SqlStore):
    """A conversation's lock is an advisory lock, and its turn is written on the connection that holds it.

    So a turn whose lock was lost with its connection cannot be written.
    """

    def __init__(self, url: str) -> None:
        parameters = _CONNECTION_DEFAULTS | _parse(url)
        self._lines = [_Line(parameters) for _ in range(MAX_CONNECTIONS)]
        self._holders: dict[str, psycopg.Connection[Any]] = {}
        super().__init__()

    def _set_up(self) -> None:
        try:
            connection = self._line("").live()
            with connection.transaction():
                connection.execute("SELECT pg_advisory_xact_lock(hashtext('flowc_format'))")
                tables = "SELECT 1 FROM pg_tables WHERE tablename = 'flowc_format' AND schemaname = current_schema()"
                if not connection.execute(tables).fetchall():
                    connection.execute(";".join(schema("BYTEA")))
                for (version,) in connection.execute("SELECT version FROM flowc_format"):
                    refuse_newer(version, "the PostgreSQL store")
        except psycopg.Error as error:
            raise _failure(error) from None

    def _line(self, sender: str) -> _Line:
        return self._lines[zlib.crc32(sender.encode()) % MAX_CONNECTIONS]

    def _try_lock(self, sender: str) -> bool:
        line = self._line(sender)
        try:
            with line.mutex:
                [(locked,)] = line.query(f"SELECT pg_try_advisory_lock({_LOCK_KEY})", (sender,))
                if locked:
                    self._holders[sender] = line.live()
                return bool(locked)
        except psycopg.Error as error:
            raise _failure(error) from None

    def unlock(self, sender: str) -> None:
        connection = self._holders.pop(sender)
        with self._line(sender).mutex:
            try:
                connection.execute(_with_placeholders(f"SELECT pg_advisory_unlock({_LOCK_KEY})"), (sender,))
            except psycopg.Error:
                connection.close()  # That frees the lock too.

    def _read(self, sender: str, query: str, *parameters: Any) -> list[Any]:
        line = self._line(sender)
        try:
            with line.mutex:
                return line.query(query, parameters)
        except psycopg.Error as error:
            raise _failure(error) from None

    def _write(self, sender: str, statements: Sequence[Statement]) -> int:
        connection = self._holders[sender]
        try:
            with self._line(sender).mutex, connection.transaction():
                cursor = connection.cursor()
                for statement, parameters in statements:
                    cursor.execute(_with_placeholders(statement), parameters)
                return cursor.rowcount
        except psycopg.Error as error:
            raise _failure(error) from None

    def close(self) -> None:
        for line in self._lines:
            with line.mutex:
                if line.connection is not None:
                    line.connection.close()


def _with_placeholders(statement: str) -> str:
    return statement.replace("?", "%s")


def _parse(url: str) -> dict[str, Any]:
    """libpq quotes what it cannot parse, and takes the end of a password with `@` or `/` in it for the host."""
    credentials = url.partition("://")[2].rpartition("@")[0]
    if "@" not in credentials and "/" not in credentials:
        with suppress(psycopg.Error, ValueError):
            return conninfo_to_dict(url)
    raise BadStoreUrl("the PostgreSQL URL is malformed: check its options, and percent-encode `@`, `/` and `%`")


def _failure(error: psycopg.Error) -> StoreError:
    # The lines after the first may quote a row.
    cause = str(error).partition("\n")[0]
    return StoreError(f"the PostgreSQL store failed: {cause}")
