"""Stands in for an action whose Python was read exactly. It does only what that code can do with the present values."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from flowc.compiler.analysis.uses import Variable, slot
from flowc.compiler.model.code import ActionPath, Crash, Fixed
from flowc.compiler.model.names import validating_action
from flowc.grammar import tree
from flowc.grammar.operators import ConditionError
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine.core.requests import ActionCall
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.search.actions import Doubt, Stub, StubbedCall, reply
from flowc.verify.search.unknowns import Group, Values, groups_of

RAISES = "its code raises an exception for these values"


class _Way(NamedTuple):
    """A path, and the options for each of its groups."""

    path: ActionPath
    groups: list[tuple[Group, list[Values]]]
    rank: int

    def values(self, wanted: Mapping[Variable, Any]) -> Values:
        def hits(option: Values) -> int:
            return sum(name in wanted and wanted[name] == value for name, value in option.items())

        chosen = (
            max(options, key=hits) if options[1:] and not wanted.keys().isdisjoint(group.variables) else options[0]
            for group, options in self.groups
        )
        return {name: value for option in chosen for name, value in option.items()}


class ActionPaths:
    """What the calls of one action share. The path that sets the most is taken for that on which all goes well."""

    def __init__(self, paths: Iterable[ActionPath], settable: list[Variable]) -> None:
        self.ranked = [(each, groups_of(each, settable)) for each in sorted(paths, key=_fullness, reverse=True)]
        self.inputs = list(dict.fromkeys(e for _, groups in self.ranked for group in groups for e in group.inputs))
        self.ways: dict[Hashable, list[_Way]] = {}


class ReadCall(StubbedCall):
    """Only the values that the reading left unknown are made up. `known` keeps each action's paths between calls."""

    def __init__(self, analysis: ProgramAnalysis, request: ActionCall, known: dict[str, ActionPaths]) -> None:
        super().__init__(analysis, request)
        self._read = analysis.writers.code[self.name]
        if self.name not in known:
            known[self.name] = ActionPaths(self._read.paths, self._settable)
        self._paths = known[self.name]
        self._flow = self.place[0] if self.place else analysis.of_flow(next(iter(analysis.program.flows)))
        slots = {name: self.value(slot(name)) for name in analysis.read_by(self.name)}
        self._inputs = self.scope | {"slots": slots}

    def usual(self) -> Outcome:
        return self._failure() or self._along(self._ways[0], {})

    def alternatives(self) -> Iterator[Outcome]:
        """One for each way in which what is tested, or what is empty, can differ."""
        found: dict[str, tuple[_Way, Values]] = {}
        for way in [] if self._failure() else self._ways:
            tested = (options for group, options in way.groups if not self._tested.isdisjoint(group.variables))
            for wanted in ({}, *(each for options in tested for each in options[1:])):
                values = way.values(wanted).items()
                telling = [(each, value if each in self._tested else value is None) for each, value in values]
                found.setdefault(repr(telling), (way, wanted))
        return iter([*(self._along(*each) for each in [*found.values()][1:]), *self.crashes()])

    def nearest(self, wanted: Mapping[Variable, Any]) -> Outcome:
        def misses(way: _Way) -> int:
            values = way.values(wanted)
            return sum(values.get(e, self.value(e)) != wanted.get(e, self.value(e)) for e in {*values, *wanted})

        if failure := self._failure():
            return failure
        if self._is_skipped:
            return self._along(self._ways[0], wanted)
        fitting = next((each for each in self._ways if not misses(each)), None)
        return self._along(fitting or min((self._way(e.rank, wanted) or e for e in self._ways), key=misses), wanted)

    def crashes(self) -> list[str]:
        return [_worded(each) for each in self._crashes if not each.decided]

    def _failure(self) -> str | None:
        sure = (_worded(each) for each in self._crashes if each.decided)
        return self._crash() or next(sure, None) or (None if self._ways else RAISES)

    @cached_property
    def _is_skipped(self) -> bool:
        """A validator is not called for an empty slot that it needs."""
        return any(self.value(each) is None for each in self._analysis.validated_only_if_filled(self.name))

    @cached_property
    def _crashes(self) -> list[Crash]:
        """Less those that a made-up value would cause, such as a key that the back end never gives."""
        analysis = self._analysis

        def is_made_up(crash: Crash) -> bool:
            variables = analysis.expressions.operand(crash.when).variables
            return any(analysis.writers.is_made_up(each) and self.value(each) is not None for each in variables)

        crashes = () if self._is_skipped else self._read.crashes
        return [each for each in crashes if self._holds(each.when) and not is_made_up(each)]

    @cached_property
    def _ways(self) -> list[_Way]:
        """Those that the present values allow."""
        if self._is_skipped:
            return [_Way(ActionPath(decided=True), [], 0)]
        paths = self._paths
        allowed = [index for index, (path, _) in enumerate(paths.ranked) if self._holds(path.when)]
        allowed = [index for index in allowed if paths.ranked[index][0].decided][:1] or allowed
        key = self._flow, repr((allowed, self._handed_back, *map(self.value, paths.inputs)))
        if key not in paths.ways:
            paths.ways[key] = [way for index in allowed if (way := self._way(index, {}))]
        return paths.ways[key]

    @cached_property
    def _handed_back(self) -> Values:
        """A validator mostly hands back what it was given."""
        own = (each for each in self._settable if self.name == validating_action(each.name))
        return {each: value for each in own if (value := self.value(each)) is not None}

    def _holds(self, condition: tree.Node | None) -> bool:
        try:
            return condition is None or self._analysis.test_of(condition)(self._inputs)
        except ConditionError:
            return False

    def _along(self, way: _Way, wanted: Mapping[Variable, Any]) -> Outcome:
        # What reads nothing of the conversation is up to the world outside, which may be in any state.
        is_free = way.path.decided or len(self._ways) == 1 or (self._read.reads_exact and not self._read.reads)
        doubts, values = dict.fromkeys(self._settable, Doubt.NONE if is_free else Doubt.UNREAD), way.values(wanted)
        for group, options in way.groups:
            for variable in group.variables if options[1:] else group.made_up:
                doubts[variable] = self._doubt_of(variable, values, options[0][variable])
        forks = any(doubt and each in self._tested for each, doubt in doubts.items())
        return Stub(reply(values).events, [], doubts, forks)

    def _doubt_of(self, variable: Variable, values: Values, usual: Any) -> Doubt:
        """A flag or a count that comes with a list may well say whether it is empty."""
        value, others = values[variable], self._tested.intersection(values) - {variable}
        if value != usual and (value is None or (value == [] and others)):
            return Doubt.MISSING
        return Doubt.UNREAD if value == usual or isinstance(value, bool | list) else Doubt.MADE_UP

    def _way(self, index: int, wanted: Mapping[Variable, Any]) -> _Way | None:
        """None if no values were found with which it takes that path."""
        found, (path, groups) = [], self._paths.ranked[index]
        for group in groups:
            held = {each: self.value(each) for each in group.inputs}
            first = {each: value for each, value in self._handed_back.items() if each in group.made_up}
            last = {each: wanted[each] for each in group.made_up if each in wanted}
            if not (options := group.options(self._flow, held, first, last)):
                return None
            found.append((group, options))
        return _Way(path, found, index)


def _fullness(path: ActionPath) -> tuple[int, int]:
    given = sum(not isinstance(each.value, Fixed) or bool(each.value.value) for each in path.sets)
    return given, sum(not isinstance(each.value, Fixed) for each in path.sets)


def _worded(crash: Crash) -> str:
    return f"{crash.cause}, at {crash.span}"
