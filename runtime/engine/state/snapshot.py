"""All that a conversation remembers between turns. It is small, and does not grow with their number.

Values are never changed in place, only replaced, so a copy can share them. Nothing here refers to itself, so the
garbage collector need not look (`gc=False`).
"""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct

from flowc.runtime.engine.state.messages import Message


class Frame(Struct, omit_defaults=True, gc=False):
    """A place in a flow, and the model that its `transitions` machine moves."""

    flow: str
    state: str
    # The state has begun its work: asked its question, called its flow, or listened.
    waiting: bool = False
    via: str = ""
    context: dict[str, Any] | None = None
    # Asks one question that a deployment put behind the user, then ends.
    solo: bool = False


_copy_frame = Frame.__copy__  # type: ignore[attr-defined]


class Run(Struct, omit_defaults=True, gc=False):
    """A flow that was started, and above it the flows that it is in the middle of calling."""

    frames: list[Frame]
    status: Literal["new", "running", "interrupted", "expired"] = "running"
    # Counts the conversation's flows, so that an action's call has the same id when a turn is retried.
    number: int = 0
    # Of the flow and those it calls, to notice a deployment.
    digest: int = 0
    # The flow whose guard let the user in, which may be one that linked here.
    origin: str | None = None
    # The states passed since the start, loops erased, each with the mark of the edge that left it.
    trail: dict[str, int] = {}
    # Values that other flows on the stack get back when this run ends.
    kept: dict[str, Any] | None = None
    # How often each custom action has run.
    ran: dict[str, int] | None = None
    # The `at_most_once` actions that have run, and the actions that a correction has rewound over.
    spent: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()
    revisits: int = 0
    # Slots that it filled in steps which a deployment has since removed.
    leftover: tuple[str, ...] = ()
    # The session timed out while it waited to start, so its guard is tested again.
    overdue: bool = False

    @property
    def flow(self) -> str:
        return self.frames[0].flow

    @property
    def validates(self) -> str:
        """The slot, if this is a run of `pattern_validate_slot`."""
        return str((self.frames[0].context or {}).get("validate", ""))

    def copy(self) -> Run:
        twin: Run = self.__copy__()  # type: ignore[attr-defined]
        twin.frames = [*map(_copy_frame, self.frames)]
        twin.trail = self.trail.copy()
        return twin


class Snapshot(Struct, omit_defaults=True, gc=False):
    """`slots` holds only those that differ from their initial value. The top of `stack` is its end."""

    stack: list[Run] = []
    slots: dict[str, Any] = {}
    user: dict[str, Any] = {}
    turns: int = 0
    runs: int = 0
    session: int = 0
    status: Literal["closed", "open", "timed_out"] = "closed"
    last_seen: float = 0.0
    # The last reply, to repeat it and to know which buttons are on offer.
    said: list[Message] = []
    # The flow that ended last, until `pattern_completed` has followed it.
    finished: str | None = None
    # The `once` prompt triggers that have fired in this session.
    prompted: tuple[str, ...] = ()
    # Slots that a mapping filled, which the LLM may not change.
    from_nlu: tuple[str, ...] = ()
    paused: bool = False

    def copy(self) -> Snapshot:
        twin: Snapshot = self.__copy__()  # type: ignore[attr-defined]
        twin.stack = [*map(Run.copy, self.stack)]
        twin.slots = self.slots.copy()
        twin.user = self.user.copy()
        return twin
