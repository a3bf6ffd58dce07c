"""The log of a conversation: one record for each turn. A turn appends to it and never replays it."""

from typing import Any, Protocol

from msgspec import Struct

from flowc.runtime.engine.state.events import Event

# The senders of an author's trial conversations begin with this.
INSPECTOR_PREFIX = "inspector-"


class TurnRecord(Struct, gc=False, omit_defaults=True):
    """`index` counts the conversation's turns from 1. `commands` are in their text form."""

    index: int
    session: int
    time: float
    text: str | None = None
    commands: list[str] = []
    events: list[Event] = []
    metadata: dict[str, Any] | None = None
    output: dict[str, Any] | None = None
    message_id: str | None = None
    # A secret was given or held. It is masked here, and no copy of the turn's snapshot may be kept beside the record.
    masked: bool = False
    # What a reminder or a trigger named, in a turn that the user did not write.
    intent: str | None = None


class Conversation(Protocol):
    """What actions and understanding may ask of the stored conversation whose turn is being taken."""

    def recent(self, count: int) -> list[TurnRecord]:
        """Up to `count` of the latest turns, oldest first."""

    def idempotency_key(self, call_id: str) -> str:
        """Unique to this call in this conversation, and the same if a lost turn is taken again."""
