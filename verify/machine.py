"""A user, as a Hypothesis state machine. `flowc verify` runs it, and so can an author's own pytest properties."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import inf
from os import PathLike
from typing import Any, ClassVar, TypeVar

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from msgspec.structs import replace

from flowc.compiler import Program, compile_project
from flowc.compiler.analysis.uses import slot
from flowc.grammar.commands import Command
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine import Message
from flowc.runtime.engine.state.events import Event, Fault
from flowc.runtime.engine.state.variables import Slots
from flowc.verify import strategies
from flowc.verify.budget import Budget
from flowc.verify.reports.transcript import transcript
from flowc.verify.search.actions import FAILURE, StubbedCall, stubbed_slots
from flowc.verify.search.conversation import Move, reloaded
from flowc.verify.search.moves import ASIDES, CANCEL, SIGNALS, Moves
from flowc.verify.search.player import Player

T = TypeVar("T")

_DATA = st.data()
_waiting = precondition(lambda self: self.point.snapshot.stack)
_asking = precondition(lambda self: self.moves.takes_commands and self.point.snapshot.stack)


class Conversation(RuleBasedStateMachine):
    """Subclass it, set `project` to a path or a `Program`, and add `@invariant()` methods. Each rule is one turn."""

    project: ClassVar[str | PathLike[str] | Program]

    def __init__(self) -> None:
        super().__init__()
        self.moves = self.repertoire()
        self.player = self.moves.player
        self.point = self.player.start

    @classmethod
    @cache
    def repertoire(cls) -> Moves:
        program = cls.project if isinstance(cls.project, Program) else compile_project(cls.project)
        return Moves(Player(program, Budget(inf), stubbed_slots(program)))

    @property
    def slots(self) -> Mapping[str, Any]:
        return Slots(self.player.program.slots, self.point.snapshot.slots, [])

    @property
    def user(self) -> Mapping[str, Any]:
        return self.point.snapshot.user

    @property
    def active_flows(self) -> list[str]:
        """From the bottom of the stack to its top."""
        return [frame.flow for run in self.point.snapshot.stack for frame in run.frames]

    @property
    def messages(self) -> list[Message]:
        """Of the last turn, like `events` and `faults`."""
        return self.point.messages

    @property
    def events(self) -> Sequence[Event]:
        return self.point.events

    @property
    def faults(self) -> Sequence[Fault]:
        return self.point.faults

    @initialize(data=_DATA)
    def begin(self, data: st.DataObject) -> None:
        self._play(data, _one_of(data, self.moves.requests))

    @rule(data=_DATA)
    def ask_for_something(self, data: st.DataObject) -> None:
        """With a flow under way, this is a digression."""
        self._play(data, _one_of(data, self.moves.requests))

    @_waiting
    @rule(data=_DATA)
    def answer(self, data: st.DataObject) -> None:
        self._play(data, self._an_answer(data))

    @_asking
    @rule(data=_DATA)
    def answer_freely(self, data: st.DataObject) -> None:
        question = self.player.question(self.point.snapshot)
        declared = question and self.player.program.slots[question.slot]
        self._play(data, Move((data.draw(strategies.answers(declared)),)) if declared else self._an_answer(data))

    @_asking
    @rule(data=_DATA, also_answers=st.booleans())
    def give_another_value(self, data: st.DataObject, also_answers: bool) -> None:
        """Early if the flow has yet to ask for it, and otherwise a correction."""
        snapshot = self.point.snapshot
        run = _one_of(data, snapshot.stack)
        given: list[Command] = list(self._an_answer(data).commands or ()) if also_answers else []
        if names := sorted(self.player.engine.plans[run.flow].collected):
            flow_analysis, variable = self.player.analysis.of_flow(run.flow), slot(_one_of(data, names))
            given += (
                [_one_of(data, options)] if (options := self.moves.answers(flow_analysis, variable, snapshot)) else []
            )
        self._play(data, Move(tuple(given)) if given else CANCEL)

    @_asking
    @rule(data=_DATA)
    def cancel_or_stray(self, data: st.DataObject) -> None:
        self._play(data, _one_of(data, [CANCEL, *ASIDES, *SIGNALS.values()]))

    @_waiting
    @rule(data=_DATA)
    def come_back_later(self, data: st.DataObject) -> None:
        self._play(data, replace(self._an_answer(data), wait=self.player.program.settings.session_timeout + 60))

    def after_turn(self) -> None:
        """Shows the turn in Hypothesis's report of a failure."""
        note("\n".join(transcript([self.point])))

    def _an_answer(self, data: st.DataObject) -> Move:
        return _one_of(data, self.moves.replies(self.point.snapshot) or [CANCEL])

    def _play(self, data: st.DataObject, move: Move) -> None:
        def choose(call: StubbedCall, earlier: list[tuple[str, Outcome]]) -> Outcome:
            # One draw for each action, or a loop of them would use up Hypothesis's choices.
            drawn = next((outcome for name, outcome in earlier if name == call.name), None)
            return drawn or _one_of(data, [call.usual(), *call.alternatives(), FAILURE])

        self.point = self.player.play(reloaded(self.point), move, choose)
        self.after_turn()


def _one_of(data: st.DataObject, options: Sequence[T]) -> T:
    return options[data.draw(st.integers(0, len(options) - 1))]
