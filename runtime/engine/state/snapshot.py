"""All that a conversation remembers between turns. It is small, and does not grow with their number.

Values are never changed in place, only replaced, so a copy can share them. Nothing here refers to itself, so the
garbage collector need not look (`gc=False`).
"""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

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


class Done(Struct, frozen=True, omit_defaults=True, gc=False):
    """An action that has run and is no look-up. `key` is its name within the run, as in `Run.spent`.

    Going back to `after` in the trail, or further, would run it again. `past`: an earlier round of a loop ran it.
    """

    name: str
    key: str
    after: str
    effect: bool = False
    past: bool = False


class Begun(Struct, frozen=True, omit_defaults=True, gc=False):
    """An action whose outcome is not known, and all that it was given. `run` is its flow's number.

    `unsent` is what the turn had said before it, if that turn was lost.
    """

    name: str
    call_id: str
    run: int
    done: Done
    slots: dict[str, Any]
    user: dict[str, Any]
    now: float
    text: str | None = None
    metadata: dict[str, Any] | None = None
    channel: str | None = None
    unsent: tuple[Message, ...] = ()
    undoes: Done | None = None
    # What it was given held a secret, and was dropped with its session. So it cannot be run again.
    forgotten: bool = False
    # No user sent the turn that was lost, so none will send it again.
    by_event: bool = False


class Reminder(Struct, frozen=True, omit_defaults=True, gc=False):
    """With `behind`, it is overdue and waits for the run of that number to end, at the longest until `due`."""

    intent: str
    due: float
    entities: tuple[tuple[str, Any], ...] = ()
    name: str | None = None
    kill_on_user_msg: bool = False
    behind: int | None = None


class SignIn(Struct, frozen=True, omit_defaults=True, gc=False):
    """`slots` name the account and outlive the `flow` that checked it. `who` is a checksum of the account."""

    flow: str
    slots: tuple[str, ...]
    who: int


class Run(Struct, omit_defaults=True, gc=False):
    """A flow that was started, and above it the flows that it is in the middle of calling."""

    frames: list[Frame]
    # A blocked run waits for the flow that meets its requirement, or for the outcome of its action.
    status: Literal["new", "running", "interrupted", "expired", "blocked"] = "running"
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
    # Slots that its actions have set, and that only other flows fill.
    written: tuple[str, ...] = ()
    # How often each custom action has run.
    ran: dict[str, int] | None = None
    # The `at_most_once` actions that have run, and the actions that a correction has rewound over.
    spent: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()
    revisits: int = 0
    # Slots that it filled in steps which a deployment has since removed.
    leftover: tuple[str, ...] = ()
    # The session timed out while it waited, so its guard is tested again.
    overdue: bool = False

    # The user's values that wait for their question. Until then no slot holds them, so nothing can rely on them.
    pending: dict[str, Any] | None = None
    # The slots that it asks for, but that were filled before it began.
    inherited: tuple[str, ...] = ()
    # For a value that a branch took in place of its question, that branch's key in the trail.
    branched: dict[str, str] | None = None
    # Answers that a correction has rewound over. Each stands only if its question is reached again.
    rewound: tuple[str, ...] = ()
    # Corrected slots that outlive the run, while the actions that vouched for the old values have yet to run again.
    # Other flows must not see them, so the values are kept here while the run waits.
    unsettled: dict[str, Any] | None = None
    # A checksum of what the user has confirmed, taken when the run began to wait.
    basis: int | None = None
    # The sign-in flags that its branches have tested, as they were then.
    relied: dict[str, bool] | None = None
    # What the persisted slots that it asks for held when it began to wait.
    answers: dict[str, Any] | None = None
    # For each sign-in that has let it in, `SignIn.who`.
    admitted: dict[str, int] | None = None
    # For each loop that it is in, by its key, the items that are still to come.
    rounds: dict[str, list[Any]] | None = None
    # None until a custom action has run.
    done: tuple[Done, ...] | None = None
    # Its guard was already false when it began to wait.
    lapsed: bool = False
    # Its `digest` before the last deployment.
    former_digest: int = 0
    # The frames from this one up have yet to be tested for `requires`; and the flow that has been run to meet it.
    entering: int | None = None
    tried: str | None = None
    # The keys of the branches that held when it began to wait, to be tested again before its next step.
    watched: tuple[str, ...] = ()
    # Those that then failed, when it had nothing left to do. They count again if it is rewound.
    upset: tuple[str, ...] = ()
    # A checksum of each slot that its look-ups had worked out from its answers, taken when it began to wait.
    derived: dict[str, int] | None = None

    @property
    def flow(self) -> str:
        return self.frames[0].flow

    @property
    def validates(self) -> str:
        """The slot, if this is a run of `pattern_validate_slot`."""
        return str((self.frames[0].context or {}).get("validate", ""))

    @property
    def actions_done(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.done or ())

    def copy(self) -> Run:
        frames = []
        for frame in self.frames:
            frames.append(replace(frame))
        return replace(self, frames=frames, trail=self.trail.copy())


class Posted(Struct, frozen=True, gc=False):
    """The outbox's message that asks the open question. A message before `ahead_until` is taken as typed ahead."""

    id: str
    ahead_until: float = 0.0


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
    # Values that a mapping took for a question of a flow that is not running.
    overheard: dict[str, Any] | None = None
    # Slots that hold the answer to a confirmation, which no later question may take for its own.
    confirmed: tuple[str, ...] = ()
    # For a slot that a guard reads, the flow that set it.
    set_by: dict[str, str] | None = None
    # For a slot that stands for a sign-in, whom that was for.
    sign_ins: dict[str, SignIn] | None = None
    begun: Begun | None = None
    reminders: tuple[Reminder, ...] = ()
    # The last that the user wrote from.
    channel: str | None = None
    # What events have said that could not be pushed, and whether the open question is new to the user.
    unseen: tuple[Message, ...] = ()
    unasked: bool = False
    posted: Posted | None = None

    def held_values(self) -> dict[str, Any]:
        """What the user has given that no slot holds yet. The run on top has the last word."""
        values = dict(self.overheard or {})
        for run in self.stack:
            values.update(run.pending or {})
        return values

    def copy(self) -> Snapshot:
        stack = []
        for run in self.stack:
            stack.append(run.copy())
        return replace(self, stack=stack, slots=self.slots.copy(), user=self.user.copy())


def without(values: dict[str, Any] | None, *names: str) -> dict[str, Any] | None:
    rest = dict(values or ())
    for name in names:
        rest.pop(name, None)
    return rest or None


def excluding(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    if name not in names:
        return names
    at = names.index(name)
    return names[:at] + names[at + 1 :]
