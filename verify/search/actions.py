"""Stands in for custom actions: what one usually replies, and what else it might."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Program
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine.core.requests import ActionCall, ActionResult
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.scripted.stubs import project_stubs

FAILURE = "it failed"

_EVENTS = {"slots": "slot", "user": "user_variable"}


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
        stack = self.snapshot.stack
        self.place: tuple[FlowAnalysis, Node] | None = analysis.locate(stack[-1]) if stack else None

    def usual(self) -> dict[Variable, Any]:
        """It fills what the flow is about to read and nothing has filled."""
        if self.place is None:
            return {}
        flow_analysis = self.place[0]
        empty = (each for each in self._settable() if self._analysis.value(self.snapshot, each) is None)
        return {each: values[0] for each in empty if (values := flow_analysis.values(each, by_user=False))}

    def alternatives(self) -> Iterator[Outcome]:
        """Each differs from the usual reply in one way."""
        if self.place is None:
            return
        flow_analysis, node = self.place
        usual, tested = self.usual(), set(flow_analysis.tested.at(node))
        for variable in filter(tested.__contains__, self._settable()):
            others = {each: value for each, value in usual.items() if each != variable}
            held = self._analysis.value(self.snapshot, variable)
            for value in (*flow_analysis.values(variable, by_user=False), None):
                if value != usual.get(variable, held):
                    yield reply(others if value == held else others | {variable: value})
        if node.loop and self._analysis.writers.is_open(self.name):
            questions = filter(None, map(asked, flow_analysis.graph.nodes[node.loop[0] : node.loop[1] + 1]))
            if answered := [each for each in questions if self._analysis.value(self.snapshot, each) is not None]:
                yield reply(usual | dict.fromkeys(answered))

    def _settable(self) -> list[Variable]:
        assert self.place is not None
        flow_analysis, node = self.place
        writers = self._analysis.writers
        if self.name in writers.promised:
            return list(writers.declared[self.name])
        wanted = flow_analysis.left_to_action.at(node) if writers.is_open(self.name) else writers.declared[self.name]
        return [each for each in wanted if writers.may_set(self.name, each) and each != asked(node)]
