"""Where a reply goes when no caller waits for it: to the outbox, or else ahead of the user's next reply."""

from collections.abc import Iterable
from uuid import uuid4

import msgspec
from msgspec.structs import replace

from flowc.runtime.conversations.inputs import CheckedInput
from flowc.runtime.engine import Message, Snapshot
from flowc.runtime.engine.state.events import BotSaid, Event
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores import Outgoing

MAX_UNSEEN = 100


def addressed(request: CheckedInput, snapshot: Snapshot) -> CheckedInput:
    channel = request.channel or snapshot.channel
    return replace(request, channel=channel, seen=channel in (request.outbox or ()))


def post(
    request: CheckedInput, snapshot: Snapshot, unseen: Iterable[Message], record: TurnRecord, count: int
) -> tuple[Outgoing, ...]:
    """The last `count` messages of the record, in which secrets are masked. `unseen` were waiting before the turn."""
    messages = said_in(record.events)[-count:] if count else []
    if not request.seen:
        snapshot.unseen = (*snapshot.unseen, *messages)[-MAX_UNSEEN:]
        return ()
    snapshot.unseen = ()
    payloads = [
        *({"message": each} for each in unseen),
        *({"message": each, "turn": record.index, "place": at} for at, each in enumerate(messages, -len(messages))),
    ]
    return tuple(Outgoing(uuid4().hex, request.channel or "", msgspec.to_builtins(each)) for each in payloads)


def said_in(events: Iterable[Event]) -> list[Message]:
    return [each.message for each in events if isinstance(each, BotSaid)]
