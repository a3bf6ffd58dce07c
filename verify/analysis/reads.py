"""What decides the course of each step, and what it prints, with the invariants that watch it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import islice

from flowc.compiler.analysis.effects import tested_at
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import Uses, Variable
from flowc.compiler.model import Condition, Slot, State
from flowc.verify.analysis.writers import AssumedWriters

# How many flows past a link are looked at for the values that they read.
MAX_FLOWS_AHEAD = 8


class ProgramReads:
    def __init__(self, index: ProgramIndex, stubbed: Mapping[str, Iterable[str]]) -> None:
        self.index = index
        self.program = program = index.program
        self.expressions = index.expressions
        self.writers = AssumedWriters(index, stubbed)
        self.reads_beyond = cache(self._reads_beyond)
        self.required_before = cache(self._required_before)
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
        found += map(self.expressions.uses, does.templates) if does.waits == "never" else ()
        return found

    def output(self, state: State) -> list[Uses]:
        return self.expressions.output(self.index.effects(state))

    def mentions_elsewhere(self, variable: Variable) -> list[Uses]:
        """In guards, prompt triggers and listeners, which any flow's values may meet."""
        return self._outside_steps.get(variable, [])[:MAX_FLOWS_AHEAD]

    @cached_property
    def _outside_steps(self) -> dict[Variable, list[Uses]]:
        conditions = [each.condition for each in self.program.listeners]
        for flow in self.program.flows.values():
            conditions += (flow.guard, flow.prompt_trigger.condition if flow.prompt_trigger else None)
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
