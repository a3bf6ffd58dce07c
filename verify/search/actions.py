"""Stands in for custom actions. Where their Python was read, a stand-in does only what that code can do here."""

import operator
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable, slot
from flowc.compiler.model import Program
from flowc.compiler.model.code import ActionPath, Arithmetic, Copy, Fixed, Term, Unknown, Write
from flowc.compiler.model.names import validating_action
from flowc.grammar.operators import ConditionError
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine.core.requests import ActionCall, ActionResult
from flowc.verify.analysis.code import required, variable_of
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.analysis.values import distinct, is_of_kind
from flowc.verify.scripted.stubs import project_stubs

# Any action may fail. Every other failure is one that its code is sure to have.
FAILURE = "it failed"
RAISES = "its code raises an exception for these values"

_EVENTS = {"slots": "slot", "user": "user_variable"}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
# Every value of any other type is one that an action which declares the slot can be expected to give.
_OPEN_TYPES = ("text", "list", "any")


class Doubt(IntEnum):
    NONE = 0
    # The code can do this, but there is no telling whether it does so here.
    UNREAD = 1
    MADE_UP = 2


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


def stubbed_call(analysis: ProgramAnalysis, request: ActionCall) -> "StubbedCall":
    return (ReadCall if request.name in analysis.writers.exact else StubbedCall)(analysis, request)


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


class _Crash(Exception):
    pass


class ReadCall(StubbedCall):
    """Of an action whose Python was read exactly. Only the values that the reading left unknown are made up."""

    def __init__(self, analysis: ProgramAnalysis, request: ActionCall) -> None:
        super().__init__(analysis, request)
        self._known_options: dict[int, list[Any]] = {}

    def usual(self) -> Outcome:
        """The path that sets the most is taken for the one on which all goes well."""

        def fullness(path: ActionPath) -> int:
            return sum(not isinstance(each.value, Fixed) or bool(each.value.value) for each in path.sets)

        return self._first_to_return(sorted(self._paths, key=fullness, reverse=True), {})

    def alternatives(self) -> Iterator[Outcome]:
        """One for each way in which what is tested, or what is empty, can differ."""

        def telling(outcome: Outcome) -> str:
            values = values_set(outcome).items()
            return repr(
                [type(outcome), *((each, value if each in self._tested else value is None) for each, value in values)]
            )

        found = [self.usual()]
        if not self._failure():
            found += (self._along(path, {}) for path in self._paths)
            writes = {
                id(each): (path, each)
                for path in self._paths
                for each in path.sets
                if variable_of(each) in self._tested
            }
            for path, write in writes.values():
                with suppress(_Crash):
                    found += (self._along(path, {variable_of(write): value}) for value in self._options(write)[1:])
        return iter([*{telling(each): each for each in found}.values()][1:])

    def nearest(self, wanted: Mapping[Variable, Any]) -> Outcome:
        def misses(path: ActionPath) -> int:
            writes = {variable_of(each): each for each in path.sets}
            left = sum(wanted[each] != self.value(each) for each in wanted if each not in writes)
            return left + sum(
                not self._can_give(write, wanted.get(each, self.value(each))) for each, write in writes.items()
            )

        return self._first_to_return(sorted(self._paths, key=misses), wanted)

    def _can_give(self, write: Write, value: Any) -> bool:
        with suppress(_Crash):
            return _fits(write.value, value) or value in self._options(write)
        return False

    def _first_to_return(self, paths: list[ActionPath], wanted: Mapping[Variable, Any]) -> Outcome:
        outcomes = (self._along(path, wanted) for path in paths)
        return (
            self._failure()
            or next((each for each in outcomes if not isinstance(each, str)), None)
            or self._along(paths[0], wanted)
        )

    def _failure(self) -> str | None:
        return self._crash() or (None if self._paths else RAISES)

    @cached_property
    def _paths(self) -> list[ActionPath]:
        """Those that the present values allow. A validator is not called for an empty slot that it needs."""
        assert self._code is not None
        if any(self.value(each) is None for each in self._analysis.validated_only_if_filled(self.name)):
            return [ActionPath(decided=True)]
        slots = {name: self.value(slot(name)) for name in self._analysis.read_by(self.name)}
        allowed = [path for path in self._code.paths if self._allows(path, self.scope | {"slots": slots})]
        return [path for path in allowed if path.decided][:1] or allowed

    def _allows(self, path: ActionPath, scope: dict[str, Any]) -> bool:
        try:
            return path.when is None or self._analysis.test_of(path.when)(scope)
        except ConditionError:
            return False

    def _along(self, path: ActionPath, wanted: Mapping[Variable, Any]) -> Outcome:
        assert self._code is not None
        # What reads nothing of the conversation is up to the world outside, which may be in any state.
        is_free = path.decided or len(self._paths) == 1 or (self._code.reads_exact and not self._code.reads)
        doubts = dict.fromkeys(self._settable, Doubt.NONE if is_free else Doubt.UNREAD)
        values = {}
        for write in (each for each in path.sets if variable_of(each) in doubts):
            variable = variable_of(write)
            try:
                options = self._options(write)
            except _Crash as crash:
                return str(crash)
            value = wanted.get(variable, options[0])
            values[variable] = value = value if value in options or _fits(write.value, value) else options[0]
            if len(options) > 1 or not _is_exact(write.value):
                is_ordinary = value is not None and (value == options[0] or isinstance(value, bool | list))
                doubts[variable] = Doubt.UNREAD if is_ordinary else Doubt.MADE_UP
        forks = any(doubt and each in self._tested for each, doubt in doubts.items())
        return Stub(reply(values).events, [], doubts, forks)

    def _options(self, write: Write) -> list[Any]:
        """What the variable can hold afterwards."""
        if id(write) not in self._known_options:
            self._known_options[id(write)] = self._find_options(write)
        return self._known_options[id(write)]

    def _find_options(self, write: Write) -> list[Any]:
        variable = variable_of(write)
        kept = [] if write.sure else [self.value(variable)]
        if _is_exact(write.value):
            return distinct([self._computed(write.value), *kept])
        kind = write.value.kind if isinstance(write.value, Unknown) else "number"
        flow_analysis = (
            self.place[0] if self.place else self._analysis.of_flow(next(iter(self._analysis.program.flows)))
        )
        samples = flow_analysis.values_of_kind(variable, kind) if kind else flow_analysis.values(variable, False)
        # A validator mostly hands back what it was given.
        held = self.value(variable) if self.name == validating_action(variable.name) else None
        own = [held] if held is not None and _fits(write.value, held) else []
        return distinct([*own, *samples, *kept, *([] if kind else [None])])

    def _computed(self, term: Term) -> Any:
        if isinstance(term, Copy):
            return self.value(variable_of(term))
        if not isinstance(term, Arithmetic):
            assert isinstance(term, Fixed)
            return term.value
        try:
            return _OPERATORS[term.operator](self._computed(term.left), self._computed(term.right))
        except TypeError:
            raise _Crash("it computes with a value that is empty, or no number") from None


def _is_exact(term: Term) -> bool:
    if isinstance(term, Arithmetic):
        return _is_exact(term.left) and _is_exact(term.right)
    return not isinstance(term, Unknown)


def _fits(term: Term, value: Any) -> bool:
    """Whether a term that is not known exactly could have this value."""
    kind = term.kind if isinstance(term, Unknown) else "number"
    return not _is_exact(term) and (kind is None or is_of_kind(kind, value))
