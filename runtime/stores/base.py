"""What every store does."""

import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar

from msgspec import UNSET, Struct, UnsetType

from flowc.runtime.concurrency.pending import Pause, Pending, Waiting, wait_through
from flowc.runtime.engine import Snapshot
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores.errors import ConversationBusy
from flowc.runtime.stores.keyed_lock import STILL_BUSY, KeyedLock

_FIRST_PAUSE, _LONGEST_PAUSE = 0.001, 0.05


class Saved(Struct, frozen=True, gc=False):
    """`seed` is its own, and makes idempotency keys unique. It is chosen when the conversation is first stored."""

    snapshot: Snapshot
    seed: str | None = None


class Summary(Struct, frozen=True):
    """What can be said of a conversation without reading its record."""

    sender: str
    status: str
    last_seen: float
    turns: int


class Outgoing(Struct, frozen=True):
    """A message that waits to be delivered. `id` is unique within its conversation, and the same at each attempt."""

    id: str
    channel: str
    payload: dict[str, Any]


class Claimed(Struct, frozen=True):
    """`attempts` counts this one."""

    sender: str
    message: Outgoing
    attempts: int


class Change(Struct, gc=False):
    """What is written to one conversation, all together or not at all.

    `record` is appended to the history and, if it has a message id and no secret, `saved` is kept beside it.
    `redacted` replaces the turns with the same indexes, and drops the snapshots kept beside them.
    `timer` is when it next has something due, if that changes. A message that is still in the outbox is not added.
    `expired` are turns to remove, and `history_from` is the time of the oldest that is left.
    `deletes` removes the conversation with its history, timer and outbox, readable or not.
    """

    saved: Saved | None = None
    record: TurnRecord | None = None
    timer: float | UnsetType | None = UNSET
    outbox: Sequence[Outgoing] = ()
    redacted: Sequence[TurnRecord] = ()
    expired: Sequence[int] = ()
    history_from: float | None = None
    deletes: bool = False


class Store(ABC):
    """Safe to share between threads. A writer first passes the `keyed_lock` and then, if it is `shared`, the `lock`.

    Methods that return their result block until they have it, except as `try_lock` says.
    """

    shared: ClassVar[bool] = True
    # The last `erase` did not succeed.
    owes_erasure = False

    def __init__(self) -> None:
        self.keyed_lock = KeyedLock()

    @contextmanager
    def held(self, sender: str, timeout: float) -> Iterator[None]:
        if ticket := self.keyed_lock.join(sender):
            wait_through(self.keyed_lock.wait(sender, ticket, timeout))
        try:
            wait_through(self.lock(sender, timeout))
            yield
            wait_through(self.release(sender))
        finally:
            self.unlock(sender)
            self.keyed_lock.leave(sender)

    def lock(self, sender: str, timeout: float, message_id: str | None = None, history: int = 0) -> Waiting[None]:
        """Keeps other processes out of the conversation, or raises `ConversationBusy` after so many seconds.

        Call `unlock` afterwards, whether or not this succeeds.
        """
        # Polling, because a blocking wait would take a thread or a connection.
        deadline, pause = time.monotonic() + timeout, _FIRST_PAUSE
        while True:
            attempt = self.try_lock(sender, message_id, history)
            if attempt if isinstance(attempt, bool) else (yield attempt):
                return
            if time.monotonic() >= deadline:
                raise ConversationBusy(STILL_BUSY)
            yield Pause(pause)
            pause = min(pause * 2, _LONGEST_PAUSE)

    def release(self, sender: str) -> Waiting[None]:
        """Waits until other processes can take the lock, which `unlock` need not."""
        yield from ()

    def save(self, sender: str, change: Change) -> None:
        """`write`, for a caller that can block."""
        if pending := self.write(sender, change):
            pending.wait()

    def delete(self, sender: str) -> bool:
        """False if there was no such conversation. The caller holds its lock, and then calls `erase`."""
        found = self.exists(sender)
        if found:
            self.save(sender, Change(deletes=True))
        return found

    def erase(self) -> bool:
        """Removes what was deleted or redacted from the store's files, where that is within flowc's reach.

        False if a reader, such as a backup, keeps it there for now.
        """
        return True

    @abstractmethod
    def try_lock(self, sender: str, message_id: str | None, history: int) -> bool | Pending[bool]:
        """After this, `load`, `find` of that id, and that many last `turns` are quick enough for an event loop."""

    @abstractmethod
    def unlock(self, sender: str) -> None:
        """Never waits or fails. It does nothing if this store does not hold the lock."""

    @abstractmethod
    def write(self, sender: str, change: Change, last: bool = False) -> Pending[None] | None:
        """The change is on disk once what this returns has been waited for. With `last`, the lock may go with it."""

    @abstractmethod
    def load(self, sender: str) -> Saved | None: ...

    @abstractmethod
    def exists(self, sender: str) -> bool: ...

    @abstractmethod
    def find(self, sender: str, message_id: str) -> tuple[TurnRecord, Snapshot | None] | None:
        """The turn that answered this message, and the snapshot that it left if that is still kept."""

    @abstractmethod
    def turns(self, sender: str, *, last: int | None = None, session: int | None = None) -> list[TurnRecord]:
        """The history, oldest first: all of it, its `last` turns, or one session's."""

    @abstractmethod
    def oldest_turns(self, sender: str, count: int) -> list[TurnRecord]: ...

    @abstractmethod
    def summaries(self, *, idle_since: float = float("inf"), only_open: bool = False) -> Iterator[Summary]:
        """The conversations last seen before `idle_since`, by sender."""

    @abstractmethod
    def with_history_before(self, time: float) -> Iterator[str]:
        """The senders who may have turns older than this."""

    @abstractmethod
    def due(self, now: float, limit: int) -> list[str]:
        """The senders whose timer is due, earliest first."""

    @abstractmethod
    def claim(
        self, now: float, lease: float, limit: int, channels: Collection[str], senders: Collection[str] | None = None
    ) -> list[Claimed]:
        """Messages to deliver, oldest first. Nobody else gets them for `lease` seconds, unless they are postponed.

        A message is held back while an earlier one to the same user and channel is claimed or postponed.
        """

    @abstractmethod
    def is_queued(self, sender: str, id: str) -> bool:
        """Whether a message is still in the outbox, claimed or not."""

    @abstractmethod
    def acknowledge(self, sender: str, id: str) -> None:
        """Removes a message from the outbox. This and `postpone` need no lock."""

    @abstractmethod
    def postpone(self, sender: str, id: str, until: float) -> None: ...

    @abstractmethod
    def check(self) -> None:
        """Raises `StoreError` unless the store answers."""

    @abstractmethod
    def close(self) -> None: ...
