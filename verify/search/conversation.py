"""A conversation as a chain of points. Many conversations share their beginnings."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from msgspec import Struct, json

from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Slot
from flowc.grammar.commands import Command, SetSlot, Source
from flowc.grammar.printing import print_constant
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine import Message, Rpc, Snapshot
from flowc.runtime.engine.state.events import BotSaid, Event, Fault
from flowc.runtime.engine.state.messages import Trigger
from flowc.verify.analysis.clock import START

# How unfit a fault makes a conversation as a passing test. From `UNFIT` on, it could not pass.
UNFIT = 2
_STOPPING = ("no-branch", "condition-error", "template-error", "endless-loop", "collect-without-question")
DAMAGE = dict.fromkeys(_STOPPING, 1) | {"invariant": UNFIT}


class Move(Struct, frozen=True):
    """What comes into one turn. `replies` answer each action's calls in order, and the last repeats."""

    commands: tuple[Command, ...] | None = None
    text: str | None = None
    rpc: Rpc | None = None
    image: dict[str, Any] | None = None
    wait: float = 0.0
    presets: dict[str, Any] | None = None
    replies: tuple[tuple[str, Outcome], ...] = ()
    # A reminder or a triggered intent, in place of a message.
    event: Trigger | None = None


class ActionRun(NamedTuple):
    """A call of a custom action, with the slots and user variables that had been set by then.

    `position` counts the events of the turn before it.
    """

    name: str
    outcome: Outcome
    scope: dict[str, dict[str, Any]]
    position: int


@dataclass(eq=False, slots=True)
class SearchNode:
    """Where a conversation stands after `move`. The point with no `parent` is before the first turn."""

    parent: SearchNode | None = None
    move: Move = field(default_factory=Move)
    snapshot: Snapshot = field(default_factory=Snapshot)
    events: Sequence[Event] = ()
    faults: Sequence[Fault] = ()
    turns: int = 0
    # The worst that has gone wrong so far, by `DAMAGE`.
    damage: int = 0
    now: float = START.timestamp()
    # What each condition, by its source, last read in this turn, and how its parts came out.
    read: dict[str, dict[Variable, Any]] = field(default_factory=dict)
    outcomes: Sequence[Hashable] = ()
    calls: Sequence[ActionRun] = ()

    @property
    def messages(self) -> list[Message]:
        return [event.message for event in self.events if isinstance(event, BotSaid)]

    def backwards(self) -> Iterator[SearchNode]:
        point = self
        while point.parent is not None:
            yield point
            point = point.parent

    def history(self) -> list[SearchNode]:
        return [*self.backwards()][::-1]

    def errand(self) -> list[Move]:
        """The moves since no flow was last under way."""
        found = []
        for point in self.backwards():
            found.append(point.move)
            if point.parent is None or not any(run.number for run in point.parent.snapshot.stack):
                break
        return found[::-1]

    def moves(self) -> list[Move]:
        return [point.move for point in self.history()]


def reloaded(point: SearchNode) -> SearchNode:
    """The point after its conversation has been saved and restored, as a store would."""
    return replace(point, snapshot=json.decode(json.encode(point.snapshot), type=Snapshot))


def giving(slot: Slot, value: Any) -> SetSlot:
    """The command that fills a slot, from a source and in a spelling that a user has."""
    spelt = slot.type != "any" and isinstance(value, bool | float)
    mappings = {each.type for each in slot.mappings}
    source: Source = "button" if mappings == {"controlled"} else "nlu" if slot.mapped else "payload"
    return SetSlot(slot.name, print_constant(value) if spelt else value, source)
