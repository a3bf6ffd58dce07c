"""The tables and queries that SQLite and PostgreSQL share."""

import time
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from flowc.runtime.engine import Snapshot
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores.base import Saved, Store, Summary
from flowc.runtime.stores.errors import ConversationBusy, StoreError
from flowc.runtime.stores.keyed_lock import STILL_BUSY
from flowc.runtime.stores.records import FORMAT, seal, unseal

Statement: TypeAlias = tuple[str, Sequence[Any]]

_PAGE = 1000
_LONGEST_PAUSE = 0.02
_ALL = 2**62

_SAVE = """INSERT INTO flowc_conversations VALUES (?, ?, ?, ?, ?) ON CONFLICT (sender) DO UPDATE
    SET status = excluded.status, last_seen = excluded.last_seen, turns = excluded.turns, record = excluded.record"""
_APPEND = "INSERT INTO flowc_turns VALUES (?, ?, ?, ?, ?, ?)"
_REPLACE = _APPEND + " ON CONFLICT (sender, turn) DO UPDATE SET record = excluded.record, state = NULL"


def schema(blob: str) -> list[str]:
    """The statements that set up an empty database. `blob` is its type for bytes."""
    return [
        f"""CREATE TABLE flowc_conversations (
            sender TEXT PRIMARY KEY, status TEXT NOT NULL, last_seen DOUBLE PRECISION NOT NULL, turns BIGINT NOT NULL,
            record {blob} NOT NULL)""",
        "CREATE INDEX flowc_open ON flowc_conversations (sender) WHERE status = 'open'",
        f"""CREATE TABLE flowc_turns (
            sender TEXT NOT NULL, turn BIGINT NOT NULL, session BIGINT NOT NULL, message_id TEXT,
            record {blob} NOT NULL, state {blob}, PRIMARY KEY (sender, turn))""",
        "CREATE UNIQUE INDEX flowc_messages ON flowc_turns (sender, message_id) WHERE message_id IS NOT NULL",
        "CREATE TABLE flowc_format (version INTEGER NOT NULL)",
        f"INSERT INTO flowc_format VALUES ({FORMAT})",
    ]


class SqlStore(Store):
    """Statements mark their parameters with `?`."""

    def __init__(self) -> None:
        super().__init__()
        try:
            self._set_up()
        except StoreError:
            self.close()
            raise

    @abstractmethod
    def _set_up(self) -> None:
        """Makes the tables, or checks their format. Other processes may be doing the same."""

    @abstractmethod
    def _try_lock(self, sender: str) -> bool: ...

    @abstractmethod
    def _read(self, sender: str, query: str, *parameters: Any) -> list[Any]:
        """The rows of a query that is made on behalf of `sender`."""

    @abstractmethod
    def _write(self, sender: str, statements: Sequence[Statement]) -> int:
        """Runs these in one transaction, and counts the rows that the last one changed."""

    def _scrub(self) -> None:
        """Removes what was just overwritten from the store's files, where that is within reach."""

    def lock(self, sender: str, timeout: float) -> None:
        # Polling, because a blocking wait would hold up the other conversations on the same connection.
        deadline, pause = time.monotonic() + timeout, 0.0005
        while not self._try_lock(sender):
            if time.monotonic() >= deadline:
                raise ConversationBusy(STILL_BUSY)
            time.sleep(pause)
            pause = min(pause * 2, _LONGEST_PAUSE)

    def load(self, sender: str) -> Saved | None:
        rows = self._read(sender, "SELECT record FROM flowc_conversations WHERE sender = ?", sender)
        return unseal(rows[0][0], Saved) if rows else None

    def save(self, sender: str, saved: Saved, record: TurnRecord | None = None) -> None:
        statements = [_saving(sender, saved)]
        if record is not None:
            state = None if record.message_id is None or record.masked else seal(saved.snapshot)
            statements.append((_APPEND, _turn_row(sender, record, state)))
        self._write(sender, statements)

    def save_redacted(self, sender: str, saved: Saved, log: Sequence[TurnRecord]) -> None:
        self._write(sender, [_saving(sender, saved), *((_REPLACE, _turn_row(sender, each, None)) for each in log)])
        self._scrub()

    def find(self, sender: str, message_id: str) -> tuple[TurnRecord, Snapshot | None] | None:
        query = "SELECT record, state FROM flowc_turns WHERE sender = ? AND message_id = ?"
        for record, state in self._read(sender, query, sender, message_id):
            return unseal(record, TurnRecord), None if state is None else unseal(state, Snapshot)
        return None

    def turns(self, sender: str, *, last: int | None = None, session: int | None = None) -> list[TurnRecord]:
        first, final = (0, _ALL) if session is None else (session, session)
        query = "SELECT record FROM flowc_turns WHERE sender = ? AND session BETWEEN ? AND ? ORDER BY turn DESC LIMIT ?"
        rows = self._read(sender, query, sender, first, final, _ALL if last is None else last)
        return [unseal(record, TurnRecord) for (record,) in reversed(rows)]

    def delete(self, sender: str) -> bool:
        tables = ("flowc_turns", "flowc_conversations")
        found = self._write(sender, [(f"DELETE FROM {table} WHERE sender = ?", (sender,)) for table in tables])
        self._scrub()
        return bool(found)

    def summaries(self, *, idle_since: float = float("inf"), only_open: bool = False) -> Iterator[Summary]:
        among = "status = 'open' AND" if only_open else ""
        query = f"""SELECT sender, status, last_seen, turns FROM flowc_conversations
            WHERE {among} sender > ? AND last_seen < ? ORDER BY sender LIMIT {_PAGE}"""
        after = ""
        while rows := self._read(after, query, after, idle_since):
            yield from (Summary(*row) for row in rows)
            after = rows[-1][0]


def _saving(sender: str, saved: Saved) -> Statement:
    snapshot = saved.snapshot
    return _SAVE, (sender, snapshot.status, snapshot.last_seen, snapshot.turns, seal(saved))


def _turn_row(sender: str, record: TurnRecord, state: bytes | None) -> Sequence[Any]:
    return sender, record.index, record.session, record.message_id, seal(record), state
