"""The moments at which a run lets go of the conversation, and what it leaves in the variables then."""

from collections.abc import Iterator
from functools import cache, partial

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable
from flowc.verify.proof.interference import Interference
from flowc.verify.proof.jinja_values import Lookup
from flowc.verify.proof.lemmas import Lemma, encoded
from flowc.verify.proof.paths import Paths
from flowc.verify.proof.stops import Point, Stop
from flowc.verify.proof.terms import Term, Value


class Obligations:
    """For the `nodes` of one stretch of a flow.

    A run that has borrowed a slot gives back a value from an earlier moment. That needs no second look where a
    lemma is about the slot alone, and holds at every moment, so there are two lists of `exits`.
    """

    def __init__(self, paths: Paths, interference: Interference, flow_id: str, nodes: list[Node]) -> None:
        self.paths, self.flow, self.nodes = paths, flow_id, nodes
        self._others, self._analysis = interference, interference.analysis
        self._owned = interference.owned(flow_id)
        own = set(nodes)
        self.stops = [each for each in paths.stops if each.node in own]
        self.exits = cache(lambda restores: list(self._exits(restores)))
        self.links_to = cache(self._links_to)
        self._terms: dict[tuple[Lemma, tuple[int, ...]], tuple[Term, list[Value]]] = {}
        self._flags: dict[tuple[int, Lemma, bool], Term] = {}
        self._violations: dict[tuple[int, int], tuple[Term, Term, Term]] = {}

    def holds(self, lemma: Lemma, values: Lookup) -> Term:
        read = list(map(values, lemma.variables))
        if (key := (lemma, tuple(map(id, read)))) not in self._terms:
            terms = self.paths.terms
            self._terms[key] = terms.named(encoded(lemma, terms, self.paths.conditions, values)), read
        return self._terms[key][0]

    def violation(self, lemma: Lemma, point: Point) -> Term:
        terms, holds = self.paths.terms, self.holds(lemma, point.values)
        if (key := (id(holds), id(point.reached))) not in self._violations:
            self._violations[key] = terms.all([point.reached, terms.no(holds)]), holds, point.reached
        return self._violations[key][0]

    def assuming(self, stop: Stop, lemma: Lemma, everywhere: bool) -> Term:
        """A flag under which the lemma holds when the stop resumes. At an entry, only a link hands on a local one."""
        if (key := (id(stop), lemma, everywhere or stop.kind != "entry")) not in self._flags:
            terms = self.paths.terms
            self._flags[key] = flag = terms.flag()
            premise = terms.all([flag, stop.resumes.reached, terms.true if key[2] else self.paths.linked])
            terms.solver.add(terms.any([terms.no(premise), self.holds(lemma, stop.resumes.values)]))
        return self._flags[key]

    def forgets(self, stop: Stop, lemma: Lemma) -> bool:
        """Whether there is anything to assume."""
        if stop.kind == "entry":
            return True
        return any(stop.arrivals[0].values(each) is not stop.resumes.values(each) for each in lemma.variables)

    def _links_to(self, flow_id: str) -> list[Point]:
        linking = (node for node in self.nodes if node.effects.link and node.effects.link.flow == flow_id)
        return [self._ended(self.paths.leaving[node], restores=True) for node in linking]

    def timeouts(self) -> Iterator[Point]:
        """Where a turn ends because an action has timed out. The run is dropped or settled before any other goes on."""
        return (self.paths.arriving[node] for node in self.nodes if node.effects.actions)

    def _exits(self, restores: bool) -> Iterator[Point]:
        paths, terms = self.paths, self.paths.terms
        for stop in self.stops:
            yield from () if stop.kind == "rewind" else stop.arrivals
            if stop.kind in ("wait", "rewind"):
                is_paused = terms.all([stop.arrivals[0].reached, stop.resumes.reached])
                yield Point(is_paused, cache(partial(self._disturbed, stop.resumes.values, restores)))
        for node in self.nodes:
            arriving, leaving, does = paths.arriving[node], paths.leaving[node], node.effects
            ends = [
                paths.unhandled[node],
                paths.failing[node],
                *(paths.taken[arc] for arc in node.arcs if not arc.target),
            ]
            if node in paths.waiting.spinning or paths.waiting.validators(node):
                ends.append(leaving.reached)
            if (over := terms.any(ends)) is not terms.false:
                yield self._ended(Point(over, leaving.values), restores)
            may_fail = does.actions or any(part.paths for part in self._analysis.expressions.output(does))
            if may_fail or node in paths.waiting.spinning:
                yield self._ended(arriving, restores)
            if does.templates and len(does.assignments) > 1:
                halfway = cache(partial(self._either, arriving.values, leaving.values))
                yield self._ended(Point(arriving.reached, halfway), restores)

    def _either(self, one: Lookup, other: Lookup, variable: Variable) -> Value:
        return self._maybe(one(variable), other(variable))

    def _ended(self, point: Point, restores: bool) -> Point:
        def value(variable: Variable) -> Value:
            if variable.scope != "slots" or variable.name not in self._owned.filled:
                return point.values(variable)
            left = (
                point.values(variable)
                if variable.name in self._owned.persisted
                else self.paths.domains.initial(variable)
            )
            is_restored = restores and self._others.is_shared(self.flow, variable)
            return self._maybe(left, self.paths.domains.held(variable)) if is_restored else left

        return Point(point.reached, cache(value))

    def _disturbed(self, values: Lookup, restores: bool, variable: Variable) -> Value:
        """After the user has answered, corrected or cancelled, but before the run has taken another step."""
        domains, value, name = self.paths.domains, values(variable), variable.name
        is_asked = variable.scope == "slots" and name in self._analysis.askable(self.flow)
        if not is_asked and (variable.scope != "slots" or name not in self._owned.filled):
            return value
        is_persisted = name in self._owned.persisted
        is_restored = restores and ((is_asked and is_persisted) or self._others.is_shared(self.flow, variable))
        if is_restored or (is_asked and not self._is_held_back(name)):
            return self._maybe(value, domains.held(variable))
        value = self._maybe(value, self.paths.terms.constant(None)) if is_asked else value
        return self._maybe(value, domains.initial(variable)) if is_asked or not is_persisted else value

    def _is_held_back(self, name: str) -> bool:
        """Whether no other run can see a user's value before all its checks have."""
        questions, declared = self._analysis.questions, self._analysis.program.slots[name]
        validated = self._analysis.validators(name)
        in_two_steps = declared.rejections and (
            validated or any(each.rejections or each.choices_from for each in questions.by_slot[name])
        )
        return self._others.is_tested(name) and not (questions.is_confirmed(name) or in_two_steps)

    def _maybe(self, one: Value, other: Value) -> Value:
        return one if one is other else self.paths.terms.pick(self.paths.terms.flag(), one, other)
