"""The trace of a turn. Assertions, coverage, logs, the inspector and failure reports all read it."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from flowc.compiler.model import Span
from flowc.runtime.engine.state.messages import Message


class _Event(Struct, frozen=True, gc=False, tag_field="event", omit_defaults=True):
    pass


class Stage(_Event, frozen=True, tag="stage"):
    """A stage of the pipeline begins."""

    name: str


class BotSaid(_Event, frozen=True, tag="bot"):
    """A message that was found, chosen or rewritten has its `source`, and as `grounds` the texts that it rests on."""

    message: Message
    source: Literal["search", "small talk", "rephrasing"] | None = None
    grounds: tuple[str, ...] = ()


class ActionRan(_Event, frozen=True, tag="action"):
    """`repeated`: it had finished before, and a correction or a restart of its flow has run it again."""

    name: str
    repeated: bool = False


class SlotSet(_Event, frozen=True, tag="slot"):
    name: str
    value: Any


class ValueHeld(SlotSet, frozen=True, tag="value_held"):
    """The user has given a value, which waits for its question. Tests count it as set."""


class Refused(_Event, frozen=True, tag="refused"):
    """A command, or a value that was being held, came to nothing. `what` never shows the value."""

    what: str
    reason: str


class UserVariableSet(_Event, frozen=True, tag="user_variable"):
    name: str
    value: Any


class FlowStarted(_Event, frozen=True, tag="flow_started"):
    flow: str


class _FlowEvent(_Event, frozen=True):
    flow: str
    state: str


class FlowCompleted(_FlowEvent, frozen=True, tag="flow_completed"):
    """`state` is the last that ran."""


class FlowCancelled(_FlowEvent, frozen=True, tag="flow_cancelled"):
    pass


class FlowInterrupted(_FlowEvent, frozen=True, tag="flow_interrupted"):
    pass


class FlowResumed(_FlowEvent, frozen=True, tag="flow_resumed"):
    pass


class Moved(_FlowEvent, frozen=True, tag="moved"):
    """The machine left `state` by the edge with this index."""

    edge: int


class Linked(_FlowEvent, frozen=True, tag="linked"):
    """The `link` at `state` was followed. Such a state has no edge."""


class Rejected(_FlowEvent, frozen=True, tag="rejected"):
    """The rejection with this index, of the `collect` at `state`, refused a value."""

    rejection: int


class Clarified(_Event, frozen=True, tag="clarified"):
    flows: tuple[str, ...]


class SessionStarted(_Event, frozen=True, tag="session_started"):
    pass


class SessionEnded(_Event, frozen=True, tag="session_ended"):
    pass


class Paused(_Event, frozen=True, tag="pause"):
    pass


class Resumed(_Event, frozen=True, tag="resume"):
    pass


class Fault(_Event, frozen=True, tag="fault"):
    """Something that the author should mend. What may repeat a user's text is in “curly quotes”."""

    code: str
    message: str
    span: Span

    def __str__(self) -> str:
        return f"{self.span}: {self.message} [{self.code}]"


Event: TypeAlias = (
    Stage
    | BotSaid
    | ActionRan
    | SlotSet
    | ValueHeld
    | Refused
    | UserVariableSet
    | FlowStarted
    | FlowCompleted
    | FlowCancelled
    | FlowInterrupted
    | FlowResumed
    | Moved
    | Linked
    | Rejected
    | Clarified
    | SessionStarted
    | SessionEnded
    | Paused
    | Resumed
    | Fault
)
