"""All the paths through a stretch of a flow, as one formula that grows with the steps and not with the paths.

It allows more than conversations can do, never less. So what it rules out is proved impossible, and what it
allows is only a candidate, to be replayed on the engine.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from flowc.compiler.analysis.cfg import Arc, Node
from flowc.compiler.analysis.jinja import copied
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Collect, Condition, Predicate
from flowc.compiler.model.topics import Scan
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.proof.conditions import Conditions, is_false
from flowc.verify.proof.domains import Domains
from flowc.verify.proof.terms import Kind, Term, Terms, Value, Verdict
from flowc.verify.proof.waiting import Waiting, assigned


class Cause(IntEnum):
    """Why a value changes without a step saying so, from the most ordinary reason to the least."""

    ANSWER = 0
    ACTION = 1
    EARLY = 2
    ENTRY = 3
    CLEARED = 4
    ELSEWHERE = 5


class Change(NamedTuple):
    node: Node
    variable: Variable
    cause: Cause
    happens: Term
    value: Value


class Paths:
    """Nodes before the stretch may have done anything. Unless `trusting`, so may the project's own code."""

    def __init__(
        self,
        terms: Terms,
        analysis: ProgramAnalysis,
        flow_analysis: FlowAnalysis,
        waiting: Waiting,
        stretch: range,
        trusting: bool,
    ) -> None:
        self.terms = terms
        self.domains = Domains(terms, analysis, flow_analysis)
        self.nodes = flow_analysis.graph.nodes[stretch.start : stretch.stop]
        self._analysis, self._flow_analysis, self._waiting, self._trusting = analysis, flow_analysis, waiting, trusting
        self._conditions = Conditions(terms, analysis.expressions, self.domains.known)
        self._stretch = stretch
        self._before: dict[tuple[Node, Variable], Value] = {}
        self._after: dict[tuple[Node, Variable], Value] = {}
        self._entry = terms.integer()
        self.changes: list[Change] = []
        self.begins: dict[Node, Term] = {}
        self.reached: dict[Node, Term] = {}
        self.finished: dict[Node, Term] = {}
        self.taken: dict[Arc, Term] = {}
        self.rejected: dict[Node, list[Term]] = {}
        self.unhandled: dict[Node, Term] = {}
        self.failing: dict[Node, Term] = {}
        for node in self.nodes:
            self._encode(node)

    def on_arrival(self, condition: Condition, node: Node) -> Verdict:
        return self._conditions.verdict(condition, lambda variable: self.before(node, variable), (node, "before"))

    def on_leaving(self, condition: Condition, node: Node) -> Verdict:
        return self._conditions.verdict(condition, lambda variable: self.after(node, variable), node)

    def before(self, node: Node, variable: Variable) -> Value:
        """Works forwards from the nodes that it depends on, since recursion would go as deep as the flow is long."""
        needed = [] if (node, variable) in self._before else [node]
        listed = set(needed)
        for each in needed:
            for arc in self._arrivals(each):
                source = arc.source
                if source not in listed and (source, variable) not in self._after and asked(source) != variable:
                    listed.add(source)
                    needed.append(source)
        for each in sorted(needed, key=lambda each: each.index):
            if (each, variable) not in self._before:
                self._before[each, variable] = self._merged(each, variable)
        return self._before[node, variable]

    def after(self, node: Node, variable: Variable) -> Value:
        if (node, variable) not in self._after:
            self._after[node, variable] = self._effect(node, variable)
        return self._after[node, variable]

    def _arrivals(self, node: Node) -> list[Arc]:
        return [arc for arc in node.arrivals if not arc.goes_back and arc.source.index in self._stretch]

    def _encode(self, node: Node) -> None:
        terms, arrivals = self.terms, self._arrivals(node)
        from_outside = (arc for arc in node.arrivals if arc not in arrivals and not self._waiting.closes_loop(arc))
        if node in self._flow_analysis.graph.entries or any(from_outside):
            self.begins[node] = self._entry == node.index
        ways = [self.begins.get(node, terms.false), *(self.taken[arc] for arc in arrivals)]
        self.reached[node] = self.finished[node] = terms.named(terms.any(ways))
        self.failing[node] = terms.false
        if (step := node.effects.question) and not self._waiting.does_anything(node):
            self._encode_question(node, step)
        self._encode_edges(node)

    def _encode_question(self, node: Node, step: Collect) -> None:
        terms, variable = self.terms, Variable("slots", step.slot)
        given = self.domains.held(variable, empty=False)
        self.changes.append(Change(node, variable, Cause.ANSWER, terms.true, given))

        def verdict(condition: Condition) -> Verdict:
            return self._conditions.verdict(
                condition, lambda each: given if each == variable else self.after(node, each), node
            )

        passing, self.rejected[node] = self.reached[node], []
        for condition in self._validation(variable):
            passing = terms.all([passing, is_false(terms, verdict(condition))])
        for rejection in step.rejections:
            result = verdict(rejection.condition)
            self.rejected[node].append(terms.all([passing, terms.any(result)]))
            self.failing[node] = terms.any([self.failing[node], terms.all([passing, result.fails])])
            passing = terms.all([passing, is_false(terms, result)])
        if step.skip_if is not None or step.validator in self._analysis.program.actions:
            # The step can then end with a value that its rejections never saw.
            value = self.domains.held(variable, empty=step.skip_if is not None)
            self._after[node, variable] = self._changed(node, variable, Cause.ELSEWHERE, given, value)
            passing = terms.any([passing, terms.all([self.reached[node], self.changes[-1].happens])])
        else:
            self._after[node, variable] = given
        self.finished[node] = terms.named(passing)

    def _validation(self, variable: Variable) -> Iterable[Condition]:
        """The slot's own rejections, where every value that it can hold has been through them."""
        writers, declared = self._analysis.writers, self._analysis.program.slots[variable.name]
        written = (each.template or each.value is not None for _, each in writers.assignments.get(variable, ()))
        overridden = not self._analysis.program.flows["pattern_validate_slot"].span.built_in
        if overridden or any(written) or declared.initial_value is not None or writers.by_some_action(variable):
            return ()
        reads = {each.condition: self._analysis.expressions.condition(each.condition) for each in declared.rejections}
        alone = (
            c for c in reads if all(part.only_variables and part.variables in ([], [variable]) for part in reads[c])
        )
        return alone if len(writers.authors(variable)) == 1 else ()

    def _encode_edges(self, node: Node) -> None:
        terms, step = self.terms, node.state.step
        outcomes = list(dict.fromkeys(edge.on for edge in node.edges)) or [None]
        outcome = terms.integer() if len(outcomes) > 1 else None
        # The edge to a topic that is waiting is passed over.
        roots = (step.roots or {}) if isinstance(step, Scan) else {}
        barrable = {target for key, target in roots.items() if key in self._analysis.waiting_keys}
        undecided = {
            each: self.finished[node] if outcome is None else terms.all([self.finished[node], outcome == index])
            for index, each in enumerate(outcomes)
        }
        for arc in node.arcs:
            on, condition = (arc.edge.on, arc.edge.condition) if arc.edge else (None, None)
            result = self.on_leaving(condition, node) if condition else Verdict(terms.true, terms.false)
            if arc.edge and arc.edge.target in barrable:
                result = Verdict(terms.all([result.holds, terms.flag()]), terms.all([result.fails, terms.flag()]))
            self.taken[arc] = terms.named(terms.all([undecided[on], result.holds]))
            if isinstance(condition, Predicate):
                self.failing[node] = terms.any([self.failing[node], terms.all([undecided[on], result.fails])])
            undecided[on] = terms.named(terms.all([undecided[on], is_false(terms, result)]))
        self.unhandled[node] = terms.any(undecided.values())

    def _merged(self, node: Node, variable: Variable) -> Value:
        ways = [(self.taken[arc], self.after(arc.source, variable)) for arc in self._arrivals(node)]
        if node in self.begins:
            declared = self._analysis.declared(variable)
            initial = self.terms.constant(declared.initial_value if declared else None)
            ways.append((self.begins[node], self._changed(node, variable, Cause.ENTRY, initial, self._any(variable))))
        value = ways[-1][1]
        for taken, other in ways[:-1]:
            value = self.terms.pick(taken, other, value)
        if node.loop and any(arc.goes_back for arc in node.arrivals):
            loop = self._flow_analysis.graph.nodes[node.loop[0] : node.loop[1] + 1]
            if any(self._may_change(each, variable, value) for each in loop):
                return self._changed(node, variable, Cause.ELSEWHERE, value, self._any(variable))
        return value

    def _may_change(self, node: Node, variable: Variable, value: Value) -> bool:
        if asked(node) and (not self._keeps(node, variable) or self._may_be_given(variable, value)):
            return True
        acts = node.effects.action is not None or self._waiting.does_anything(node)
        return acts or variable in assigned(node) or variable in self._analysis.writers.untracked

    def _may_be_given(self, variable: Variable, value: Value) -> bool:
        return Kind.NULL in value.kinds and self._analysis.writers.by_user(variable)

    def _keeps(self, node: Node, variable: Variable) -> bool:
        return self._waiting.keeps(node, variable) and (self._trusting or not self._analysis.program.actions)

    def _effect(self, node: Node, variable: Variable) -> Value:
        does, writers = node.effects, self._analysis.writers
        if self._waiting.does_anything(node) or variable in writers.untracked:
            if asked(node) == variable:
                self.changes.append(Change(node, variable, Cause.ANSWER, self.terms.true, self._any(variable)))
                return self.changes[-1].value
            return self._changed(node, variable, Cause.ELSEWHERE, self.before(node, variable), self._any(variable))
        if does.assignments and variable in assigned(node):
            return self._assignment(node, variable)
        value = self.before(node, variable)
        if name := node.effects.action:
            return self._action(node, name, variable, value)
        if not does.question:
            return value
        keeps, by_user = self._keeps(node, variable), writers.by_user(variable)
        if keeps and not self._may_be_given(variable, value):
            return value
        cause = Cause.EARLY if by_user else Cause.ELSEWHERE
        changed = self._changed(node, variable, cause, value, self._any(variable))
        return self.terms.pick(self.terms.is_a(value, Kind.NULL), changed, value) if keeps else changed

    def _assignment(self, node: Node, variable: Variable) -> Value:
        targets = list(assigned(node))
        last = node.effects.assignments[len(targets) - 1 - targets[::-1].index(variable)]
        if last.template is None:
            return self.terms.constant(self.domains.stored(variable, last.value))
        source = copied(self._analysis.expressions.templates.parse(last.template.source.strip()))
        declared = self._analysis.declared(variable)
        if source is not None and source not in targets and not (declared and declared.values):
            return self.before(node, source)
        return self.terms.fresh()

    def _action(self, node: Node, name: str, variable: Variable, value: Value) -> Value:
        writers = self._analysis.writers
        if writers.may_set(name, variable) or not (self._trusting or name in writers.promised):
            return self._changed(node, variable, Cause.ACTION, value, self._any(variable))
        if writers.is_open(name) and writers.by_user(variable):
            return self._changed(node, variable, Cause.CLEARED, value, self.terms.constant(None))
        return value

    def _any(self, variable: Variable) -> Value:
        writers = self._analysis.writers
        doubted = not self._trusting and (writers.unfilled(variable) or writers.any_action_may)
        return self.domains.anything(variable) if doubted else self.domains.held(variable)

    def _changed(self, node: Node, variable: Variable, cause: Cause, old: Value, new: Value) -> Value:
        self.changes.append(Change(node, variable, cause, self.terms.flag(), new))
        return self.terms.pick(self.changes[-1].happens, new, old)
