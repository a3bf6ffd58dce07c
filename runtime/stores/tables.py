"""The tables that SQLite and PostgreSQL share, and a `Change` as rows of them."""

import time
from typing import Any, TypeAlias

from msgspec import UNSET, Struct

from flowc.runtime.history import TurnRecord
from flowc.runtime.stores.base import Change
from flowc.runtime.stores.records import FORMAT, refuse_newer, seal

Row: TypeAlias = tuple[Any, ...]


def upgrade(version: int, blob: str, store: str) -> list[str]:
    """The statements that bring a store to this format, from an empty one at version 0. `blob` is its type for bytes.

    Records stay as they are, since each names its own format.
    """
    refuse_newer(version, store)
    to_format_1 = [
        f"""CREATE TABLE flowc_conversations (
            sender TEXT PRIMARY KEY, status TEXT NOT NULL, last_seen DOUBLE PRECISION NOT NULL, turns BIGINT NOT NULL,
            record {blob} NOT NULL)""",
        "CREATE INDEX flowc_open ON flowc_conversations (sender) WHERE status = 'open'",
        f"""CREATE TABLE flowc_turns (
            sender TEXT NOT NULL, turn BIGINT NOT NULL, session BIGINT NOT NULL, message_id TEXT,
            record {blob} NOT NULL, state {blob}, PRIMARY KEY (sender, turn))""",
        "CREATE UNIQUE INDEX flowc_messages ON flowc_turns (sender, message_id) WHERE message_id IS NOT NULL",
        "CREATE TABLE flowc_format (version INTEGER NOT NULL)",
        "INSERT INTO flowc_format VALUES (1)",
    ]
    to_format_2 = [
        # A server of format 1 that is still running gives no value for this, so its writes are refused.
        "ALTER TABLE flowc_conversations ADD COLUMN history_from DOUBLE PRECISION NOT NULL DEFAULT 0",
        f"""CREATE TABLE flowc_timers (
            sender TEXT NOT NULL, name TEXT NOT NULL, due DOUBLE PRECISION NOT NULL, record {blob} NOT NULL,
            PRIMARY KEY (sender, name))""",
        "CREATE INDEX flowc_due ON flowc_timers (due)",
        f"""CREATE TABLE flowc_outbox (
            sender TEXT NOT NULL, id TEXT NOT NULL, channel TEXT NOT NULL, place BIGINT NOT NULL,
            record {blob} NOT NULL, available DOUBLE PRECISION NOT NULL DEFAULT 0, attempts BIGINT NOT NULL DEFAULT 0,
            PRIMARY KEY (sender, id))""",
        "CREATE INDEX flowc_unsent ON flowc_outbox (channel, place)",
    ]
    statements = [each for step in (to_format_1, to_format_2)[version:] for each in step]
    return statements and [*statements, f"UPDATE flowc_format SET version = {FORMAT}"]


class Statement(Struct, frozen=True, cache_hash=True):
    """Writes the rows of many conversations at once. They go at `{rows}`, with `column1` the sender, and so on."""

    text: str
    types: tuple[str, ...]


Rows: TypeAlias = list[tuple[Statement, Row]]

# The format allows a conversation several timers, by name. It has one, for whatever is due first.
_TIMER = "wake"
_TURN = ("text", "int8", "int8", "text", "bytea", "bytea")
_SAVE = Statement(
    """INSERT INTO flowc_conversations {rows} ON CONFLICT (sender) DO UPDATE SET
    status = excluded.status, last_seen = excluded.last_seen, turns = excluded.turns, record = excluded.record""",
    ("text", "text", "float8", "int8", "bytea", "float8"),
)
_APPEND = Statement("INSERT INTO flowc_turns {rows}", _TURN)
_REPLACE = Statement(
    "INSERT INTO flowc_turns {rows} ON CONFLICT (sender, turn) DO UPDATE SET record = excluded.record, state = NULL",
    _TURN,
)
_EXPIRE = Statement("DELETE FROM flowc_turns WHERE (sender, turn) IN (SELECT * FROM ({rows}) AS given)", _TURN[:2])
_SET_HISTORY_FROM = Statement(
    "UPDATE flowc_conversations SET history_from = column2 FROM ({rows}) AS given WHERE sender = column1",
    ("text", "float8"),
)
_SET_TIMER = Statement(
    """INSERT INTO flowc_timers {rows}
    ON CONFLICT (sender, name) DO UPDATE SET due = excluded.due, record = excluded.record""",
    ("text", "text", "float8", "bytea"),
)
_CANCEL_TIMER = Statement(
    "DELETE FROM flowc_timers WHERE (sender, name) IN (SELECT * FROM ({rows}) AS given)", ("text", "text")
)
_ENQUEUE = Statement(
    "INSERT INTO flowc_outbox (sender, id, channel, place, record) {rows} ON CONFLICT (sender, id) DO NOTHING",
    ("text", "text", "text", "int8", "bytea"),
)
_DELETE = [
    Statement(f"DELETE FROM flowc_{table} WHERE sender IN ({{rows}})", ("text",))
    for table in ("turns", "timers", "outbox", "conversations")
]


def rows_of(sender: str, change: Change) -> Rows:
    if change.deletes:
        return [(statement, (sender,)) for statement in _DELETE]
    rows: Rows = []
    if change.saved is not None:
        snapshot = change.saved.snapshot
        seen = float(snapshot.last_seen)
        rows.append((_SAVE, (sender, snapshot.status, seen, snapshot.turns, seal(change.saved), seen)))
        if (record := change.record) is not None:
            state = None if record.message_id is None or record.masked else seal(snapshot)
            rows.append((_APPEND, _turn(sender, record, state)))
    for record in change.redacted:
        rows.append((_REPLACE, _turn(sender, record, None)))
    for index in change.expired:
        rows.append((_EXPIRE, (sender, index)))
    if change.history_from is not None:
        rows.append((_SET_HISTORY_FROM, (sender, float(change.history_from))))
    if change.timer is None:
        rows.append((_CANCEL_TIMER, (sender, _TIMER)))
    elif change.timer is not UNSET:
        rows.append((_SET_TIMER, (sender, _TIMER, float(change.timer), seal({"due": change.timer}))))
    for place, message in enumerate(change.outbox, time.time_ns()) if change.outbox else ():
        rows.append((_ENQUEUE, (sender, message.id, message.channel, place, seal(message))))
    return rows


def by_statement(changes: list[Rows]) -> dict[Statement, list[Row]]:
    grouped: dict[Statement, list[Row]] = {}
    for rows in changes:
        for statement, row in rows:
            grouped.setdefault(statement, []).append(row)
    return grouped


def _turn(sender: str, record: TurnRecord, state: bytes | None) -> Row:
    return sender, record.index, record.session, record.message_id, seal(record), state
