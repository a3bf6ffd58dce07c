"""Finds which of some guessed lemmas are true in conversations of any length.

This is Houdini (Flanagan and Leino, 2001) over runs that interleave. All the lemmas are assumed wherever a run
begins or goes on, and checked wherever it lets go. Those that fail are dropped, until the rest support each other.
A lemma may be true everywhere, or only at one stop of one flow.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import TypeAlias, cast

import z3

from flowc.compiler.analysis.uses import Variable
from flowc.verify.proof.conditions import Conditions
from flowc.verify.proof.domains import Domains
from flowc.verify.proof.jinja_values import Lookup
from flowc.verify.proof.lemmas import Lemma, encoded
from flowc.verify.proof.obligations import Obligations
from flowc.verify.proof.solver import Solver
from flowc.verify.proof.stops import Point, Stop
from flowc.verify.proof.terms import Term, Terms, Value

# A lemma at one stop, which goes by its `id`, or everywhere.
_Claim: TypeAlias = tuple[Lemma, int | None]


class Induction:
    """What does not depend on the lemmas, so that one proof after another can use it."""

    def __init__(self, solver: Solver) -> None:
        self.solver, self.others = solver, solver.interference
        self.analysis = self.others.analysis
        self.stretches = cache(self._stretches)
        self.breakers = cache(self._breakers)
        self.between_turns = _BetweenTurns(solver)

    def touching(self, lemma: Lemma) -> set[str]:
        """The flows whose runs can change what the lemma reads."""
        calls, flows = self.analysis.index.call_graph, set[str]()
        for variable in lemma.variables:
            asking = calls.flows_leading_to(variable.name, links=True) if variable.scope == "slots" else ()
            flows |= self.others.writing_runs(variable) | self.others.runs_of(asking)
        return flows

    def refuted(self, terms: Terms, assumed: list[Term], violations: dict[Hashable, Term]) -> list[Hashable]:
        """Some of the claims that can be violated, and none only if that is proved of all."""
        violations = {key: term for key, term in violations.items() if term is not terms.false}
        answer = (
            self.solver.check(terms, [*assumed, terms.named(terms.any(violations.values()))])
            if violations
            else z3.unsat
        )
        if answer != z3.sat:
            return [] if answer == z3.unsat else list(violations)
        model = terms.solver.model()
        shown = [key for key, term in violations.items() if z3.is_true(model.eval(term, model_completion=True))]
        return shown or list(violations)

    def _stretches(self, flow_id: str) -> list[Obligations]:
        nodes = self.analysis.of_flow(flow_id).graph.nodes
        parts = groupby(nodes, lambda each: self.solver.paths(flow_id, each))
        return [Obligations(paths, self.others, flow_id, list(own)) for paths, own in parts]

    def _breakers(self, lemma: Lemma) -> set[str]:
        """The flows that may falsify the lemma, though it holds when they begin."""

        def keeps(part: Obligations) -> bool:
            assumed = [
                part.assuming(stop, lemma, everywhere=True) for stop in part.paths.stops if part.forgets(stop, lemma)
            ]
            violations = part.paths.terms.any(
                part.violation(lemma, each) for each in part.exits(len(lemma.variables) > 1)
            )
            return not self.refuted(part.paths.terms, [part.paths.guarded, *assumed], {lemma: violations})

        return {flow for flow in sorted(self.touching(lemma)) if not all(map(keeps, self.stretches(flow)))}


class Proof:
    """The lemmas that survive. Those at single stops are looked for in `flows`, and in the flows that lemmas need."""

    def __init__(self, induction: Induction, lemmas: list[Lemma], flows: Iterable[str]) -> None:
        self._induction, self._others = induction, induction.others
        self._lemmas = lemmas
        self._joined: dict[Hashable, Term] = {}
        self._touching = {each: induction.touching(each) for each in lemmas}
        self._everywhere = dict.fromkeys(induction.between_turns.surviving(lemmas))
        wanted = {*flows, *(flow for each in self._everywhere for flow in self._touching[each])}
        self._parts = [part for flow in sorted(wanted) for part in induction.stretches(flow)]
        self._local = {
            (lemma, id(stop)): (part, stop)
            for part in self._parts
            for stop in part.stops
            for lemma in lemmas
            if self._may_hold(part, stop, lemma, wanted)
        }
        while sum(map(self._weed, self._parts)):
            self._everywhere = dict.fromkeys(induction.between_turns.surviving(list(self._everywhere)))

    def holds_everywhere(self, lemma: Lemma) -> bool:
        return lemma in self._everywhere

    def rules_out(self, part: Obligations, goal: Term) -> bool:
        return not self._induction.refuted(part.paths.terms, self._assumed(part), {None: goal})

    def _weed(self, part: Obligations) -> bool:
        """Whether any claim had to be dropped."""
        dropped = False
        while refuted := self._induction.refuted(part.paths.terms, self._assumed(part), self._violations(part)):
            dropped = True
            for lemma, stop in cast(list[_Claim], refuted):
                if stop is None:
                    del self._everywhere[lemma]
                else:
                    del self._local[lemma, stop]
        return dropped

    def _assumed(self, part: Obligations) -> list[Term]:
        found = [part.paths.guarded]
        for stop in part.paths.stops:
            for lemma in self._lemmas:
                is_global = lemma in self._everywhere
                if (is_global and part.forgets(stop, lemma)) or (lemma, id(stop)) in self._local:
                    found.append(part.assuming(stop, lemma, is_global))
        return found

    def _violations(self, part: Obligations) -> dict[Hashable, Term]:
        found: dict[Hashable, Term] = {}
        for lemma in self._everywhere:
            if part.flow in self._touching[lemma]:
                found[lemma, None] = self._any(
                    (id(part), lemma, None), part, lemma, part.exits(len(lemma.variables) > 1)
                )
        for (lemma, key), (owner, stop) in self._local.items():
            if lemma not in self._everywhere and (owner.flow == part.flow or stop.kind == "entry"):
                found[lemma, key] = self._any(
                    (id(part), lemma, key), part, lemma, self._sources(part, owner, stop, lemma)
                )
        return found

    def _any(self, key: Hashable, part: Obligations, lemma: Lemma, points: Iterable[Point]) -> Term:
        if key not in self._joined:
            terms = part.paths.terms
            self._joined[key] = terms.named(terms.any(part.violation(lemma, each) for each in points))
        return self._joined[key]

    def _sources(self, part: Obligations, owner: Obligations, stop: Stop, lemma: Lemma) -> Iterator[Point]:
        """The points of `part` from which a run can come to the stop."""
        if stop.kind == "entry":
            yield from part.links_to(owner.flow)
            return
        waiting = part.paths.waiting
        yield from stop.arrivals if part is owner else ()
        if stop.kind != "loop" and any(waiting.is_rewound(stop.node, each) for each in lemma.variables):
            for later in (each for each in part.stops if each.kind in ("wait", "rewind") and each is not stop):
                is_only_settled = waiting.is_settled_later(later.node) and not waiting.rewinds_from(later.node)
                if later.node.index >= stop.node.index and (later.kind == "rewind" or not is_only_settled):
                    yield Point(
                        part.paths.terms.all([later.arrivals[0].reached, later.resumes.reached]), later.resumes.values
                    )

    def _may_hold(self, part: Obligations, stop: Stop, lemma: Lemma, flows: set[str]) -> bool:
        """Whether nothing but the flow's own steps, which the solver is asked about, can falsify it at the stop."""
        waiting, others = part.paths.waiting, self._others
        if stop.kind == "entry":
            sources = (by for by, link in others.analysis.index.call_graph.entrances.get(part.flow, ()) if link)
            return part.paths.linked is not part.paths.terms.false and others.runs_of(sources) <= flows
        if not part.forgets(stop, lemma):
            return False
        if stop.kind == "loop":
            return len(self._induction.stretches(part.flow)) == 1
        if waiting.does_anything(stop.node) or any(waiting.is_exposed(stop.node, each) for each in lemma.variables):
            return False
        is_settled = waiting.is_settled_later(stop.node)
        ends = any(
            others.is_signed_out(each) if is_settled else waiting.is_signed_out(stop.node, each)
            for each in lemma.variables
        )
        if ends and not self._induction.between_turns.outlasts_session(lemma):
            return False
        if not any(others.from_above(part.flow, each) for each in lemma.variables):
            return True
        # A flow from further down may have begun before the lemma held.
        in_order = not others.analysis.reorders_flows
        return in_order and not any(others.may_meet(part.flow, each) for each in self._induction.breakers(lemma))


