"""What is done to conversations between their turns: closing idle sessions, and forgetting what is old."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import TypeAlias

from flowc.runtime.concurrency.pending import Blocking, Waiting
from flowc.runtime.conversations.conversation import LockedConversation
from flowc.runtime.stores import Change, ConversationBusy, Store, UnreadableRecord

_PAGE = 500

# A sender, and what to do while its lock is held. That says whether there was anything to do.
Chore: TypeAlias = tuple[str, Callable[[LockedConversation], Waiting[bool]]]
# Is told the sender of a record that cannot be read.
OnDamage: TypeAlias = Callable[[str, UnreadableRecord], None]

log = logging.getLogger("flowc")


def idle_sessions(store: Store, now: float, timeout: float) -> Iterator[Chore]:
    for each in store.summaries(idle_since=now - timeout, only_open=True) if timeout else ():
        yield each.sender, partial(LockedConversation.time_out, now=now)


def idle_conversations(store: Store, since: float) -> Iterator[Chore]:
    return ((each.sender, partial(_delete_if_idle, since)) for each in store.summaries(idle_since=since))


def old_turns(store: Store, before: float) -> Iterator[Chore]:
    return ((sender, partial(_delete_turns, before)) for sender in store.with_history_before(before))


@contextmanager
def passing_over(sender: str, on_damage: OnDamage | None = None) -> Iterator[None]:
    try:
        yield
    except ConversationBusy:
        pass  # It is in use, and so is left for the next time.
    except UnreadableRecord as error:
        if on_damage is None:
            log.error("a conversation was passed over: %s", error)
        else:
            on_damage(sender, error)


def _delete_if_idle(since: float, held: LockedConversation) -> Waiting[bool]:
    if not held.store.exists(held.sender) or held.saved.snapshot.last_seen >= since:
        return False
    yield from held.write(Change(deletes=True), last=True)
    return True


def _delete_turns(before: float, held: LockedConversation) -> Waiting[bool]:
    found_any = False
    while True:
        page = yield Blocking(partial(held.store.oldest_turns, held.sender, _PAGE))
        old = [each.index for each in takewhile(lambda record: record.time < before, page)]
        kept = page[len(old) :]
        history_from = None if len(old) == _PAGE else kept[0].time if kept else before
        yield from held.write(Change(expired=old, history_from=history_from))
        found_any |= bool(old)
        if history_from is not None:
            return found_any
