"""Stands in for a custom action of which it is only known, or guessed, which variables it sets."""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Program
from flowc.compiler.model.code import Fixed
from flowc.compiler.model.names import validating_action
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine.core.requests import ActionCall, ActionResult
from flowc.verify.analysis.code import required
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.analysis.values import distinct
from flowc.verify.scripted.stubs import project_stubs

# Any action may fail. Every other failure is one that its code is sure to have.
FAILURE = "it failed"

_EVENTS = {"slots": "slot", "user": "user_variable"}
# Every value of any other type is one that an action which declares the slot can be expected to give.
_OPEN_TYPES = ("text", "list", "any")


class Doubt(IntEnum):
    NONE = 0
    # The code can do this, but there is no telling whether it does so here.
    UNREAD = 1
    MADE_UP = 2
    # A made-up value that is missing, though nothing in the code suggests that it can be.
    MISSING = 3


class Stub(ActionResult, frozen=True):
    """`doubts` are of the variables that the action could have set, whether or not it has.

    It `forks` if another reply, for all that is known, could have led the flow another way.
    """

    doubts: dict[Variable, Doubt] = {}
    forks: bool = False


def reply(values: Mapping[Variable, Any]) -> ActionResult:
    return ActionResult([{"event": _EVENTS[each.scope], "name": each.name, "value": values[each]} for each in values])


def values_set(outcome: Outcome) -> dict[Variable, Any]:
    scopes = {event: scope for scope, event in _EVENTS.items()}
    events = () if isinstance(outcome, str) else outcome.events
    return {Variable(scopes[e["event"]], e["name"]): e.get("value") for e in events if e.get("event") in scopes}


def stubbed_slots(program: Program) -> dict[str, list[str]]:
    """For each action that the project's tests stub, the slots that its stubs set."""
    stubs = project_stubs(program) if program.actions and Path(program.root).is_dir() else {}
    named = {name: [each.name for outcome in stubs[name] for each in values_set(outcome)] for name in stubs}
    return {name: [each for each in dict.fromkeys(named[name]) if each in program.slots] for name in named}


class StubbedCall:
    """One call of a custom action, at its place in the flow. There is no place when a session starts."""

    def __init__(self, analysis: ProgramAnalysis, request: ActionCall) -> None:
        self._analysis = analysis
        self.name = request.name
        self.events = request.turn.events
        self.snapshot = request.turn.snapshot
        self.scope = {"slots": dict(request.turn.filled), "user": dict(request.turn.user)}
        stack = self.snapshot.stack
        self.place: tuple[FlowAnalysis, Node] | None = analysis.locate(stack[-1]) if stack else None
        self._code = analysis.writers.code.get(self.name)

    def usual(self) -> Outcome:
        return self.nearest(self._filling())

    def alternatives(self) -> Iterator[Outcome]:
        """Each differs from the usual reply in one way."""
        if self.place is None:
            return
        flow_analysis, node = self.place
        usual = self._filling()
        for variable in filter(self._tested.__contains__, self._settable):
            others = {each: value for each, value in usual.items() if each != variable}
            held = self.value(variable)
            for value in distinct((*self._literals(variable), *flow_analysis.values(variable, by_user=False), None)):
                if value != usual.get(variable, held):
                    yield self.nearest(others if value == held else others | {variable: value})
        if node.loop and self._analysis.writers.is_open(self.name):
            questions = filter(None, map(asked, flow_analysis.graph.nodes[node.loop[0] : node.loop[1] + 1]))
            if answered := [each for each in questions if self.value(each) is not None]:
                yield self.nearest(usual | dict.fromkeys(answered))

    def nearest(self, wanted: Mapping[Variable, Any]) -> Outcome:
        """The reply that comes closest to setting these values and no others."""
        if crash := self._crash():
            return crash
        doubts = {each: self._doubt(each, wanted.get(each)) for each in (*self._settable, *wanted)}
        return Stub(reply(wanted).events, [], doubts, forks=not self._tested.isdisjoint(doubts))

    def crashes(self) -> list[str]:
        """The failures that its code can have here, depending on the world outside."""
        return []

    def value(self, variable: Variable) -> Any:
        declared = self._analysis.declared(variable)
        return self.scope[variable.scope].get(variable.name, declared.initial_value if declared else None)

    def _crash(self) -> str | None:
        empty = (each for each in (required(self._code) if self._code else ()) if self.value(each) is None)
        names = (each.name for each in empty if self.name != validating_action(each.name))
        return next((f"its parameter `{name}` is empty" for name in names), None)

    def _doubt(self, variable: Variable, value: Any) -> Doubt:
        declared = self._analysis.declared(variable)
        if value is not None and value in self._literals(variable):
            return Doubt.UNREAD
        is_closed = declared is not None and declared.type not in _OPEN_TYPES and value is not None
        is_vouched = is_closed and self._code is None and self.name in self._analysis.writers.known
        return Doubt.NONE if is_vouched else Doubt.MADE_UP

    def _literals(self, variable: Variable) -> list[Any]:
        writes = self._code.writes(variable.scope).get(variable.name, ()) if self._code else ()  # type: ignore[arg-type]
        return [each.value.value for each in writes if isinstance(each.value, Fixed)]

    def _filling(self) -> dict[Variable, Any]:
        """It fills what the flow is about to read and nothing has filled."""
        if self.place is None:
            return {}
        empty = (each for each in self._settable if self.value(each) is None)
        options = ((each, [*self._literals(each), *self.place[0].values(each, by_user=False)]) for each in empty)
        return {each: given[0] for each, values in options if (given := [one for one in values if one is not None])}

    @cached_property
    def _tested(self) -> set[Variable]:
        return {*self.place[0].tested.at(self.place[1]), *self._analysis.tested_later} if self.place else set()

    @cached_property
    def _settable(self) -> list[Variable]:
        writers = self._analysis.writers
        if self.name in writers.known or self.place is None:
            return list(writers.declared.get(self.name, ()))
        flow_analysis, node = self.place
        wanted = writers.declared.get(self.name)
        wanted = wanted if wanted is not None else (*flow_analysis.left_to_action.at(node), *writers.seen(self.name))
        return [each for each in dict.fromkeys(wanted) if writers.may_set(self.name, each) and each != asked(node)]