class _BetweenTurns:
    """What happens to the variables with no flow's help: the start, a restart, a new session, any message."""

    def __init__(self, solver: Solver) -> None:
        self._solver, self._others = solver, solver.interference
        self._terms = terms = solver.terms()
        self._domains = domains = Domains(terms, self._others, lambda variable: [])
        self._conditions = Conditions(terms, self._others.analysis, domains.known)
        self._before: Lookup = cache(domains.held)
        self._later: list[Lookup] = [
            domains.initial,
            cache(self._restarted),
            cache(self._signed_out),
            cache(self._overheard),
        ]
        self._holds = cache(self._encoded)
        self.outlasts_session = cache(lambda lemma: self._keeps([lemma], lemma, self._later[2]))

    def surviving(self, lemmas: list[Lemma]) -> list[Lemma]:
        start, *changes = self._later
        kept = [each for each in lemmas if self._keeps([], each, start)]
        while failing := [each for each in kept if not all(self._keeps(kept, each, after) for after in changes)]:
            kept = [each for each in kept if each not in failing]
        return kept

    def _keeps(self, assumed: list[Lemma], lemma: Lemma, after: Lookup) -> bool:
        if assumed and all(after(each) is self._before(each) for each in lemma.variables):
            return True
        facts = [self._holds(each, self._before) for each in assumed]
        return bool(self._solver.check(self._terms, [*facts, self._terms.no(self._holds(lemma, after))]) == z3.unsat)

    def _encoded(self, lemma: Lemma, values: Lookup) -> Term:
        return self._terms.named(encoded(lemma, self._terms, self._conditions, values))

    def _restarted(self, variable: Variable) -> Value:
        return self._domains.initial(variable) if variable.scope == "slots" else self._before(variable)

    def _signed_out(self, variable: Variable) -> Value:
        value, is_reset = self._before(variable), self._others.is_signed_out(variable)
        return self._terms.pick(self._terms.flag(), self._domains.initial(variable), value) if is_reset else value

    def _overheard(self, variable: Variable) -> Value:
        is_free = self._others.is_unprompted(variable) or self._others.is_heard(variable)
        return self._domains.held(variable) if is_free else self._before(variable)
