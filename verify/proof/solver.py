"""Puts questions about a stretch of a flow to Z3, and turns its answers into plans for conversations."""

from collections import defaultdict
from typing import Any, NamedTuple

import z3

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.budget import Budget
from flowc.verify.proof.paths import Cause, Paths
from flowc.verify.proof.terms import Term, Terms
from flowc.verify.proof.waiting import Waiting

# A long flow is encoded in overlapping stretches, so each question sees at least this many steps back.
MAX_STEPS_BACK = 200
# Z3's own measure of effort for one question. Unlike a time, it gives the same answers on every machine.
MAX_EFFORT = 3_000_000


class Plan(NamedTuple):
    """Begin at `start` with the values `at_start`. At each node the user or its action gives `values`."""

    start: Node
    at_start: dict[Variable, Any]
    values: dict[Node, dict[Variable, Any]]
    route: set[Node]


class FlowSolver:
    def __init__(
        self, analysis: ProgramAnalysis, flow_analysis: FlowAnalysis, budget: Budget, context: z3.Context
    ) -> None:
        self._analysis, self._flow_analysis, self._budget, self._context = analysis, flow_analysis, budget, context
        self._waiting = Waiting(analysis, flow_analysis)
        self._paths: dict[tuple[int, bool], Paths] = {}

    def paths(self, node: Node, trusting: bool = True) -> Paths:
        part = max(node.index // MAX_STEPS_BACK, 1)
        if (part, trusting) not in self._paths:
            self._budget.left()
            solver = z3.SimpleSolver(ctx=self._context)
            solver.set(rlimit=MAX_EFFORT)
            stretch = range((part - 1) * MAX_STEPS_BACK, (part + 1) * MAX_STEPS_BACK)
            paths = Paths(Terms(solver), self._analysis, self._flow_analysis, self._waiting, stretch, trusting)
            self._paths[part, trusting] = paths
        return self._paths[part, trusting]

    def rules_out(self, paths: Paths, goal: Term) -> bool:
        """True only with a proof."""
        return goal is paths.terms.false or self._check(paths, [paths.terms.named(goal)]) == z3.unsat

    def plan(self, paths: Paths, goal: Term) -> Plan | None:
        """A way to the goal on which as little as possible happens by itself, and that for ordinary reasons."""
        required = [paths.terms.named(goal), paths.domains.playable]
        optional = (each for each in paths.changes if each.cause is not Cause.ANSWER)
        wishes = {z3.Not(each.happens): (each.cause, -each.node.index) for each in optional}
        wishes[paths.domains.round] = (Cause.ANSWER, 0)
        kept = {wish.get_id(): (rank, wish) for wish, rank in wishes.items()}
        while (answer := self._check(paths, [*required, *(wish for _, wish in kept.values())])) == z3.unsat:
            culprits = [each.get_id() for each in paths.terms.solver.unsat_core() if each.get_id() in kept]
            if not culprits:
                return None
            del kept[min(culprits, key=lambda each: kept[each][0])]
        return _read_plan(paths, paths.terms.solver.model()) if answer == z3.sat else None

    def _check(self, paths: Paths, assumptions: list[Term]) -> Any:
        solver = paths.terms.solver
        solver.set(timeout=int(min(self._budget.left() * 1000 + 1, 2**31)))
        answer = solver.check(*assumptions)
        self._budget.left()
        return answer


def _read_plan(paths: Paths, model: z3.ModelRef) -> Plan:
    def holds(term: Term) -> bool:
        return bool(z3.is_true(model.eval(term, model_completion=True)))

    start = next(node for node, begins in paths.begins.items() if holds(begins))
    plan = Plan(start, {}, defaultdict(dict), {node for node in paths.nodes if holds(paths.reached[node])})
    for node, variable, cause, happens, value in paths.changes:
        counts = node is start if cause is Cause.ENTRY else node in plan.route and cause is not Cause.ELSEWHERE
        if counts and holds(happens):
            (plan.at_start if cause is Cause.ENTRY else plan.values[node])[variable] = paths.terms.decode(model, value)
    return plan
