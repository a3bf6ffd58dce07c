"""What a snapshot knows of secrets: the values that it holds, and whether it waits for one."""

from collections.abc import Iterator, Mapping
from typing import Any

from flowc.compiler.analysis.secrets import Secrets
from flowc.runtime.engine import Engine, Snapshot
from flowc.runtime.engine.state.snapshot import Frame
from flowc.runtime.secrets.masking import MASK


def held_secrets(secrets: Secrets, snapshot: Snapshot) -> list[Any]:
    """In slots, and on their way into one."""
    return [values[name] for values in _slot_values(snapshot) for name in secrets.slots if values.get(name) is not None]


def _slot_values(snapshot: Snapshot) -> Iterator[Mapping[str, Any]]:
    yield snapshot.slots
    if snapshot.begun:
        yield snapshot.begun.slots
    for run in snapshot.stack:
        yield from filter(None, (run.pending, run.kept, run.unsettled))
        if context := run.frames[0].context:
            yield context.get("corrected_slots") or {}


def awaits_secret(engine: Engine, snapshot: Snapshot) -> bool:
    """Whether the next message may answer a sensitive question, though a pattern or a timeout has come between."""
    secrets, flows = engine.secrets, engine.program.flows
    for run in reversed(() if snapshot.paused else snapshot.stack):  # An agent must be able to read what is for them.
        if any(frame.waiting and _asks_secret(secrets, frame) for frame in run.frames):
            return True
        if run.status != "new" and not (run.flow in flows and flows[run.flow].pattern):
            break
    return any(message.name in secrets.responses for message in snapshot.said)


def _asks_secret(secrets: Secrets, frame: Frame) -> bool:
    slot = frame.context and (frame.context.get("validate") or frame.context.get("focus"))
    return (frame.flow, frame.state) in secrets.states or (isinstance(slot, str) and slot in secrets.slots)


def masked_slots(sensitive: frozenset[str], slots: Mapping[str, Any]) -> dict[str, Any]:
    return {name: MASK if name in sensitive and value is not None else value for name, value in slots.items()}
