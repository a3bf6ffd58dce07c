"""The work that a state does. `runtime/engine/steps/runners.py` runs each kind."""

from typing import TypeAlias

from flowc.compiler.model.names import asking_action, validating_action
from flowc.compiler.model.source import Assignment, Condition, Data, Expression, Reference, Rejection
from flowc.compiler.model.topics import Scan, SlotFilling, TreeReply


class Tool(Data, frozen=True):
    """How an action is wired when it stands for an MCP tool or, with no `server`, a sub-agent."""

    server: str | None = None
    inputs: dict[str, Reference] = {}
    outputs: tuple[tuple[Reference, Expression], ...] = ()
    exit_if: tuple[Condition, ...] = ()

    @property
    def takes_turns(self) -> bool:
        """Whether the action runs on one message after another, until all of `exit_if` holds."""
        return self.server is None and bool(self.exit_if)


class Action(Data, frozen=True, tag="action"):
    """Sends a response or runs an action. In a pattern the name may be a template."""

    name: str
    tool: Tool | None = None


class Collect(Data, frozen=True, tag="collect"):
    """Asks for a slot until it holds a value that is not rejected."""

    slot: str
    utter: Reference
    ask_before_filling: bool = False
    rejections: tuple[Rejection, ...] = ()
    reset_after_flow_ends: bool = True
    force_slot_filling: bool = False
    skip_if: Condition | None = None
    max_revisits: int | None = None
    resume_prompt: Reference | None = None
    confirms: bool | None = None
    choices_from: Expression | None = None
    form: str | None = None  # The Rasa form whose question it is. `utter` alone asks then, and may name an action.

    @property
    def validator(self) -> str:
        """The action that checks an answer, if the project has it."""
        return validating_action(self.form or self.slot)

    @property
    def asker(self) -> str:
        """The action that asks, if the project has it."""
        return self.utter.name if self.form else asking_action(self.slot)


class SetSlots(Data, frozen=True, tag="set_slots"):
    assignments: tuple[Assignment, ...]


class Call(Data, frozen=True, tag="call"):
    flow: str


class Link(Data, frozen=True, tag="link"):
    """Ends this flow and goes on in another, from its start or from `state`."""

    flow: str
    state: str | None = None


class ForEach(Data, frozen=True, tag="for_each"):
    """Puts the next of `items` into `slot`, or null after the last. Its first edge leads into a round.

    `asks` and `calls` are the slots that a round asks for and the flows that it calls, which each round asks afresh.
    """

    items: Expression
    slot: Reference
    asks: tuple[str, ...] = ()
    calls: tuple[str, ...] = ()


class NextRound(Data, frozen=True, tag="next_round"):
    """Ends a round. Its edge leads back to the `ForEach`, which then goes on where another edge would start it anew."""


class Noop(Data, frozen=True, tag="noop"):
    pass


class Listen(Data, frozen=True, tag="listen"):
    """Ends the turn. At most one frame on the stack waits under each `key`."""

    key: str | None = None


class Broken(Data, frozen=True, tag="broken"):
    """Stands for a step that has an error, so that the rest of its flow can still be checked and drawn."""

    label: str


# What an author can write in a flow.
FlowStep: TypeAlias = Action | Collect | SetSlots | Call | Link | ForEach | Noop | Listen | Broken
Step: TypeAlias = FlowStep | NextRound | TreeReply | SlotFilling | Scan
