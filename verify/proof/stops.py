"""Where a formula forgets values: at a pause, at the head of a loop, and wherever others may change them."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import Literal, NamedTuple

from flowc.compiler.analysis.cfg import Arc, Node
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Condition, Requirement
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.proof.conditions import Conditions, is_false
from flowc.verify.proof.domains import Domains
from flowc.verify.proof.interference import Interference
from flowc.verify.proof.jinja_values import Lookup
from flowc.verify.proof.terms import Term, Terms, Value
from flowc.verify.proof.waiting import Waiting


class Cause(IntEnum):
    """Why a value changes without a step saying so, from the most ordinary reason to the least."""

    ANSWER = 0
    CODE = 1
    ACTION = 2
    EARLY = 3
    ENTRY = 4
    CLEARED = 5
    ELSEWHERE = 6


class Change(NamedTuple):
    node: Node
    variable: Variable
    cause: Cause
    happens: Term
    value: Value


class Point(NamedTuple):
    """The variables at some moment, and when a path gets there."""

    reached: Term
    values: Lookup


class Stop(NamedTuple):
    """A place at which the formula forgets: what holds at each of the `arrivals` may be assumed once it `resumes`.

    A run begins at an `entry`, and comes round to a `loop`. Other runs may take over during a `wait`, and before
    a `rewind` brings the flow back from a later one. `resumes.reached` is free, so that assuming hides no arrival.
    """

    kind: Literal["entry", "loop", "wait", "rewind"]
    node: Node
    arrivals: list[Point]
    resumes: Point


class Stops(list[Stop]):
    """Those of one stretch of a flow. `way` says by which of its `ways` the run began."""

    def __init__(self, terms: Terms, interference: Interference, flow_analysis: FlowAnalysis, waiting: Waiting) -> None:
        super().__init__()
        self.terms, self.waiting = terms, waiting
        self._others, self._analysis, self._graph = interference, interference.analysis, flow_analysis.graph
        self.domains = Domains(terms, interference, flow_analysis.samples)
        self.conditions = Conditions(terms, self._analysis, self.domains.known, self._graph.flow)
        self.way, self.ways = terms.integer(), interference.ways_in(self._graph.flow.id)
        self.guarded = terms.flag()
        self.changes: list[Change] = []
        self.taken: dict[Arc, Term] = {}

    def unanswered(self, node: Node, variable: Variable) -> Term:
        """That the way to the node has passed no question for the variable."""
        arcs = (arc for each in self.waiting.asks_before(node, variable) for arc in each.arcs)
        return self.terms.no(self.terms.any(self.taken[arc] for arc in arcs if arc in self.taken))

    def holds(self, condition: Condition, values: Lookup) -> Term:
        return self.conditions.verdict(condition, values, values).holds

    def require(self, node: Node, point: Point, requires: Requirement | None) -> Point:
        if requires is None:
            return point
        terms = self.terms
        if requires.otherwise:
            is_unmet = terms.no(self.holds(requires.condition, point.values))
            point = self.pause("wait", node, point, is_unmet, before_entry=True)
        is_met = terms.any([terms.no(self.guarded), self.holds(requires.condition, point.values)])
        return Point(terms.all([point.reached, is_met]), point.values)

    def loop(self, node: Node, point: Point) -> Point:
        assert node.loop is not None
        loop, waiting = self._graph.nodes[node.loop[0] : node.loop[1] + 1], self.waiting

        def may_change(each: Node, variable: Variable) -> bool:
            pauses = waiting.waits(each) or waiting.is_target(each) or waiting.is_settled_later(each)
            is_lost = (pauses and not waiting.keeps(each, variable)) or waiting.is_loose(each, variable)
            return is_lost or waiting.may_write(each, variable)

        def value(variable: Variable) -> Value:
            changes = variable in self._analysis.writers.untracked or any(may_change(each, variable) for each in loop)
            return (
                self.changed(node, variable, Cause.ELSEWHERE, point.values(variable))
                if changes
                else point.values(variable)
            )

        self.append(stop := Stop("loop", node, [point], Point(self.terms.flag(), cache(value))))
        return Point(self.terms.all([point.reached, stop.resumes.reached]), stop.resumes.values)

    def pause(
        self, kind: Literal["wait", "rewind"], node: Node, point: Point, pauses: Term, before_entry: bool = False
    ) -> Point:
        """If it `pauses`, whatever the flow does not keep may change, but not so as to falsify what let it in."""
        terms, waiting = self.terms, self.waiting

        def value(variable: Variable) -> Value:
            old = point.values(variable)
            if not waiting.keeps(node, variable, if_answered=True) or (
                waiting.does_anything(node) and not before_entry
            ):
                return self.changed(node, variable, Cause.ELSEWHERE, old, only_if=pauses)
            if waiting.keeps(node, variable):
                return old
            is_open = terms.all([pauses, self.unanswered(node, variable)])
            return self.changed(node, variable, Cause.ELSEWHERE, old, only_if=is_open)

        values, goes_on = cache(value), terms.flag()
        arrival = Point(terms.all([point.reached, pauses]), point.values)
        self.append(Stop(kind, node, [arrival], Point(goes_on, values)))
        watched = terms.true if waiting.does_anything(node) else self._still_allowed(node, point.values, values)
        watched = terms.all([watched, *(self._same_way(each, point.values, values) for each in waiting.retested(node))])
        return Point(terms.named(terms.all([point.reached, terms.any([terms.no(pauses), goes_on]), watched])), values)

    def _same_way(self, branch: Node, before: Lookup, after: Lookup) -> Term:
        """If the branch still went the way that it was taken `before` the pause, it does so `after` it."""
        terms = self.terms

        def ways(values: Lookup) -> Iterator[Term]:
            is_open = terms.true
            for edge in branch.edges:
                if edge.condition is None:
                    yield is_open
                    return
                verdict = self.conditions.verdict(edge.condition, values, values)
                yield terms.all([is_open, verdict.holds])
                is_open = terms.all([is_open, is_false(terms, verdict)])

        unanswered = (self.unanswered(branch, each) for each in self.waiting.answers_needed(branch))
        unwatched = terms.any([terms.no(self.guarded), *unanswered])
        return terms.all(
            terms.any([unwatched, terms.no(self.taken[arc]), terms.no(held), holds])
            for arc, held, holds in zip(branch.arcs, ways(before), ways(after), strict=False)
            if arc in self.taken
        )

    def settled_later(self, node: Node, point: Point) -> Point:
        """A new session may have begun by then. The branches are tested before what let the flow in is."""
        terms, others = self.terms, self._others

        def value(variable: Variable) -> Value:
            is_lost = others.is_signed_out(variable) or others.is_unprompted(variable)
            return (
                self.changed(node, variable, Cause.ELSEWHERE, point.values(variable))
                if is_lost
                else point.values(variable)
            )

        values = cache(value)
        tested = self._analysis.expressions.variables(edge.condition for edge in node.edges)
        watched = (
            terms.true if any(map(others.is_signed_out, tested)) else self._still_allowed(node, point.values, values)
        )
        self.append(stop := Stop("wait", node, [point], Point(terms.flag(), values)))
        return Point(terms.all([point.reached, stop.resumes.reached, watched]), values)

    def _still_allowed(self, node: Node, before: Lookup, after: Lookup) -> Term:
        """The engine drops a flow whose guard another has falsified, and tests its requirements when it goes on."""
        terms, flows = self.terms, self._analysis.program.flows
        requirements = (flows[each.flow].requires for each in (node, *node.callers()))
        watched = [(terms.true, each.condition) for each in requirements if each]
        for number, way in enumerate(self.ways):
            variables = self._analysis.expressions.variables([way.guard])
            if way.guard and not any(self.waiting.is_rewound(node, each) for each in variables):
                watched.append((self.way == number, way.guard))
        kept = (
            terms.any([terms.no(applies), terms.no(self.holds(condition, before)), self.holds(condition, after)])
            for applies, condition in watched
            if self._others.is_watched(self._graph.flow.id, condition)
        )
        yes = terms.constant(True)
        signed_in = (
            terms.any([terms.no(terms.same(before(each), yes)), terms.same(after(each), yes)])
            for each in self.waiting.relies_on(node)
        )
        return terms.any([terms.no(self.guarded), terms.all([*kept, *signed_in])])

    def changed(
        self, node: Node, variable: Variable, cause: Cause, old: Value, new: Value | None = None, only_if: Term = None
    ) -> Value:
        """It may take the new value, by default any that it can hold."""
        terms, new = self.terms, new or self.domains.held(variable)
        if new is old:
            return old
        self.changes.append(change := Change(node, variable, cause, terms.flag(), new))
        return terms.pick(terms.all([change.happens, terms.true if only_if is None else only_if]), new, old)
