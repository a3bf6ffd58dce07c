"""All the paths through a stretch of a flow, as one formula that grows with the steps and not with the paths.

It allows more than conversations can do, never less. So what it rules out is proved impossible, and what it
allows is only a candidate, to be replayed on the engine.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache, partial
from typing import Literal, NamedTuple

from flowc.compiler.analysis.cfg import Arc, Node
from flowc.compiler.analysis.uses import Variable, merged
from flowc.compiler.model import Collect, Condition, Predicate, Requirement
from flowc.compiler.model.topics import Scan
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.analysis.writers import Trust
from flowc.verify.proof.actions import ReadAction
from flowc.verify.proof.conditions import Conditions, is_false
from flowc.verify.proof.domains import Domains
from flowc.verify.proof.interference import Interference
from flowc.verify.proof.jinja_values import Lookup
from flowc.verify.proof.terms import Kind, Term, Terms, Value, Verdict
from flowc.verify.proof.waiting import Waiting

# After these, the run that they are a step of is gone.
_LAST_ACTIONS = ("action_restart", "action_hangup")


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


class Paths:
    """Nodes before the stretch may have done anything. Guards and requirements count only under `guarded`."""

    def __init__(
        self, terms: Terms, interference: Interference, flow_analysis: FlowAnalysis, waiting: Waiting, stretch: range
    ) -> None:
        self.terms, self.waiting = terms, waiting
        self._others, self._analysis, self._graph = interference, interference.analysis, flow_analysis.graph
        self.domains = Domains(terms, interference, flow_analysis.samples)
        self.conditions = Conditions(terms, self._analysis, self.domains.known, self._graph.flow)
        self.nodes = self._graph.nodes[stretch.start : stretch.stop]
        self._stretch = stretch
        self._before: dict[tuple[Node, Variable], Value] = {}
        self._entry, self._way = terms.integer(), terms.integer()
        self._ways = interference.ways_in(self._graph.flow.id)
        self._entering: dict[Node, Point] = {}
        self.guarded = terms.flag()
        self.linked = terms.any(self._way == number for number, way in enumerate(self._ways) if way.linked)
        self.changes: list[Change] = []
        self.stops: list[Stop] = []
        self.begins: dict[Node, Term] = {}
        # Where each step begins its own work, where it runs each action or response, and where its branches are tested.
        self.arriving: dict[Node, Point] = {}
        self.running: dict[Node, dict[str, list[Point]]] = {}
        self.leaving: dict[Node, Point] = {}
        self.taken: dict[Arc, Term] = {}
        self.rejected: dict[Node, list[Term]] = {}
        self.unhandled: dict[Node, Term] = {}
        self.failing: dict[Node, Term] = {}
        for node in self.nodes:
            self._encode(node)
        for stop in (each for each in self.stops if each.kind == "loop"):
            back = (arc for arc in stop.node.arrivals if arc.goes_back and arc in self.taken)
            stop.arrivals.extend(Point(self.taken[arc], partial(self._along, arc)) for arc in back)

    def holds(self, condition: Condition, values: Lookup) -> Term:
        return self.conditions.verdict(condition, values, values).holds

    def at_start(self) -> Lookup:
        """The variables when a run begins, before anything is assumed of them."""
        return next(each.resumes.values for each in self.stops if each.kind == "entry")

    def _encode(self, node: Node) -> None:
        terms = self.terms
        forward = self._arrivals(node)
        if node in self._graph.entries:
            self._entering[node] = self._enter(node)
        elif any(arc not in forward and not self.waiting.closes_loop(arc) for arc in node.arrivals):
            self._entering[node] = self._begin(node)
        ways = [
            *(self.taken[arc] for arc in forward),
            *([self._entering[node].reached] if node in self._entering else []),
        ]
        point = Point(terms.named(terms.any(ways)), partial(self._merged, node))
        if any(arc.goes_back for arc in node.arrivals):
            point = self._loop(node, point)
        if self.waiting.is_target(node):
            point = self._pause("rewind", node, point, terms.flag())
        self.arriving[node], self.running[node], self.failing[node] = point, {}, terms.false
        self.leaving[node] = point = self._take(node, self._step(node, point))
        self._encode_edges(node, point)

    def _begin(self, node: Node) -> Point:
        self.begins[node] = self._entry == node.index
        return Point(
            self.begins[node], cache(lambda each: self._changed(node, each, Cause.ENTRY, self.domains.initial(each)))
        )

    def _enter(self, node: Node) -> Point:
        terms, point = self.terms, self._begin(node)
        ways = []
        for number, way in enumerate(self._ways):
            holds = self.holds(way.holds, point.values) if way.holds else terms.true
            fails = self.holds(way.fails, point.values) if way.fails else terms.false
            ways.append(terms.all([self._way == number, holds, terms.no(fails)]))
        self.stops.append(stop := Stop("entry", node, [], Point(terms.flag(), point.values)))
        is_let_in = terms.any([terms.no(self.guarded), *ways]) if ways else terms.true
        point = Point(terms.all([point.reached, stop.resumes.reached, is_let_in]), point.values)
        return self._require(node, point, self._graph.flow.requires)

    def _require(self, node: Node, point: Point, requires: Requirement | None) -> Point:
        if requires is None:
            return point
        terms = self.terms
        if requires.otherwise:
            is_unmet = terms.no(self.holds(requires.condition, point.values))
            point = self._pause("wait", node, point, is_unmet, before_entry=True)
        is_met = terms.any([terms.no(self.guarded), self.holds(requires.condition, point.values)])
        return Point(terms.all([point.reached, is_met]), point.values)

    def _loop(self, node: Node, point: Point) -> Point:
        assert node.loop is not None
        loop, waiting = self._graph.nodes[node.loop[0] : node.loop[1] + 1], self.waiting

        def may_change(each: Node, variable: Variable) -> bool:
            pauses = waiting.waits(each) or waiting.is_target(each) or waiting.is_settled_later(each)
            is_lost = (pauses and not waiting.keeps(each, variable)) or waiting.is_loose(each, variable)
            return is_lost or waiting.may_write(each, variable)

        def value(variable: Variable) -> Value:
            changes = variable in self._analysis.writers.untracked or any(may_change(each, variable) for each in loop)
            return (
                self._changed(node, variable, Cause.ELSEWHERE, point.values(variable))
                if changes
                else point.values(variable)
            )

        self.stops.append(stop := Stop("loop", node, [point], Point(self.terms.flag(), cache(value))))
        return Point(self.terms.all([point.reached, stop.resumes.reached]), stop.resumes.values)

    def _pause(
        self, kind: Literal["wait", "rewind"], node: Node, point: Point, pauses: Term, before_entry: bool = False
    ) -> Point:
        """If it `pauses`, whatever the flow does not keep may change, but not so as to falsify what let it in."""
        terms, waiting = self.terms, self.waiting

        def value(variable: Variable) -> Value:
            old = point.values(variable)
            if waiting.keeps(node, variable) and not (waiting.does_anything(node) and not before_entry):
                return old
            return self._changed(node, variable, Cause.ELSEWHERE, old, only_if=pauses)

        values, goes_on = cache(value), terms.flag()
        arrival = Point(terms.all([point.reached, pauses]), point.values)
        self.stops.append(Stop(kind, node, [arrival], Point(goes_on, values)))
        watched = terms.true if waiting.does_anything(node) else self._still_allowed(node, point.values, values)
        return Point(terms.named(terms.all([point.reached, terms.any([terms.no(pauses), goes_on]), watched])), values)

    def _still_allowed(self, node: Node, before: Lookup, after: Lookup) -> Term:
        """The engine drops a flow whose guard another has falsified, and tests its requirements when it goes on."""
        terms, flows = self.terms, self._analysis.program.flows
        requirements = (flows[each.flow].requires for each in (node, *node.callers()))
        watched = [(terms.true, each.condition) for each in requirements if each]
        for number, way in enumerate(self._ways):
            variables = self._analysis.expressions.variables([way.guard])
            if way.guard and not any(self.waiting.is_rewound(node, each) for each in variables):
                watched.append((self._way == number, way.guard))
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

    def _step(self, node: Node, point: Point) -> Point:
        does, terms = node.effects, self.terms
        if does.runs and not does.question:
            self.running[node][does.runs] = [point]
        if does.runs in _LAST_ACTIONS and does.built_in:
            self._pause("wait", node, point, terms.true)
            return Point(terms.false, point.values)
        if self.waiting.does_anything(node):
            return self._anything(node, point)
        if does.question:
            return self._question(node, does.question, point)
        if node.enters_call:
            return self._require(node, point, self.waiting.requirement(node))
        if does.action:
            point = self._action(node, does.action, point)
            return self._settled_later(node, point) if self.waiting.is_settled_later(node) else point
        for index in range(len(does.assignments)):
            point = Point(point.reached, cache(partial(self._assigned, node, index, point.values)))
        return self._pause("wait", node, point, terms.true) if self.waiting.waits(node) else point

    def _anything(self, node: Node, point: Point) -> Point:
        """Only what waits, or is built in, is known to do no more than a user's messages could."""
        does = node.effects
        resumed = self._pause("wait", node, point, self.terms.true)
        if (does.built_in and not does.built_in.resets_slots) or (does.waits == "always" and not does.runs):
            return resumed

        def value(variable: Variable) -> Value:
            if asked(node) != variable:
                return self._changed(node, variable, Cause.ELSEWHERE, resumed.values(variable))
            self.changes.append(Change(node, variable, Cause.ANSWER, self.terms.true, self.domains.held(variable)))
            return self.changes[-1].value

        after = Point(resumed.reached, cache(value))
        self.running[node] |= {name: [point, after] for name in (*does.actions, does.runs) if name}
        return after

    def _question(self, node: Node, step: Collect, arrival: Point) -> Point:
        terms, variable = self.terms, Variable("slots", step.slot)
        validator = step.validator if step.validator in self._analysis.program.actions else None
        asking = _with(arrival.values, variable, terms.constant(None))
        resumed = self._pause("wait", node, Point(arrival.reached, asking), terms.true)
        stop = self.stops[-1]
        given = self.domains.held(variable, empty=validator is not None)
        self.changes.append(Change(node, variable, Cause.ANSWER, terms.true, given))
        point = self._unrejected(node, step, Point(resumed.reached, _with(resumed.values, variable, given)))
        askers = (*(each for each in node.effects.actions if each != validator), step.utter.name)
        again = Point(resumed.reached, _with(resumed.values, variable, terms.constant(None)))
        self.running[node] |= {each: [*stop.arrivals, again] for each in askers}
        if validator:
            self.running[node][validator] = [point]
            point = self._action(node, validator, point)
            is_empty = terms.is_a(point.values(variable), Kind.NULL)
            stop.arrivals.append(Point(terms.all([point.reached, is_empty]), point.values))
            point = Point(terms.all([point.reached, terms.no(is_empty)]), point.values)
        if step.skip_if is None:
            return Point(terms.named(point.reached), point.values)
        skips, skipped = terms.flag(), self._take(node, arrival, variable).values
        reached = terms.any([terms.all([skips, arrival.reached]), terms.all([terms.no(skips), point.reached])])
        return Point(reached, cache(lambda each: terms.pick(skips, skipped(each), point.values(each))))

    def _unrejected(self, node: Node, step: Collect, point: Point) -> Point:
        """An empty slot is not tested, but a validator still sees it."""
        terms, variable = self.terms, Variable("slots", step.slot)
        is_empty = terms.is_a(point.values(variable), Kind.NULL)
        passing, self.rejected[node] = terms.all([point.reached, terms.no(is_empty)]), []
        for condition in () if step.choices_from else self._validation(variable):
            passing = terms.all([passing, is_false(terms, self.conditions.verdict(condition, point.values, node))])
        for rejection in step.rejections:
            result = self.conditions.verdict(rejection.condition, point.values, node)
            self.rejected[node].append(terms.all([passing, terms.any(result)]))
            self.failing[node] = terms.any([self.failing[node], terms.all([passing, result.fails])])
            passing = terms.all([passing, is_false(terms, result)])
        return Point(terms.any([passing, terms.all([point.reached, is_empty])]), point.values)

    def _validation(self, variable: Variable) -> Iterable[Condition]:
        """The slot's own rejections, where every value that it can hold has been through them."""
        writers, declared = self._analysis.writers, self._analysis.program.slots[variable.name]
        written = (each.template or each.value is not None for _, each in writers.assignments.get(variable, ()))
        acted_on = self._others.changing_actions(variable) or self._others.is_unprompted(variable)
        if any(written) or declared.initial_value is not None or acted_on:
            return ()
        reads = {
            each.condition: merged(self._analysis.expressions.condition(each.condition)) for each in declared.rejections
        }
        return (each for each in reads if reads[each].only_variables and reads[each].variables in ([], [variable]))

    def _action(self, node: Node, name: str, point: Point) -> Point:
        terms, writers = self.terms, self._analysis.writers
        if name not in writers.exact:
            return Point(point.reached, cache(partial(self._left_to, node, [name], point.values)))

        def seen(variable: Variable) -> Value:
            """A look-up is also shown the values that still wait for their question."""
            value, is_early = point.values(variable), self.waiting.may_be_early(node, variable)
            return self._changed(node, variable, Cause.ELSEWHERE, value) if is_early else value

        call = ReadAction(terms, self.domains, self.conditions, self._analysis, name, cache(seen), node)

        def value(variable: Variable) -> Value:
            if not writers.may_set(name, variable):
                return point.values(variable)
            result = call.after(variable, point.values(variable))
            self.changes.append(Change(node, variable, Cause.CODE, terms.true, result))
            return result

        return Point(terms.named(terms.all([point.reached, call.returns])), cache(value))

    def _left_to(self, node: Node, actions: list[str], values: Lookup, variable: Variable) -> Value:
        """After actions of which it is only known what they may set."""
        writers, trust = self._analysis.writers, self._others.trust
        if any(writers.may_change(each, variable, trust) for each in actions):
            expected = any(writers.may_set(each, variable) for each in actions)
            return self._changed(node, variable, Cause.ACTION if expected else Cause.ELSEWHERE, values(variable))
        if trust is Trust.GUESS and any(map(writers.is_open, actions)) and writers.by_user(variable):
            return self._changed(node, variable, Cause.CLEARED, values(variable), self.terms.constant(None))
        return values(variable)

    def _settled_later(self, node: Node, point: Point) -> Point:
        """A new session may have begun by then. The branches are tested before what let the flow in is."""
        terms, others = self.terms, self._others

        def value(variable: Variable) -> Value:
            is_lost = others.is_signed_out(variable) or others.is_unprompted(variable)
            return (
                self._changed(node, variable, Cause.ELSEWHERE, point.values(variable))
                if is_lost
                else point.values(variable)
            )

        values = cache(value)
        tested = self._analysis.expressions.variables(edge.condition for edge in node.edges)
        watched = (
            terms.true if any(map(others.is_signed_out, tested)) else self._still_allowed(node, point.values, values)
        )
        self.stops.append(stop := Stop("wait", node, [point], Point(terms.flag(), values)))
        return Point(terms.all([point.reached, stop.resumes.reached, watched]), values)

    def _assigned(self, node: Node, index: int, values: Lookup, variable: Variable) -> Value:
        assignment = node.effects.assignments[index]
        if Variable(assignment.scope, assignment.name) != variable:
            return values(variable)
        if assignment.template is None:
            return self.terms.constant(self.domains.stored(variable, assignment.value))
        if self.domains.respells(variable):
            return self.terms.fresh()
        return self.conditions.jinja.of_template(assignment.template, values)

    def _take(self, node: Node, point: Point, also: Variable | None = None) -> Point:
        """A branch takes the user's values for the slots that it tests. The step may have written others."""
        taken, validators = [*self.waiting.taken(node), also], self.waiting.validators(node)
        written = [Variable("slots", each.name) for each in node.effects.writes]

        def value(variable: Variable) -> Value:
            if variable in taken:
                return self._changed(node, variable, Cause.EARLY, point.values(variable))
            if variable in self._analysis.writers.untracked or variable in written:
                return self._changed(node, variable, Cause.ELSEWHERE, point.values(variable))
            if self.waiting.may_lose(node, variable):
                kept = self._left_to(node, validators, point.values, variable)
                return self._changed(node, variable, Cause.ELSEWHERE, kept, self.domains.initial(variable))
            return self._left_to(node, validators, point.values, variable)

        return Point(point.reached, cache(value))

    def _encode_edges(self, node: Node, point: Point) -> None:
        terms, step = self.terms, node.state.step
        outcomes = list(dict.fromkeys(edge.on for edge in node.edges)) or [None]
        outcome = terms.integer() if len(outcomes) > 1 else None
        # The edge to a topic that is waiting is passed over.
        roots = (step.roots or {}) if isinstance(step, Scan) else {}
        barrable = {target for key, target in roots.items() if key in self._analysis.waiting_keys}
        undecided = {
            each: point.reached if outcome is None else terms.all([point.reached, outcome == index])
            for index, each in enumerate(outcomes)
        }
        for arc in node.arcs:
            on, condition = (arc.edge.on, arc.edge.condition) if arc.edge else (None, None)
            result = (
                self.conditions.verdict(condition, point.values, node)
                if condition
                else Verdict(terms.true, terms.false)
            )
            if arc.edge and arc.edge.target in barrable:
                result = Verdict(terms.all([result.holds, terms.flag()]), terms.all([result.fails, terms.flag()]))
            self.taken[arc] = terms.named(terms.all([undecided[on], result.holds]))
            if isinstance(condition, Predicate):
                self.failing[node] = terms.any([self.failing[node], terms.all([undecided[on], result.fails])])
            undecided[on] = terms.named(terms.all([undecided[on], is_false(terms, result)]))
        self.unhandled[node] = terms.any(undecided.values())

    def _arrivals(self, node: Node) -> list[Arc]:
        return [arc for arc in node.arrivals if not arc.goes_back and arc.source.index in self._stretch]

    def _merged(self, node: Node, variable: Variable) -> Value:
        """Works forwards from the nodes that it depends on, since recursion would go as deep as the flow is long."""
        needed = [] if (node, variable) in self._before else [node]
        listed = set(needed)
        for each in needed:
            for source in (arc.source for arc in self._arrivals(each)):
                if source not in listed and (source, variable) not in self._before and not _answers(source, variable):
                    listed.add(source)
                    needed.append(source)
        for each in sorted(needed, key=lambda each: each.index):
            if (each, variable) not in self._before:
                ways = [(self.taken[arc], self._along(arc, variable)) for arc in self._arrivals(each)]
                value = self._entering[each].values(variable) if each in self._entering else ways.pop()[1]
                for taken, other in ways:
                    value = self.terms.pick(taken, other, value)
                self._before[each, variable] = value
        return self._before[node, variable]

    def _along(self, arc: Arc, variable: Variable) -> Value:
        """An answer from before a correction is dropped once the flow has passed its question by."""
        node = arc.source
        value = self.leaving[node].values(variable)
        if len(node.arcs) > 1 and self.waiting.may_be_dropped(node, variable):
            return self._changed(node, variable, Cause.ELSEWHERE, value, self.domains.initial(variable))
        return value

    def _changed(
        self, node: Node, variable: Variable, cause: Cause, old: Value, new: Value | None = None, only_if: Term = None
    ) -> Value:
        """It may take the new value, by default any that it can hold."""
        terms, new = self.terms, new or self.domains.held(variable)
        if new is old:
            return old
        self.changes.append(change := Change(node, variable, cause, terms.flag(), new))
        return terms.pick(terms.all([change.happens, terms.true if only_if is None else only_if]), new, old)


def _with(values: Lookup, variable: Variable, value: Value) -> Lookup:
    return lambda each: value if each == variable else values(each)


def _answers(node: Node, variable: Variable) -> bool:
    return node.effects.fills == variable.name and variable.scope == "slots"
