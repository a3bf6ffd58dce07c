"""What the runner needs of a case, whichever kind of file it came from, and what playing one gives."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.model import Program, Span
from flowc.grammar.commands import Command
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine import Message, Rpc
from flowc.runtime.engine.state.events import Event, Fault
from flowc.runtime.engine.state.messages import OutsideEvent
from flowc.runtime.history import TurnRecord


class UserTurn(Struct, frozen=True):
    """What a case sends.

    `actions` has canned outcomes by action: one for each call, and the last repeats. `stubs` are the
    same for a whole case, and also forbid running any real action.
    """

    span: Span
    text: str | None = None
    commands: Sequence[Command] | None = None
    rpc: Rpc | None = None
    image: dict[str, Any] | None = None
    metadata: dict[str, Any] | None = None
    channel: str | None = None
    presets: dict[str, Any] | None = None
    actions: dict[str, list[Outcome]] = {}
    stubs: dict[str, list[Outcome]] = {}
    # In place of a message. With `Wake`, time only passes.
    event: OutsideEvent | None = None
    # The seconds before it, in which reminders fire.
    wait: float = 0.0


class Exchange(Struct, frozen=True):
    """A turn as it went. `commands` are what understanding gave, if it ran, and `actions` what real actions gave."""

    sent: UserTurn
    messages: list[Message]
    events: list[Event]
    commands: Sequence[Command] | None = None
    actions: dict[str, list[Outcome]] = {}
    record: TurnRecord | None = None


class Judged(Struct, frozen=True):
    """An assertion that a language model scores. `name` and `source` pick the message."""

    span: Span
    kind: str
    threshold: float
    name: str | None = None
    source: str | None = None
    truth: str | None = None


class Mismatch(Exception):
    """Ends a case as failed."""

    def __init__(self, span: Span, expected: str, actual: str) -> None:
        super().__init__(span, expected, actual)
        self.span = span
        self.expected = expected
        self.actual = actual


class FailedTurn(Mismatch):
    """The turn failed as a whole, as it does where there is no error pattern to apologise."""

    def __init__(self, span: Span, fault: Fault) -> None:
        super().__init__(span, "a reply", f"the turn failed: {fault}")
        self.fault = fault


class Dialogue(Protocol):
    """A new user's conversation. `now` is its clock, in seconds since the epoch, and a case may set it."""

    program: Program
    now: float

    def send(self, turn: UserTurn) -> Exchange:
        """Raises `Mismatch` if the turn fails or breaks an invariant."""

    def cannot_judge(self, span: Span, reason: str) -> None:
        """The case goes on, but can no longer pass."""

    def have_judged(self, check: Judged) -> None:
        """About the last turn. Raises `Mismatch` if the score is too low."""


class Case(Protocol):
    """`markers` are pytest's; the runner itself knows `skip` and `xfail`."""

    @property
    def name(self) -> str: ...

    @property
    def span(self) -> Span: ...

    @property
    def markers(self) -> Sequence[str]: ...

    def play(self, dialogue: Dialogue) -> None:
        """Raises `Mismatch` at the first thing that is not as expected."""


class Result(Struct, frozen=True):
    """`errors` kept the case from running, or from going on."""

    case: Case
    exchanges: list[Exchange]
    mismatch: Mismatch | None = None
    errors: list[Diagnostic] = []
    unjudged: list[tuple[Span, str]] = []
    seconds: float = 0.0

    @property
    def status(self) -> Literal["passed", "failed", "skipped"]:
        return "failed" if self.mismatch or self.errors else "skipped" if self.unjudged else "passed"


def case_id(case: Case) -> str:
    """How the command line and recordings name a case."""
    return f"{case.span.file}::{case.name}" if case.name else case.span.file
