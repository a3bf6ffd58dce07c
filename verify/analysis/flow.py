"""All that the search and the solver know of one flow, with the flows that it calls."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from flowc.compiler.analysis.cfg import ControlFlowGraph, Node
from flowc.compiler.analysis.liveness import Liveness
from flowc.compiler.analysis.uses import Uses, Variable, merged, slot
from flowc.compiler.model.code import Kind
from flowc.verify.analysis.clock import reads_clock
from flowc.verify.analysis.code import required, variable_of
from flowc.verify.analysis.reads import ProgramReads
from flowc.verify.analysis.values import action_values, of_kind, user_values
from flowc.verify.coverage import Transition, transition_of


class FlowAnalysis:
    def __init__(self, analysis: ProgramReads, graph: ControlFlowGraph) -> None:
        self._analysis = analysis
        self.graph = graph
        self._tests = {node: self._tests_at(node) for node in graph.nodes}
        self._output = {node: self._output_at(node) for node in graph.nodes}
        self._values: dict[tuple[Variable, bool], list[Any]] = {}

    @cached_property
    def tested(self) -> Liveness:
        """Variables whose values can change what happens next."""
        return Liveness(self.graph, self._variables(self._tests), self._overwritten)

    @cached_property
    def needed(self) -> Liveness:
        """Variables for which it matters whether they are empty: a reply prints them, or a loop asks again."""
        reads = self._variables(self._output)
        for node in self.graph.nodes:
            if node.loop and (variable := asked(node)):
                reads[node].append(variable)
        return Liveness(self.graph, reads, self._overwritten)

    @cached_property
    def tested_this_turn(self) -> Liveness:
        """Variables that are tested before the next question."""
        return Liveness(self.graph, self._variables(self._tests), lambda node: None if _waits(node) else ())

    @cached_property
    def left_to_action(self) -> Liveness:
        """Variables that are read before another open action could set them."""
        reads = {node: merged([*self._tests[node], *self._output[node]]).variables for node in self.graph.nodes}
        for node in self.graph.nodes:
            if (name := node.effects.action) and self._analysis.writers.is_open(name):
                for arc in node.arrivals:
                    reads[arc.source] += merged(self._analysis.required_before(name)).variables
        return Liveness(self.graph, reads, self._hidden_by_action)

    @cached_property
    def mentions(self) -> dict[Variable, Uses]:
        """For each variable, every test and template that reads it or a variable computed from it."""
        parts = [part for reads in (*self._tests.values(), *self._output.values()) for part in reads]
        parts += self._analysis.expressions.condition(self.graph.flow.guard) if self.graph.flow.guard else ()
        found = defaultdict(list)
        for part in {id(each): each for each in parts}.values():
            for variable in self._analysis.writers.sources(part.variables):
                found[variable].append(part)
        return {variable: merged(each) for variable, each in found.items()}

    @cached_property
    def ways_back(self) -> set[Transition | None]:
        return {transition_of(arc) for arc in self.graph.arcs() if arc.goes_back}

    def values(self, variable: Variable, by_user: bool) -> list[Any]:
        """What to try for a variable that the user gives, or that an action sets."""
        if (variable, by_user) not in self._values:
            declared, mentions = self._analysis.declared(variable), self._all_mentions(variable)
            shown = self._analysis.shown(variable)
            self._values[variable, by_user] = (
                user_values(declared, mentions, shown)
                if by_user and declared
                else action_values(variable, declared, mentions, shown)
            )
        return self._values[variable, by_user]

    def samples(self, variable: Variable) -> list[Any]:
        return self.values(variable, self._analysis.writers.by_user(variable))

    def values_of_kind(self, variable: Variable, kind: Kind) -> list[Any]:
        return of_kind(kind, variable.name, self._all_mentions(variable), self.values(variable, by_user=False))

    def _all_mentions(self, variable: Variable) -> Uses:
        return merged([self.mentions.get(variable, Uses()), *self._analysis.mentions_elsewhere(variable)])

    @cached_property
    def reads_clock(self) -> bool:
        return any(reads_clock(part) for parts in self._tests.values() for part in parts)

    def counters_at(self, node: Node) -> list[Variable]:
        """Those that are counted up in the loop around the node."""
        return [each for each in self.tested.at(node) if each in self._counters] if node.loop else []

    @cached_property
    def _counters(self) -> set[Variable]:
        return set(filter(self._analysis.writers.is_counter, self.mentions))

    def compared_with(self, variable: Variable) -> list[Variable]:
        return [each for each in self.mentions.get(variable, Uses()).variables if each != variable]

    def _tests_at(self, node: Node) -> list[Uses]:
        if link := node.effects.link:
            return self._analysis.reads_beyond(link.flow)[0]
        return [*self._analysis.tests(node.state), *self._analysis.always_tested]

    def _output_at(self, node: Node) -> list[Uses]:
        link = node.effects.link
        return self._analysis.reads_beyond(link.flow)[1] if link else self._analysis.output(node.state)

    def _variables(self, reads: dict[Node, list[Uses]]) -> dict[Node, list[Variable]]:
        return {node: [each for part in parts for each in part.variables] for node, parts in reads.items()}

    def _overwritten(self, node: Node) -> Iterable[Variable]:
        does = node.effects
        if does.fills and (step := does.question) and not does.templates:
            # Unless a step or an earlier lap has filled it, a slot holds one of the answers that its question gets.
            prefilled = node.loop or slot(step.slot) in self._analysis.writers.assignments
            return () if prefilled and not step.ask_before_filling else [slot(step.slot)]
        if does.templates:
            return ()
        if (name := does.action) in self._analysis.writers.exact:
            paths = self._analysis.writers.code[name].paths
            sure = [{variable_of(each) for each in path.sets if each.sure} for path in paths]
            return set.intersection(*sure).difference(merged(self._read_first(name)).variables) if sure else ()
        return [Variable(each.scope, each.name) for each in does.assignments]

    def _read_first(self, action: str) -> list[Uses]:
        needed = (Uses((tuple(each),)) for each in required(self._analysis.writers.code[action]))
        return [*self._analysis.deciding(action), *self._analysis.required_before(action), *needed]

    def _hidden_by_action(self, node: Node) -> Iterable[Variable] | None:
        name = node.effects.action
        return self._overwritten(node) if name is None else self._analysis.writers.declared.get(name)


def _waits(node: Node) -> bool:
    return node.effects.question is not None or node.effects.waits == "always"


def asked(node: Node) -> Variable | None:
    return slot(node.effects.question.slot) if node.effects.question else None
