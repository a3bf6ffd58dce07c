"""The queries that SQLite and PostgreSQL share."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator
from typing import Any, ClassVar, TypeVar

from msgspec import Struct

from flowc.runtime.engine import Snapshot
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores.base import Claimed, Outgoing, Saved, Store, Summary
from flowc.runtime.stores.errors import StoreError, UnreadableRecord
from flowc.runtime.stores.records import refuse_newer, unseal

_PAGE = 1000
_ALL = 2**62

T = TypeVar("T")

log = logging.getLogger("flowc")


class Rejected(StoreError):
    """The database is up, but will not take what was written."""


class Hold(Struct):
    """A conversation's lock, and what was read with it, together with the other conversations that were waiting.

    `fetched` is its record, and the record and state of the turn that answered `message_id`.
    `latest` is its last turns, newest first, up to `history`. `token` tells it from this process's earlier holds.
    """

    sender: str
    message_id: str | None
    history: int = 0
    token: int = 0
    fetched: tuple[bytes | None, bytes | None, bytes | None] | None = None
    latest: list[bytes] | None = None


class SqlStore(Store):
    """Statements mark their parameters with `?`."""

    # Makes a query wait for other writers of its rows, where a write does not lock the whole database.
    _FOR_UPDATE: ClassVar[str] = ""

    def __init__(self) -> None:
        super().__init__()
        self._holds: dict[str, Hold] = {}

    def _open(self) -> None:
        try:
            self._set_up()
        except StoreError:
            self.close()
            raise

    @abstractmethod
    def _set_up(self) -> None:
        """Makes or upgrades the tables. Other processes may be doing the same."""

    @abstractmethod
    def _read(self, query: str, *parameters: Any) -> list[Any]: ...

    def _look_up(self, query: str, *parameters: Any) -> list[Any]:
        """A `_read` of one row by its key."""
        return self._read(query, *parameters)

    @abstractmethod
    def _execute(self, statement: str, *parameters: Any) -> list[Any]:
        """Commits one statement that needs no conversation's lock, and gives the rows that it returns."""

    def load(self, sender: str) -> Saved | None:
        record = self._saved_record(sender)
        return None if record is None else unseal(record, Saved)

    def exists(self, sender: str) -> bool:
        return self._saved_record(sender) is not None

    def _saved_record(self, sender: str) -> bytes | None:
        if (hold := self._holds.get(sender)) and (fetched := hold.fetched):
            return fetched[0]
        rows = self._look_up("SELECT record FROM flowc_conversations WHERE sender = ?", sender)
        return rows[0][0] if rows else None

    def find(self, sender: str, message_id: str) -> tuple[TurnRecord, Snapshot | None] | None:
        for record, state in self._answers(sender, message_id):
            return unseal(record, TurnRecord), None if state is None else unseal(state, Snapshot)
        return None

    def _answers(self, sender: str, message_id: str) -> list[tuple[bytes, bytes | None]]:
        if (hold := self._holds.get(sender)) and (fetched := hold.fetched) and hold.message_id == message_id:
            _, record, state = fetched
            return [] if record is None else [(record, state)]
        query = "SELECT record, state FROM flowc_turns WHERE sender = ? AND message_id = ?"
        return self._look_up(query, sender, message_id)

    def turns(self, sender: str, *, last: int | None = None, session: int | None = None) -> list[TurnRecord]:
        records = self._latest(sender, _ALL if last is None else last, session)
        return [unseal(record, TurnRecord) for record in reversed(records)]

    def _latest(self, sender: str, count: int, session: int | None) -> list[bytes]:
        if (
            (hold := self._holds.get(sender))
            and (latest := hold.latest) is not None
            and session is None
            and (count <= hold.history or len(latest) < hold.history)
        ):
            return latest[:count]
        first, final = (0, _ALL) if session is None else (session, session)
        query = "SELECT record FROM flowc_turns WHERE sender = ? AND session BETWEEN ? AND ? ORDER BY turn DESC LIMIT ?"
        return [record for (record,) in self._read(query, sender, first, final, count)]

    def oldest_turns(self, sender: str, count: int) -> list[TurnRecord]:
        rows = self._read("SELECT record FROM flowc_turns WHERE sender = ? ORDER BY turn LIMIT ?", sender, count)
        return [unseal(record, TurnRecord) for (record,) in rows]

    def summaries(self, *, idle_since: float = float("inf"), only_open: bool = False) -> Iterator[Summary]:
        condition = "status = 'open' AND last_seen < ?" if only_open else "last_seen < ?"
        return self._conversations(condition, idle_since)

    def with_history_before(self, time: float) -> Iterator[str]:
        return (each.sender for each in self._conversations("history_from < ?", time))

    def _conversations(self, condition: str, time: float) -> Iterator[Summary]:
        query = f"""SELECT sender, status, last_seen, turns FROM flowc_conversations
            WHERE {condition} AND sender > ? ORDER BY sender LIMIT {_PAGE}"""
        after = ""
        while rows := self._read(query, time, after):
            yield from (Summary(*row) for row in rows)
            after = rows[-1][0]

    def due(self, now: float, limit: int) -> list[str]:
        rows = self._read("SELECT sender FROM flowc_timers WHERE due <= ? ORDER BY due LIMIT ?", now, limit)
        return [sender for (sender,) in rows]

    def claim(
        self, now: float, lease: float, limit: int, channels: Collection[str], senders: Collection[str] | None = None
    ) -> list[Claimed]:
        if not channels or (senders is not None and not senders):
            return []
        among = "" if senders is None else f"AND sender IN ({marks(len(senders))})"
        ready = f"""SELECT sender, id FROM flowc_outbox AS this
            WHERE available <= ? AND channel IN ({marks(len(channels))}) {among} AND NOT EXISTS (
                SELECT 1 FROM flowc_outbox AS earlier WHERE earlier.sender = this.sender
                AND earlier.channel = this.channel AND earlier.place < this.place AND earlier.available > ?)
            ORDER BY place, sender LIMIT ?"""
        parameters = (now, *channels, *(senders or ()), now, limit)
        if not self._read(ready, *parameters):  # Polling an empty outbox holds up no writer.
            return []
        claim = f"""UPDATE flowc_outbox SET available = ?, attempts = attempts + 1
            WHERE (sender, id) IN ({ready} {self._FOR_UPDATE}) RETURNING place, sender, record, attempts"""
        claimed = []
        for _, sender, record, attempts in sorted(self._execute(claim, now + lease, *parameters)):
            try:
                claimed.append(Claimed(sender, unseal(record, Outgoing), attempts))
            except UnreadableRecord as error:
                log.error("a message cannot be delivered: %s", error)
        return claimed

    def is_queued(self, sender: str, id: str) -> bool:
        return bool(self._look_up("SELECT 1 FROM flowc_outbox WHERE sender = ? AND id = ?", sender, id))

    def acknowledge(self, sender: str, id: str) -> None:
        self._execute("DELETE FROM flowc_outbox WHERE sender = ? AND id = ?", sender, id)

    def postpone(self, sender: str, id: str, until: float) -> None:
        self._execute("UPDATE flowc_outbox SET available = ? WHERE sender = ? AND id = ?", until, sender, id)

    def check(self) -> None:
        for (version,) in self._read("SELECT version FROM flowc_format"):
            refuse_newer(version, "the store")


def marks(count: int) -> str:
    return ",".join("?" * count)


def together_or_apart(commit: Callable[[list[T]], list[StoreError | None]], writes: list[T]) -> list[StoreError | None]:
    """One conversation's write that the database rejects must not fail those that came with it."""
    try:
        return commit(writes)
    except Rejected as error:
        if len(writes) == 1:
            return [error]
    outcomes: list[StoreError | None] = []
    for each in writes:
        try:
            outcomes += together_or_apart(commit, [each])
        except StoreError as error:
            return outcomes + [error] * (len(writes) - len(outcomes))
    return outcomes
