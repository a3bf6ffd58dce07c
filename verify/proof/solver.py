"""Puts questions about a stretch of a flow to Z3, and turns its answers into plans for conversations."""

from collections import defaultdict
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import z3

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.analysis.writers import Trust
from flowc.verify.budget import Budget
from flowc.verify.proof.interference import Interference
from flowc.verify.proof.paths import Paths
from flowc.verify.proof.stops import Cause
from flowc.verify.proof.terms import Term, Terms
from flowc.verify.proof.waiting import Waiting

# A long flow is encoded in overlapping stretches, so each question sees at least this many steps back.
MAX_STEPS_BACK = 200
# Each stretch that is encoded takes some megabytes.
MAX_KEPT = 40
# Z3's own measure of effort for one question. Unlike a time, it gives the same answers on every machine.
MAX_EFFORT = 1_000_000
# A plan that is this hard to find is not worth the time, since nothing is claimed without one.
MAX_PLANNING_EFFORT = 100_000
# In case Z3 miscounts its effort, which otherwise runs out within two seconds.
MAX_SECONDS = 10.0

# In solving Diophantine equations its numbers can grow for minutes, which it does not count. The option is global.
z3.set_param("lp.dio", False)


class Plan(NamedTuple):
    """Begin at `start` with the values `at_start`, and give the `early` ones unasked.

    At each node the user or its action gives `values`.
    """

    start: Node
    at_start: dict[Variable, Any]
    early: dict[Variable, Any]
    values: dict[Node, dict[Variable, Any]]
    route: set[Node]


class Solver:
    """Encodes each flow when it is first asked about, taking `trust` for granted."""

    def __init__(self, analysis: ProgramAnalysis, trust: Trust, budget: Budget, context: z3.Context) -> None:
        self.interference = Interference(analysis, trust)
        self._analysis, self._budget, self._context = analysis, budget, context
        self.waiting = cache(lambda flow_id: Waiting(self.interference, analysis.of_flow(flow_id)))
        self._paths: dict[tuple[str, int], Paths] = {}

    def terms(self) -> Terms:
        return Terms(z3.SimpleSolver(ctx=self._context))

    def paths(self, flow_id: str, node: Node) -> Paths:
        """The stretch of the flow's graph that is asked about this node."""
        part = max(node.index // MAX_STEPS_BACK, 1)
        if (flow_id, part) not in self._paths:
            self._budget.left()
            stretch = range((part - 1) * MAX_STEPS_BACK, (part + 1) * MAX_STEPS_BACK)
            flow_analysis, waiting = self._analysis.of_flow(flow_id), self.waiting(flow_id)
            self._paths[flow_id, part] = Paths(self.terms(), self.interference, flow_analysis, waiting, stretch)
        return self._paths[flow_id, part]

    def make_room(self) -> bool:
        """Whether it has forgotten its formulas, which it does once they are many."""
        if is_full := len(self._paths) > MAX_KEPT:
            self._paths.clear()
        return is_full

    def rules_out(self, paths: Paths, goal: Term, guarded: bool = True) -> bool:
        """True only with a proof."""
        assumed = [paths.guarded] if guarded else []
        return goal is paths.terms.false or self.check(paths.terms, [paths.terms.named(goal), *assumed]) == z3.unsat

    def plan(self, paths: Paths, goal: Term) -> Plan | None:
        """A way to the goal on which as little as possible happens by itself, and that for ordinary reasons."""
        required = [paths.terms.named(goal), paths.guarded, paths.domains.playable]
        optional = (each for each in paths.stops.changes if each.cause > Cause.CODE)
        wishes = {z3.Not(each.happens): (each.cause, -each.node.index) for each in optional}
        wishes[paths.domains.round] = (Cause.ANSWER, 0)
        kept = {wish.get_id(): (rank, wish) for wish, rank in wishes.items()}
        while True:
            answer = self.check(paths.terms, [*required, *(wish for _, wish in kept.values())], MAX_PLANNING_EFFORT)
            if answer != z3.unsat:
                return _read_plan(paths, paths.terms.solver.model()) if answer == z3.sat else None
            culprits = [each.get_id() for each in paths.terms.solver.unsat_core() if each.get_id() in kept]
            if not culprits:
                return None
            del kept[min(culprits, key=lambda each: kept[each][0])]

    def check(self, terms: Terms, assumptions: list[Term], effort: int = MAX_EFFORT) -> Any:
        solver = terms.solver
        solver.set(rlimit=effort, timeout=int(min(self._budget.left(), MAX_SECONDS) * 1000) + 1)
        answer = solver.check(*assumptions)
        self._budget.left()
        return answer


def _read_plan(paths: Paths, model: z3.ModelRef) -> Plan:
    def holds(term: Term) -> bool:
        return bool(z3.is_true(model.eval(term, model_completion=True)))

    start = next(node for node, begins in paths.begins.items() if holds(begins))
    plan = Plan(start, {}, {}, defaultdict(dict), {node for node in paths.nodes if holds(paths.arriving[node].reached)})
    for node, variable, cause, happens, value in paths.stops.changes:
        counts = node is start if cause is Cause.ENTRY else node in plan.route and cause is not Cause.ELSEWHERE
        if counts and holds(happens):
            with suppress(LookupError, ValueError):
                given = (
                    plan.at_start if cause is Cause.ENTRY else plan.early if cause is Cause.EARLY else plan.values[node]
                )
                given[variable] = paths.terms.decode(model, value)
    return plan
