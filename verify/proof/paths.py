"""All the paths through a stretch of a flow, as one formula that grows with the steps and not with the paths.

It allows more than conversations can do, never less. So what it rules out is proved impossible, and what it
allows is only a candidate, to be replayed on the engine.
"""

from functools import cache, partial

from flowc.compiler.analysis.cfg import Arc, Node
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Predicate
from flowc.compiler.model.topics import Scan
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.proof.conditions import is_false
from flowc.verify.proof.interference import Interference
from flowc.verify.proof.jinja_values import Lookup
from flowc.verify.proof.steps import Steps
from flowc.verify.proof.stops import Cause, Point, Stop, Stops
from flowc.verify.proof.terms import Term, Terms, Value, Verdict
from flowc.verify.proof.waiting import Waiting


class Paths:
    """Nodes before the stretch may have done anything. Guards and requirements count only under `guarded`."""

    def __init__(
        self, terms: Terms, interference: Interference, flow_analysis: FlowAnalysis, waiting: Waiting, stretch: range
    ) -> None:
        self.terms, self.waiting = terms, waiting
        self._analysis, self._graph = interference.analysis, flow_analysis.graph
        self.stops = stops = Stops(terms, interference, flow_analysis, waiting)
        self.steps = Steps(stops, interference)
        self.domains, self.conditions, self.guarded, self.holds = (
            stops.domains,
            stops.conditions,
            stops.guarded,
            stops.holds,
        )
        self.nodes = self._graph.nodes[stretch.start : stretch.stop]
        self._stretch, self._reads_clock = stretch, flow_analysis.reads_clock
        self._before: dict[tuple[Node, Variable], Value] = {}
        self._entry = terms.integer()
        self._entering: dict[Node, Point] = {}
        self.linked = terms.any(stops.way == number for number, way in enumerate(stops.ways) if way.linked)
        self.begins: dict[Node, Term] = {}
        # Where each step begins its own work, and where its branches are tested.
        self.arriving: dict[Node, Point] = {}
        self.leaving: dict[Node, Point] = {}
        self.taken = stops.taken
        self.unhandled: dict[Node, Term] = {}
        self.failing: dict[Node, Term] = {}
        for node in self.nodes:
            self._encode(node)
        for stop in (each for each in self.stops if each.kind == "loop"):
            back = (arc for arc in stop.node.arrivals if arc.goes_back and arc in self.taken)
            stop.arrivals.extend(Point(self.taken[arc], partial(self._along, arc)) for arc in back)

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
        if self._reads_clock and node not in self._entering and forward and all(map(self._goes_on_at_once, forward)):
            self.conditions.days[point.values] = self._same_day(forward)
        if any(arc.goes_back for arc in node.arrivals):
            point = self.stops.loop(node, point)
        if self.waiting.is_target(node):
            point = self.stops.pause("rewind", node, point, terms.flag())
        self.arriving[node] = point
        if self._reads_clock and node.effects.only_speaks and not (node.effects.enters or self.waiting.waits(node)):
            self.conditions.days[node] = self.conditions.today(point.values)
        self.leaving[node] = point = self.steps.encode(node, point)
        self.failing[node] = self.steps.failing[node]
        self._encode_edges(node, point)

    def _goes_on_at_once(self, arc: Arc) -> bool:
        """Whether the next step is sure to begin in the turn in which the branch to it is chosen."""
        does = arc.source.effects
        return bool(does.only_speaks or does.question) and not (does.actions or self.waiting.does_anything(arc.source))

    def _same_day(self, arcs: list[Arc]) -> Value:
        day = self.conditions.today(arcs[0].source)
        for arc in arcs[1:]:
            day = self.terms.pick(self.taken[arc], self.conditions.today(arc.source), day)
        return day

    def _begin(self, node: Node) -> Point:
        self.begins[node] = self._entry == node.index
        return Point(
            self.begins[node],
            cache(lambda each: self.stops.changed(node, each, Cause.ENTRY, self.domains.initial(each))),
        )

    def _enter(self, node: Node) -> Point:
        terms, point = self.terms, self._begin(node)
        ways = []
        for number, way in enumerate(self.stops.ways):
            holds = self.holds(way.holds, point.values) if way.holds else terms.true
            fails = self.holds(way.fails, point.values) if way.fails else terms.false
            ways.append(terms.all([self.stops.way == number, holds, terms.no(fails)]))
        self.stops.append(stop := Stop("entry", node, [], Point(terms.flag(), point.values)))
        is_let_in = terms.any([terms.no(self.guarded), *ways]) if ways else terms.true
        point = Point(terms.all([point.reached, stop.resumes.reached, is_let_in]), point.values)
        return self.stops.require(node, point, self._graph.flow.requires)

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
        """An answer from before a correction is dropped once the flow has passed its question by.

        A run further down whose guard the step has falsified may be dropped only after the branch is chosen.
        """
        node = arc.source
        value = self.leaving[node].values(variable)
        if self.waiting.may_lose(node, variable):
            only_if = self.terms.true
        elif len(node.arcs) > 1 and self.waiting.may_be_dropped(node, variable):
            only_if = self.stops.unanswered(node, variable)
        else:
            return value
        return self.stops.changed(node, variable, Cause.ELSEWHERE, value, self.domains.initial(variable), only_if)


def _answers(node: Node, variable: Variable) -> bool:
    return node.effects.fills == variable.name and variable.scope == "slots"
