"""What a turn yields to its driver, and what it is resumed with."""

from collections.abc import Generator, Sequence
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from flowc.compiler.model import Span, Tool, Variation
from flowc.grammar.commands import Command
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import SlotSet, UserVariableSet
from flowc.runtime.engine.state.messages import Message
from flowc.runtime.engine.state.snapshot import Snapshot


class RequestError(Exception):
    """Thrown into a turn when its request could not be met. The message goes to the log."""


class OutcomeUnknown(RequestError):
    """The action began, but its result never came: it timed out, or its server went away. It may have done its work."""


class ActionCall(Struct, frozen=True):
    """Run a custom action; resume with an `ActionResult`.

    Within a conversation, `id` is unique to this call and the same if a lost turn is taken again.
    A `checkpoint` says that the action has begun. It must be on disk, in place of the stored snapshot, before it runs.
    """

    name: str
    id: str
    turn: TurnView
    span: Span
    tool: Tool | None = None
    checkpoint: Snapshot | None = None
    # Those of a template's call of a REST service.
    arguments: dict[str, Any] | None = None


class KeepCheckpoint(Struct, frozen=True):
    """Store this in place of the last checkpoint, since the turn is about to fail."""

    checkpoint: Snapshot


class ActionResult(Struct, frozen=True):
    """An action's reply, as in Rasa's webhook protocol. The engine checks what is inside."""

    events: list[dict[str, Any]] = []
    responses: list[dict[str, Any]] = []


class Understand(Struct, frozen=True):
    """Read `turn.text`; resume with an `Interpretation`."""

    turn: TurnView


class ButtonPress(Struct, frozen=True):
    """The user typed what stands for a button on offer. The engine goes on as if it had been pressed."""

    payload: str


Interpretation: TypeAlias = Sequence[Command | ButtonPress]


class HookCall(Struct, frozen=True):
    """Run a project's hooks of this name; resume with a `HookResult`. `slots` are a dropped flow's last values."""

    name: str
    turn: TurnView
    flow: str | None = None
    slots: dict[str, Any] | None = None


class HookResult(Struct, frozen=True):
    """The turn as the hooks left it. What they changed before an `error` stands."""

    text: str | None
    messages: list[Message]
    output: dict[str, Any] | None
    writes: list[SlotSet | UserVariableSet]
    error: str | None = None


class Search(Struct, frozen=True):
    """Answer `turn.text` from the project's documents; resume with an `Answer`, or None if they hold none."""

    turn: TurnView


class Answer(Struct, frozen=True):
    """`grounds` are the passages that it rests on. One that is a passage itself has the document as `quoted_from`."""

    text: str
    grounds: tuple[str, ...]
    quoted_from: str | None = None
    is_doubtful: bool = False


class SmallTalk(Struct, frozen=True):
    """Choose a response to `turn.text`; resume with its name, or None."""

    turn: TurnView


class Draft(Struct, frozen=True):
    message: Message
    variation: Variation


class Rephrase(Struct, frozen=True):
    """Resume with an item for each draft: its new text, None if it is not to be rephrased, or a `RequestError`."""

    turn: TurnView
    drafts: Sequence[Draft]


Request: TypeAlias = ActionCall | KeepCheckpoint | Understand | HookCall | Search | SmallTalk | Rephrase

T = TypeVar("T")
Work: TypeAlias = Generator[Request, Any, T]
