"""A conversation's reminders. They are part of its snapshot, and the store's timer only says when to look."""

from datetime import datetime
from typing import Any

from msgspec.structs import replace

from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.snapshot import Reminder, Snapshot
from flowc.runtime.engine.state.variables import storable

MAX_REMINDERS = 1000


def due_time(date_time: str | None) -> float:
    """As in Rasa, a time with no offset is the server's local time. Raises `ValueError`."""
    try:
        return datetime.fromisoformat(date_time or "").timestamp()
    except (ValueError, OverflowError, OSError):
        raise ValueError("a reminder's `date_time` must be a time such as 2030-03-06T12:00Z") from None


def entity_pairs(entities: Any) -> tuple[tuple[str, Any], ...]:
    """From a map, or from a list of `{entity, value}`. Raises `ValueError`."""
    given = storable(entities or {})
    if isinstance(given, dict):
        return tuple(given.items())
    if isinstance(given, list) and all(
        isinstance(each, dict) and isinstance(each.get("entity"), str) for each in given
    ):
        return tuple((each["entity"], each.get("value")) for each in given)
    raise ValueError("`entities` must be a map, or a list of `{entity, value}`")


def schedule(turn: Turn, reminder: Reminder) -> None:
    """It replaces the user's reminder of the same name."""
    snapshot, secret = turn.snapshot, turn.engine.secrets.payload_names
    others = [each for each in snapshot.reminders if reminder.name is None or each.name != reminder.name]
    if len(others) >= MAX_REMINDERS:
        turn.refuse(f"reminder {reminder.intent}", f"the user has {MAX_REMINDERS:,} already")
        return
    for name in (name for name, _ in reminder.entities if name in secret):
        turn.refuse(f"entity {name}", "a secret is not kept for a flow that has not started")
    entities = tuple(each for each in reminder.entities if each[0] not in secret)
    snapshot.reminders = (*others, replace(reminder, entities=entities))


def cancel(snapshot: Snapshot, name: str | None, intent: str | None, entities: tuple[tuple[str, Any], ...]) -> None:
    """Those that match all that is given."""
    snapshot.reminders = tuple(
        each
        for each in snapshot.reminders
        if name not in (None, each.name)
        or intent not in (None, each.intent)
        or (entities and sorted(map(repr, entities)) != sorted(map(repr, each.entities)))
    )


def wake_time(snapshot: Snapshot) -> float | None:
    """When the conversation next has something to do by itself."""
    if snapshot.paused:
        return None
    if snapshot.begun is not None:  # A user's turn is settled by their next message, and reminders wait for that.
        return snapshot.begun.now if snapshot.begun.by_event else None
    return min((_ready_at(snapshot, each) for each in snapshot.reminders), default=None)


def is_due(snapshot: Snapshot, now: float) -> bool:
    return (time := wake_time(snapshot)) is not None and time <= now


def take_first(snapshot: Snapshot) -> tuple[Snapshot, Reminder]:
    """The reminder that is due first, and the snapshot without it."""
    reminders = snapshot.reminders
    at = min(range(len(reminders)), key=lambda index: _ready_at(snapshot, reminders[index]))
    return replace(snapshot, reminders=reminders[:at] + reminders[at + 1 :]), reminders[at]


def after_a_message(snapshot: Snapshot) -> Snapshot:
    return replace(snapshot, reminders=tuple(each for each in snapshot.reminders if not each.kill_on_user_msg))


def _ready_at(snapshot: Snapshot, reminder: Reminder) -> float:
    is_free = reminder.behind is not None and all(run.number != reminder.behind for run in snapshot.stack)
    return min(snapshot.last_seen, reminder.due) if is_free else reminder.due
