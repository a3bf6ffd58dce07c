"""What a plain function can know of the conversation, and how it replies."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from types import MappingProxyType
from typing import Any

from flowc.compiler.templates.payloads import slots_payload
from flowc.runtime.engine.core.requests import ActionCall
from flowc.runtime.engine.state.variables import detached
from flowc.runtime.engine.steps.action_results import AFTER_EVENTS
from flowc.runtime.history import Conversation, TurnRecord


class ActionContext:
    """Holds copies, so that an action which fails or outlives its time changes nothing.

    `slots` and `user` are read-only: return the new values. `history` has the latest earlier turns, oldest first.
    """

    def __init__(self, call: ActionCall, conversation: Conversation) -> None:
        turn = call.turn
        active = next((run for run in reversed(turn.stack) if run.flow == turn.flow), None)
        self.action: str = call.name
        self.sender: str = turn.input.sender
        self.text: str | None = turn.text
        self.channel: str | None = turn.input.channel
        self.now: float = turn.input.now
        self.flow: str | None = active.frames[-1].flow if active else None
        self.slots: Mapping[str, Any] = MappingProxyType(turn.all_slots())
        self.user: Mapping[str, Any] = MappingProxyType(dict(turn.user))
        self.metadata: dict[str, Any] = detached(turn.input.metadata or {})
        self.history: list[TurnRecord] = conversation.recent(turn.program.settings.action_history)
        self.idempotency_key: str = conversation.idempotency_key(call.id)
        self.responses: list[dict[str, Any]] = []
        self.events: list[dict[str, Any]] = []

    def say(
        self,
        text: str | None = None,
        *,
        buttons: Mapping[str, str | Mapping[str, Any]] | Sequence[dict[str, Any]] = (),
        image: str | None = None,
        custom: Any = None,
    ) -> None:
        """Sends text as it is. `buttons` maps each title to its payload, or to the slots that it sets."""
        if isinstance(buttons, Mapping):
            buttons = [
                {"title": title, "payload": each if isinstance(each, str) else slots_payload(each)}
                for title, each in buttons.items()
            ]
        content = {"text": text, "buttons": list(buttons), "image": image, "custom": custom}
        self.responses.append({key: value for key, value in content.items() if value})

    def respond(self, name: str, /, **values: Any) -> None:
        """Sends one of the project's responses. It sees `values`, and the slots that the action returns."""
        self.responses.append({**values, "response": name, AFTER_EVENTS: True})

    def remind(
        self,
        intent: str,
        when: datetime | timedelta,
        *,
        entities: Mapping[str, Any] | None = None,
        name: str | None = None,
        kill_on_user_msg: bool = False,
    ) -> None:
        """Has the flow that the intent triggers start then. It replaces the user's reminder of the same `name`."""
        moment = datetime.fromtimestamp(self.now, UTC) + when if isinstance(when, timedelta) else when
        event = {"event": "reminder", "intent": intent, "date_time": moment.isoformat()}
        self.events.append(event | {"entities": entities, "name": name, "kill_on_user_msg": kill_on_user_msg})

    def cancel_reminders(self, *, name: str | None = None, intent: str | None = None) -> None:
        """Those of the user's that match all that is given."""
        self.events.append({"event": "cancel_reminder", "name": name, "intent": intent})

    def pause(self) -> None:
        """Hands the conversation to a person, once this action has returned."""
        self.events.append({"event": "pause"})
