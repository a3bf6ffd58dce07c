"""What the caller gets to see of a conversation and of a turn. Each view is worked out when it is read."""

from typing import Any

import msgspec
from msgspec import Struct

from flowc.runtime.engine import Message, Snapshot
from flowc.runtime.engine.state.events import Event
from flowc.runtime.engine.state.snapshot import Reminder
from flowc.runtime.engine.state.variables import detached
from flowc.runtime.history import TurnRecord


class ReplyJson(Struct, omit_defaults=True):
    """A reply as `flowc chat --json` and the server write it. `output` is left out unless a hook set it."""

    messages: list[Message]
    slots: dict[str, Any]
    user: dict[str, Any]
    stack: list[dict[str, str]]
    output: dict[str, Any] | None = None


class ConversationState(Struct, frozen=True, gc=False):
    """Where a conversation stands. `snapshot` may be the store's own, and must not be changed."""

    snapshot: Snapshot
    initial_slots: dict[str, Any]

    @property
    def slots(self) -> dict[str, Any]:
        """Those that have a value."""
        return detached(self._filled())

    def _filled(self) -> dict[str, Any]:
        values = self.initial_slots | self.snapshot.held_values() | self.snapshot.slots
        return (
            {name: value for name, value in values.items() if value is not None} if None in values.values() else values
        )

    @property
    def user(self) -> dict[str, Any]:
        return detached(self.snapshot.user)

    @property
    def paused(self) -> bool:
        return self.snapshot.paused

    @property
    def reminders(self) -> list[Reminder]:
        """Earliest first."""
        return sorted(self.snapshot.reminders, key=lambda each: each.due)

    @property
    def stack(self) -> list[dict[str, str]]:
        """Oldest first, with called flows above their callers."""
        return [{"flow": frame.flow, "step": frame.state} for run in self.snapshot.stack for frame in run.frames]


class Reply(ConversationState, frozen=True):
    """`record` is the turn as the history holds it, and `played` the same before its secrets were masked.

    `repeated`: its message id was known, so nothing ran.
    """

    messages: list[Message]
    record: TurnRecord
    played: TurnRecord
    repeated: bool = False

    @property
    def texts(self) -> list[str]:
        return [message.text for message in self.messages if message.text is not None]

    @property
    def events(self) -> list[Event]:
        return self.played.events

    @property
    def output(self) -> dict[str, Any]:
        """The output parameters that hooks set."""
        return self.played.output or {}

    def view(self) -> ReplyJson:
        """To be encoded: it shares its values with the snapshot."""
        return ReplyJson(self.messages, self._filled(), self.snapshot.user, self.stack, self.played.output)

    def to_json(self) -> bytes:
        return msgspec.json.encode(self.view())
