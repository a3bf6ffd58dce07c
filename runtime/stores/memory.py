"""The store that lasts as long as its process."""

from collections.abc import Iterator, Sequence

import msgspec

from flowc.runtime.engine import Snapshot
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores.base import Saved, Store, Summary

MAX_KEPT_TURNS = 200

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(TurnRecord).decode


class MemoryStore(Store):
    """Snapshots are kept as they are, since the engine never changes one.

    Turns are kept as bytes, which are small and which the garbage collector need not visit.
    """

    blocking = False

    def __init__(self) -> None:
        super().__init__()
        self._saved: dict[str, Saved] = {}
        self._turns: dict[str, dict[int, bytes]] = {}
        self._answered: dict[str, dict[str, tuple[int, Snapshot | None]]] = {}

    def lock(self, sender: str, timeout: float) -> None:
        """No other process can see this store."""

    def unlock(self, sender: str) -> None:
        pass

    def load(self, sender: str) -> Saved | None:
        return self._saved.get(sender)

    def save(self, sender: str, saved: Saved, record: TurnRecord | None = None) -> None:
        if record is not None:
            self._append(sender, record, None if record.masked else saved.snapshot)
        self._saved[sender] = saved

    def save_redacted(self, sender: str, saved: Saved, log: Sequence[TurnRecord]) -> None:
        for record in log:
            self._append(sender, record, None)
        self._saved[sender] = saved

    def _append(self, sender: str, record: TurnRecord, snapshot: Snapshot | None) -> None:
        turns = self._turns.get(sender) or self._turns.setdefault(sender, {})
        turns[record.index] = _encode(record)
        if record.message_id is not None:
            self._answered.setdefault(sender, {})[record.message_id] = record.index, snapshot
        if len(turns) > MAX_KEPT_TURNS:
            oldest = next(iter(turns))
            del turns[oldest]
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

    def delete(self, sender: str) -> bool:
        self._turns.pop(sender, None)
        self._answered.pop(sender, None)
        return self._saved.pop(sender, None) is not None

    def summaries(self, *, idle_since: float = float("inf"), only_open: bool = False) -> Iterator[Summary]:
        found = [
            Summary(sender, each.status, each.last_seen, each.turns)
            for sender, saved in self._saved.copy().items()
            if (each := saved.snapshot).last_seen < idle_since and (each.status == "open" or not only_open)
        ]
        return iter(sorted(found, key=lambda summary: summary.sender))

    def close(self) -> None:
        pass
