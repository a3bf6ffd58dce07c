"""Where a reply goes when no caller waits for it: to the outbox, or else ahead of the user's next reply."""

from collections.abc import Iterable
from uuid import uuid4

import msgspec
from msgspec.structs import replace

from flowc.runtime.conversations.inputs import CheckedInput
from flowc.runtime.engine import Message, Snapshot
from flowc.runtime.engine.state.events import BotSaid, Event
from flowc.runtime.engine.state.snapshot import Posted
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores import Outgoing

MAX_UNSEEN = 100
# A channel that works delivers a reply in this time, so until then its being in the outbox says nothing.
TYPING_AHEAD_SECONDS = 2.0


def addressed(request: CheckedInput, snapshot: Snapshot) -> CheckedInput:
    return replace(request, channel=request.channel or snapshot.channel, seen=False)


def as_user_saw(snapshot: Snapshot, now: float, is_queued: bool) -> Snapshot:
    """What a message meets after a question has been posted. `is_queued`: that is still in the outbox."""
    posted = snapshot.posted if is_queued and snapshot.stack else None
    is_unseen = posted is not None and now >= posted.ahead_until
    return replace(snapshot, unasked=snapshot.unasked or is_unseen, posted=None)


def post(
    request: CheckedInput, snapshot: Snapshot, unseen: Iterable[Message], record: TurnRecord, count: int
) -> tuple[Outgoing, ...]:
    """The last `count` messages of the record, in which secrets are masked. `unseen` were waiting before the turn."""
    messages = said_in(record.events)[-count:] if count else []
    if request.channel not in (request.outbox or ()):
        snapshot.unseen = (*snapshot.unseen, *messages)[-MAX_UNSEEN:]
        return ()
    snapshot.unseen = ()
    payloads = [
        *({"message": each} for each in unseen),
        *({"message": each, "turn": record.index, "place": at} for at, each in enumerate(messages, -len(messages))),
    ]
    return tuple(Outgoing(uuid4().hex, request.channel or "", msgspec.to_builtins(each)) for each in payloads)


def note_question(request: CheckedInput, snapshot: Snapshot, asking: Outgoing, queued: Posted | None) -> None:
    """`asking` is the last message of the turn. `queued` is an earlier question that has not been delivered."""
    if request.event is None and snapshot.stack:
        snapshot.posted = Posted(asking.id, queued.ahead_until if queued else request.now + TYPING_AHEAD_SECONDS)
    elif snapshot.unasked:
        snapshot.posted, snapshot.unasked = Posted(asking.id), False


def said_in(events: Iterable[Event]) -> list[Message]:
    return [each.message for each in events if isinstance(each, BotSaid)]
