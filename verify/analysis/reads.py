"""What decides the course of each step, and what it prints, with the invariants that watch it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import islice
from typing import Any

from flowc.compiler.analysis.effects import tested_at
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import Uses, Variable, merged, slot
from flowc.compiler.model import Condition, Flow, Slot, State
from flowc.compiler.model.names import validating_action
from flowc.grammar.evaluation import compile_condition
from flowc.verify.analysis.code import deciding, required
from flowc.verify.analysis.samples import values_in_tests, values_on_buttons
from flowc.verify.analysis.writers import AssumedWriters

# How many flows past a link are looked at for the values that they read.
MAX_FLOWS_AHEAD = 8
MAX_TESTS_ELSEWHERE = 6

_NULLABLE = re.compile(r"\b(None|Optional)\b")


def entry_conditions(flow: Flow) -> list[Condition]:
    return [each for each in (flow.guard, flow.requires.condition if flow.requires else None) if each]


class ProgramReads:
    def __init__(self, index: ProgramIndex, stubbed: Mapping[str, Iterable[str]]) -> None:
        self.index = index
        self.program = program = index.program
        self.expressions = index.expressions
        self.writers = AssumedWriters(index, stubbed)
        self.reads_beyond = cache(self._reads_beyond)
        self.required_before = cache(self._required_before)
        self.deciding = cache(self._deciding)
        self.read_by = cache(lambda action: [each.name for each in merged(self.deciding(action)).variables])
        self.test_of = cache(compile_condition)
        always = (each.condition for each in program.invariants if each.kind == "always")
        self.always_tested = self.expressions.conditions(always)

    def declared(self, variable: Variable) -> Slot | None:
        return self.program.slots.get(variable.name) if variable.scope == "slots" else None

    def conditions(self, state: State) -> list[Condition]:
        return tested_at(state, self.index.effects(state))

    def tests(self, state: State) -> list[Uses]:
        """What decides a step's course: its conditions, the invariants on it, and what it computes."""
        does, conditions = self.index.effects(state), self.conditions(state)
        if does.question and does.question.slot in self.program.slots:
            conditions += (each.condition for each in self.program.slots[does.question.slot].rejections)
        found = self.expressions.conditions(conditions)
        found += self.required_before(does.runs) if does.runs else ()
        found += (part for name in does.actions for part in self.deciding(name))
        found += map(self.expressions.uses, does.templates) if does.waits == "never" or does.question else ()
        return found

    def output(self, state: State) -> list[Uses]:
        """What it prints, and the slots that its actions cannot do without."""
        does = self.index.effects(state)
        codes = filter(None, map(self.writers.code.get, does.actions))
        return [*self.expressions.output(does), *(Uses((tuple(each),)) for code in codes for each in required(code))]

    def validated_only_if_filled(self, action: str) -> list[Variable]:
        """The slot of a plain function that validates it, unless the function takes None as well."""
        code = self.writers.code.get(action)
        own = (each for each in (code.parameters if code else ()) if action == validating_action(each.name))
        return [slot(each.name) for each in own if not (each.has_default or _NULLABLE.search(each.annotation or ""))]

    def shown(self, variable: Variable) -> list[Any]:
        """The values that the project gives a slot in its `examples`, its buttons and its tests."""
        declared = self.declared(variable)
        tested = self._in_tests.get(variable.name, ())
        return [*declared.examples, *self.on_buttons.get(variable.name, ()), *tested] if declared else []

    @cached_property
    def on_buttons(self) -> dict[str, list[Any]]:
        return values_on_buttons(self.program)

    @cached_property
    def _in_tests(self) -> dict[str, list[Any]]:
        return values_in_tests(self.program)

    @cached_property
    def tested_anywhere(self) -> set[Variable]:
        parts = (part for _, state, _ in self.index.steps for part in self.tests(state))
        return {*merged([*parts, *self.always_tested]).variables, *self._outside_steps}

    @cached_property
    def tested_later(self) -> set[Variable]:
        """What can outlast a flow and decide the course of another: what guards and invariants read, and what
        a flow tests without having asked for it or run an action that sets it."""
        found = {*self._outside_steps, *merged(self.always_tested).variables}
        for flow in self.index.flows:
            steps = list(map(self.index.effects, flow.states.values()))
            own = {each for does in steps for name in does.actions for each in self.writers.declared.get(name, ())}
            if not any(self.writers.is_open(name) for does in steps for name in does.actions):
                found |= set(merged(part for each in flow.states.values() for part in self.tests(each)).variables) - own
        return {each for each in found if each in self._outside_steps or not self.writers.by_user(each)}

    def _deciding(self, action: str) -> list[Uses]:
        code = self.writers.code.get(action)
        succeeds = self.expressions.conditions([self.program.actions[action].succeeded_if])
        return [*(deciding(code, self.expressions) if code else ()), *succeeds]

    def mentions_elsewhere(self, variable: Variable) -> list[Uses]:
        """In guards, prompt triggers and listeners. What an action sets may also meet the tests of any step."""
        found = self._outside_steps.get(variable, [])[:MAX_FLOWS_AHEAD]
        return (
            [*found, *self._in_steps[variable][:MAX_TESTS_ELSEWHERE]] if variable in self.writers.code_writes else found
        )

    @cached_property
    def _in_steps(self) -> dict[Variable, list[Uses]]:
        found = defaultdict(list)
        for part in {
            id(part): part for _, state, _ in self.index.steps for part in self.tests(state) if part.constants
        }.values():
            for variable in part.variables:
                found[variable].append(part)
        return found

    @cached_property
    def _outside_steps(self) -> dict[Variable, list[Uses]]:
        conditions = [each.condition for each in self.program.listeners]
        for flow in self.program.flows.values():
            conditions += (*entry_conditions(flow), flow.prompt_trigger.condition if flow.prompt_trigger else None)
            conditions += (each.condition for each in flow.listeners)
        found = defaultdict(list)
        for part in self.expressions.conditions(conditions):
            for variable in part.variables:
                found[variable].append(part)
        return dict(found)

    def _required_before(self, name: str) -> list[Uses]:
        invariants = self.program.invariants
        return self.expressions.conditions(
            each.condition for each in invariants if each.subject and each.subject.name == name
        )

    def _reads_beyond(self, flow_id: str) -> tuple[list[Uses], list[Uses]]:
        """The tests and the output of a flow, and of the first few that it leads to."""
        flows = islice(self.index.call_graph.reached_from([flow_id]), MAX_FLOWS_AHEAD)
        states = [state for each in flows for state in self.program.flows[each].states.values()]
        return [part for each in states for part in self.tests(each)], [
            part for each in states for part in self.output(each)
        ]
