"""What understanding, actions and hooks may know of a turn. They change it only by what they return."""

from collections.abc import Mapping, Sequence
from typing import Any

from flowc.compiler.model import Condition, Flow, Program
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.compiled_flow import Question
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.events import Event
from flowc.runtime.engine.state.messages import Input, Message
from flowc.runtime.engine.state.parsed_message import ParsedMessage
from flowc.runtime.engine.state.snapshot import Run, Snapshot
from flowc.runtime.engine.state.utterance import Utterance
from flowc.runtime.engine.state.variables import ReadOnly, Slots, detached


class TurnView:
    """Whatever could be changed in place is handed out as a copy.

    `pressed`: the text is the payload of a button, which an earlier reading of this message has pressed.
    `early` are values that wait for their question, to be shown as if their slots held them.
    """

    __slots__ = ("_early", "_turn", "pressed")

    def __init__(self, turn: Turn, pressed: bool = False, early: dict[str, Any] | None = None) -> None:
        self._turn = turn
        self._early = early
        self.pressed = pressed

    @property
    def engine(self) -> Engine:
        return self._turn.engine

    @property
    def program(self) -> Program:
        return self._turn.program

    @property
    def input(self) -> Input:
        return self._turn.input

    @property
    def text(self) -> str | None:
        return self._turn.text

    @property
    def utterance(self) -> Utterance | None:
        return self._turn.utterance

    @property
    def reading(self) -> ParsedMessage:
        return self._turn.reading

    @property
    def language(self) -> str:
        return self._turn.language

    @property
    def slots(self) -> Mapping[str, Any]:
        slots = self._turn.slots
        return ReadOnly(Slots(slots.declared, slots.held | self._early, []) if self._early else slots)

    def all_slots(self) -> dict[str, Any]:
        """The same as `dict(self.slots)`, and much quicker."""
        return detached(self.engine.initial_values | self._turn.slots.held | (self._early or {}))

    @property
    def filled(self) -> Mapping[str, Any]:
        """The slots that have been set, leaving out initial values."""
        return ReadOnly(self._turn.slots.held | (self._early or {}))

    @property
    def user(self) -> Mapping[str, Any]:
        return ReadOnly(self._turn.snapshot.user)

    @property
    def stack(self) -> list[Run]:
        return [run.copy() for run in self._turn.stack]

    @property
    def snapshot(self) -> Snapshot:
        """A copy of everything, which is the dearest thing here."""
        return _detached(self._turn.snapshot)

    @property
    def before(self) -> Snapshot:
        """As the message found it."""
        return _detached(self._turn.before)

    @property
    def agent(self) -> str | None:
        """The sub-agent that waits for this message, if one does."""
        return self._turn.agent()

    @property
    def said(self) -> Sequence[Message]:
        """The reply to the user's previous message."""
        return tuple(self._turn.snapshot.said)

    @property
    def messages(self) -> Sequence[Message]:
        """The reply to this one, so far."""
        return tuple(self._turn.messages)

    @property
    def events(self) -> Sequence[Event]:
        return tuple(self._turn.events)

    @property
    def output(self) -> dict[str, Any]:
        return detached(self._turn.output or {})

    @property
    def question(self) -> Question | None:
        """What was asked last, by a flow or by a pattern."""
        return self._turn.question()

    @property
    def flow(self) -> str | None:
        """The user's flow that is under way."""
        run = self._turn.active_run()
        return run.flow if run else None

    @property
    def active_flows(self) -> set[str]:
        """All on the stack, called ones and patterns included."""
        return {frame.flow for run in self._turn.stack for frame in run.frames}

    def may_start(self, flow: Flow) -> bool:
        return self._turn.may_start(flow)

    def holds(self, condition: Condition | None) -> bool:
        return self._turn.holds(condition)


def _detached(snapshot: Snapshot) -> Snapshot:
    copy = snapshot.copy()
    copy.slots, copy.user = detached(copy.slots), detached(copy.user)
    return copy
