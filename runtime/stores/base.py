"""What every store does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from msgspec import Struct

from flowc.runtime.engine import Snapshot
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores.keyed_lock import KeyedLock


class Saved(Struct, frozen=True, gc=False):
    """`seed` is random, and makes idempotency keys unique. It is chosen when the conversation is first stored."""

    snapshot: Snapshot
    seed: str | None = None


class Summary(Struct, frozen=True):
    """What can be said of a conversation without reading its record."""

    sender: str
    status: str
    last_seen: float
    turns: int


class Store(ABC):
    """Safe to share between threads. A writer first passes the `keyed_lock`, then takes the `lock`.

    Each write is atomic and, unless the store is in memory, on disk when it returns.
    """

    blocking: ClassVar[bool] = True

    def __init__(self) -> None:
        self.keyed_lock = KeyedLock()

    @contextmanager
    def held(self, sender: str, timeout: float) -> Iterator[None]:
        self.keyed_lock.enter(sender, timeout)
        try:
            self.lock(sender, timeout)
            try:
                yield
            finally:
                self.unlock(sender)
        finally:
            self.keyed_lock.leave(sender)

    @abstractmethod
    def lock(self, sender: str, timeout: float) -> None:
        """Keeps other processes out of the conversation, or raises `ConversationBusy` after so many seconds."""

    @abstractmethod
    def unlock(self, sender: str) -> None: ...

    @abstractmethod
    def load(self, sender: str) -> Saved | None: ...

    @abstractmethod
    def save(self, sender: str, saved: Saved, record: TurnRecord | None = None) -> None:
        """Also appends `record` to the history and, if that has a message id, keeps the snapshot beside it."""

    @abstractmethod
    def save_redacted(self, sender: str, saved: Saved, log: Sequence[TurnRecord]) -> None:
        """Puts `log` in place of the turns with the same indexes, and drops the snapshots kept beside them."""

    @abstractmethod
    def find(self, sender: str, message_id: str) -> tuple[TurnRecord, Snapshot | None] | None:
        """The turn that answered this message, and the snapshot that it left if that is still kept."""

    @abstractmethod
    def turns(self, sender: str, *, last: int | None = None, session: int | None = None) -> list[TurnRecord]:
        """The history, oldest first: all of it, its `last` turns, or one session's."""

    @abstractmethod
    def delete(self, sender: str) -> bool:
        """Removes a conversation and its history, readable or not. False if there was none."""

    @abstractmethod
    def summaries(self, *, idle_since: float = float("inf"), only_open: bool = False) -> Iterator[Summary]:
        """The conversations last seen before `idle_since`, by sender."""

    @abstractmethod
    def close(self) -> None: ...
