"""All that differs between flows, which commands drive, and a dialog tree, which tests each message itself."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeAlias

from flowc.compiler.model import Listen, Scan, SlotFilling, State, TreeReply
from flowc.grammar.commands import Command
from flowc.runtime.engine.core.requests import Request, Work
from flowc.runtime.engine.state.snapshot import Frame, Run

MessageStep: TypeAlias = Listen | Scan | SlotFilling | TreeReply


class Dialogue(Protocol):
    """One is made for each turn."""

    def understand(self) -> Work[Sequence[Command]]:
        """The commands in a message that came without any."""

    def admit(self, commands: Sequence[Command], intact: bool) -> Sequence[Command]:
        """Those to apply. `intact` is false if a deployment has just dropped the user's flow."""

    def enter(self, commands: Sequence[Command]) -> None:
        """Puts on the stack whatever deals with the message."""

    def converse(self, run: Run, frame: Frame, state: State, step: MessageStep) -> Iterable[Request] | None:
        """Runs a step that waits for a message, or acts on what one holds. It may give back work to be driven."""

    def finish(self, run: Run) -> None:
        """The top frame has reached its end."""

    def abandon(self) -> None:
        """A deployment has emptied the stack."""
