"""The store that lasts as long as its process."""

import threading
from collections.abc import Collection, Iterator
from heapq import nsmallest

import msgspec
from msgspec import UNSET

from flowc.runtime.engine import Snapshot
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores.base import Change, Claimed, Outgoing, Saved, Store, Summary

MAX_KEPT_TURNS = 200

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(TurnRecord).decode


class _Queued(msgspec.Struct):
    message: Outgoing
    available: float = 0.0
    attempts: int = 0


class MemoryStore(Store):
    """Snapshots are kept as they are, since the engine never changes one.

    Turns are kept as bytes, which are small and which the garbage collector need not visit.
    """

    shared = False

    def __init__(self) -> None:
        super().__init__()
        self._saved: dict[str, Saved] = {}
        self._turns: dict[str, dict[int, bytes]] = {}
        self._answered: dict[str, dict[str, tuple[int, Snapshot | None]]] = {}
        self._mutex = threading.Lock()
        self._timers: dict[str, float] = {}
        self._outbox: dict[tuple[str, str], _Queued] = {}

    def try_lock(self, sender: str, message_id: str | None, history: int) -> bool:
        return True

    def unlock(self, sender: str) -> None:
        pass

    def load(self, sender: str) -> Saved | None:
        return self._saved.get(sender)

    def exists(self, sender: str) -> bool:
        return sender in self._saved

    def write(self, sender: str, change: Change, last: bool = False) -> None:
        saved = change.saved
        if saved is not None:
            if change.record is not None:
                self._append(sender, change.record, None if change.record.masked else saved.snapshot)
            self._saved[sender] = saved
        if change.timer is not UNSET or change.outbox or change.redacted or change.expired or change.deletes:
            with self._mutex:
                self._write_the_rest(sender, change)

    def _write_the_rest(self, sender: str, change: Change) -> None:
        for record in change.redacted:
            self._append(sender, record, None)
        for index in change.expired:
            self._drop_turn(sender, index)
        if change.timer is None:
            self._timers.pop(sender, None)
        elif change.timer is not UNSET:
            self._timers[sender] = change.timer
        for message in change.outbox:
            self._outbox.setdefault((sender, message.id), _Queued(_copied(message)))
        if change.deletes:
            for table in (self._saved, self._turns, self._answered, self._timers):
                table.pop(sender, None)
            self._outbox = {key: each for key, each in self._outbox.items() if key[0] != sender}

    def _append(self, sender: str, record: TurnRecord, snapshot: Snapshot | None) -> None:
        turns = self._turns.get(sender) or self._turns.setdefault(sender, {})
        turns[record.index] = _encode(record)
        if record.message_id is not None:
            self._answered.setdefault(sender, {})[record.message_id] = record.index, snapshot
        if len(turns) > MAX_KEPT_TURNS:
            self._drop_turn(sender, next(iter(turns)))

    def _drop_turn(self, sender: str, oldest: int) -> None:
        del self._turns[sender][oldest]
        answered = self._answered.get(sender)
        if answered and answered[first := next(iter(answered))][0] == oldest:
            del answered[first]

    def find(self, sender: str, message_id: str) -> tuple[TurnRecord, Snapshot | None] | None:
        found = self._answered.get(sender, {}).get(message_id)
        return found and (_decode(self._turns[sender][found[0]]), found[1])

    def turns(self, sender: str, *, last: int | None = None, session: int | None = None) -> list[TurnRecord]:
        kept = list(self._turns.get(sender, {}).values())
        records = map(_decode, kept if last is None else kept[max(len(kept) - last, 0) :])
        return [record for record in records if session in (None, record.session)]

    def oldest_turns(self, sender: str, count: int) -> list[TurnRecord]:
        return [*map(_decode, list(self._turns.get(sender, {}).values())[:count])]

    def summaries(self, *, idle_since: float = float("inf"), only_open: bool = False) -> Iterator[Summary]:
        found = [
            Summary(sender, each.status, each.last_seen, each.turns)
            for sender, saved in self._saved.copy().items()
            if (each := saved.snapshot).last_seen < idle_since and (each.status == "open" or not only_open)
        ]
        return iter(sorted(found, key=lambda summary: summary.sender))

    def with_history_before(self, time: float) -> Iterator[str]:
        return (sender for sender in list(self._turns) for each in self.oldest_turns(sender, 1) if each.time < time)

    def due(self, now: float, limit: int) -> list[str]:
        with self._mutex:
            due = [(time, sender) for sender, time in self._timers.items() if time <= now]
        return [sender for _, sender in nsmallest(limit, due)]

    def claim(
        self, now: float, lease: float, limit: int, channels: Collection[str], senders: Collection[str] | None = None
    ) -> list[Claimed]:
        claimed: list[Claimed] = []
        held_back = set()
        with self._mutex:
            for (sender, _), each in self._outbox.items():
                channel = each.message.channel
                if each.available > now:
                    held_back.add((sender, channel))
                is_wanted = channel in channels and (senders is None or sender in senders)
                if is_wanted and (sender, channel) not in held_back and len(claimed) < limit:
                    each.available, each.attempts = now + lease, each.attempts + 1
                    claimed.append(Claimed(sender, _copied(each.message), each.attempts))
        return claimed

    def is_queued(self, sender: str, id: str) -> bool:
        return (sender, id) in self._outbox

    def acknowledge(self, sender: str, id: str) -> None:
        with self._mutex:
            self._outbox.pop((sender, id), None)

    def postpone(self, sender: str, id: str, until: float) -> None:
        if queued := self._outbox.get((sender, id)):
            queued.available = until

    def check(self) -> None:
        pass

    def close(self) -> None:
        pass


def _copied(message: Outgoing) -> Outgoing:
    return msgspec.json.decode(_encode(message), type=Outgoing)
