"""Settles what the search has not reached: either no conversation can get there, or here is one that does."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import cache, cached_property

import z3

from flowc.compiler.analysis.cfg import Arc, Node
from flowc.compiler.model import Condition, Flow, Predicate
from flowc.compiler.model.source import literal_truth
from flowc.grammar import tree
from flowc.runtime.engine.state.events import Rejected
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.analysis.writers import Trust
from flowc.verify.coverage import Transition, transition_of
from flowc.verify.proof.paths import Paths
from flowc.verify.proof.replay import Replay
from flowc.verify.proof.solver import Solver
from flowc.verify.proof.terms import Term
from flowc.verify.proof.waiting import assigned
from flowc.verify.search.explorer import Explorer

Goal = Callable[[Paths], Term]


class Prover:
    """A flow is examined once for each flow that it can run in. A transition is infeasible if it is so in all.

    That rests on no guess about an action. What is impossible only on such a guess is `unlikely`.
    """

    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        self._record = explorer.record
        self._analysis = analysis = explorer.player.analysis
        self._program = analysis.program
        context = z3.Context()
        self.solver = cache(lambda trust: Solver(analysis, trust, explorer.player.budget, context))
        self._guess = Trust.GUESS if analysis.writers.has_hooks or analysis.writers.unseen else Trust.NONE
        self._pending = deque(self._program.flows.values())
        self._entered: set[str] = set()
        self._refuted: dict[Hashable, list[tuple[str, Node, Goal]]] = {}
        self._possible: set[Hashable] = set()
        self._likely: set[Hashable] = set()
        # The steps, by flow and state, that are not proved to be out of reach.
        self.within_reach: set[tuple[str, str]] = set()
        self.closed_guards: list[Flow] = []
        # Questions whose rejections refuse every answer.
        self.dead_ends: list[tuple[FlowAnalysis, Node]] = []

    def run(self) -> None:
        while self._pending:
            flow = self._pending[0]
            if flow.id not in self._entered and self._can_start(flow):
                self._examine_from(flow)
            self._pending.popleft()

    def is_infeasible(self, goal: Transition | Rejected) -> bool:
        return self.is_unlikely(goal) and goal not in self._possible

    def is_unlikely(self, goal: Transition | Rejected) -> bool:
        return goal not in self._record.reached and goal not in self._likely and goal.flow not in self._unexamined

    def needs_guards(self, goal: Hashable) -> bool:
        """Whether the proof against a goal rests on a guard or a requirement, which an author may well test again."""
        return not all(self._rules_out(self._guess, *each, guarded=False) for each in self._refuted.get(goal, ()))

    def is_shadowed(self, goal: Hashable, condition: Condition) -> bool:
        """Whether the condition of a dead branch could hold, if an earlier branch did not come first."""
        refuted = self._refuted.get(goal, ())
        return not all(self._rules_out(self._guess, flow, node, _holding(node, condition)) for flow, node, _ in refuted)

    def guard_trusts_code(self, flow: Flow) -> bool:
        return not self._guard_is_closed(flow, Trust.NONE)

    @cached_property
    def _unexamined(self) -> set[str]:
        """The flows that a run cut short might still have found a way through. Read only after `run`."""
        return set(self._analysis.index.call_graph.reached_from(flow.id for flow in self._pending))

    def _can_start(self, flow: Flow) -> bool:
        ways = [each for each in self.solver(Trust.NONE).interference.ways_in(flow.id) if not each.linked]
        if flow.guard is None or flow.id in self._record.entrances or not any(each.guard for each in ways):
            return bool(ways)
        if not self._guard_is_closed(flow, self._guess):
            return True
        self.closed_guards += [flow] if all(each.guard for each in ways) else []
        return self.guard_trusts_code(flow) or not all(each.guard for each in ways)

    def _guard_is_closed(self, flow: Flow, trust: Trust) -> bool:
        guard, first = flow.guard, self._analysis.of_flow(flow.id).graph.nodes[0]
        assert guard is not None
        return self._rules_out(trust, flow.id, first, lambda paths: paths.holds(guard, paths.at_start()), guarded=False)

    def _examine_from(self, flow: Flow) -> None:
        """Examines a flow, and each that it can hand over to."""
        self._entered.add(flow.id)
        flows = [flow.id]
        for flow_id in flows:
            flow_analysis = self._analysis.of_flow(flow_id)
            for node in flow_analysis.graph.nodes:
                hands_over = self._examine(flow_analysis, node) and not (node.returned or node.enters_call)
                if hands_over and (entered := node.effects.enters) and entered not in self._entered:
                    self._entered.add(entered)
                    flows.append(entered)

    def _examine(self, flow_analysis: FlowAnalysis, node: Node) -> bool:
        """Whether the node may be reached at all."""
        if self._program.flows[node.flow].span.built_in:
            return True
        goals: dict[Hashable, Goal] = {key: _taking(arc) for arc in node.arcs if (key := transition_of(arc))}
        if (step := node.effects.question) and not self._analysis.questions_are_overridden(step):
            goals |= {Rejected(node.flow, node.state.id, i): _rejecting(node, i) for i in range(len(step.rejections))}
        elif step:
            self._likely.update(Rejected(node.flow, node.state.id, i) for i in range(len(step.rejections)))
        refuted = [key for key, goal in goals.items() if not self._settle(flow_analysis, node, key, goal)]
        if not all(transition_of(arc) in refuted for arc in node.arcs) or self._is_passable(flow_analysis, node):
            self.within_reach.add((node.flow, node.state.id))
        if self._explorer.moves.takes_commands:
            for goal in self._faults(node):
                self._steer(flow_analysis, node, goal, lambda: False)
        return node.effects.calls is not None or any(key in self._possible or key not in refuted for key in goals)

    def _settle(self, flow_analysis: FlowAnalysis, node: Node, key: Hashable, goal: Goal) -> bool:
        """False if the goal is impossible here, if only on a guess."""
        if key in self._record.reached:
            return True
        flow_id = flow_analysis.graph.flow.id
        if self._rules_out(self._guess, flow_id, node, goal):
            self._refuted.setdefault(key, []).append((flow_id, node, goal))
            if self._guess is not Trust.NONE and not self._rules_out(Trust.NONE, flow_id, node, goal):
                self._possible.add(key)
            return False
        self._likely.add(key)
        if self._explorer.moves.takes_commands:
            self._steer(flow_analysis, node, goal, lambda: key in self._record.reached)
        return True

    def _rules_out(self, trust: Trust, flow_id: str, node: Node, goal: Goal, guarded: bool = True) -> bool:
        solver = self.solver(trust)
        paths = solver.paths(flow_id, node)
        return solver.rules_out(paths, goal(paths), guarded)

    def _steer(self, flow_analysis: FlowAnalysis, node: Node, goal: Goal, succeeded: Callable[[], bool]) -> None:
        solver, flow = self.solver(self._guess), flow_analysis.graph.flow
        paths = solver.paths(flow.id, node)
        wanted, first = goal(paths), flow_analysis.graph.nodes[0]
        if solver.rules_out(paths, wanted):
            return
        attempts = [wanted]
        if flow.guard and first in paths.begins and literal_truth(flow.guard) is None:
            attempts.insert(0, paths.terms.all([wanted, paths.holds(flow.guard, paths.at_start())]))
        for attempt in attempts:
            if not succeeded() and (plan := solver.plan(paths, attempt)):
                Replay(self._explorer, flow_analysis, plan).play()
                self._explorer.run()

    def _is_passable(self, flow_analysis: FlowAnalysis, node: Node) -> bool:
        """Of a step with no edge that can be taken. Notes a question that is asked but cannot be answered."""
        flow_id = flow_analysis.graph.flow.id
        if not self._rules_out(self._guess, flow_id, node, lambda paths: paths.leaving[node].reached):
            return True
        if not self._rules_out(self._guess, flow_id, node, lambda paths: paths.arriving[node].reached):
            self.dead_ends.append((flow_analysis, node))
        return False

    def _faults(self, node: Node) -> Iterator[Goal]:
        """The ways in which this step could break a property."""
        if node.edges and all(edge.condition for edge in node.edges):
            yield lambda paths: paths.unhandled[node]
        if any(self._may_fail(each) for each in self._analysis.conditions(node.state)):
            yield lambda paths: paths.failing[node]
        for invariant in self._program.invariants:
            subject = invariant.subject
            if invariant.condition and subject and not node.effects.question and node.effects.runs == subject.name:
                yield _breaking(node, invariant.condition, on_arrival=True)
            elif invariant.condition and invariant.kind == "always" and self._writes(node, invariant.condition):
                yield _breaking(node, invariant.condition, on_arrival=False)

    def _writes(self, node: Node, condition: Condition) -> bool:
        may_set, variables = self._analysis.writers.may_set, self._analysis.expressions.variables([condition])
        return any(
            each in assigned(node) or any(may_set(name, each) for name in node.effects.actions) for each in variables
        )

    def _may_fail(self, condition: Condition) -> bool:
        """A quick test that spares most conditions the solver: numbers, and tests for equality, cannot fail."""
        parts = tree.walk(condition.tree) if isinstance(condition, Predicate) and condition.tree else ()
        orders = [each for each in parts if isinstance(each, tree.Compare) and each.operator not in ("=", "!=")]
        slots = map(self._analysis.declared, self._analysis.expressions.variables([condition]))
        return bool(orders) and any(each is None or not each.is_number for each in slots)


def _taking(arc: Arc) -> Goal:
    return lambda paths: paths.taken[arc]


def _rejecting(node: Node, index: int) -> Goal:
    return lambda paths: paths.steps.rejected[node][index]


def _holding(node: Node, condition: Condition) -> Goal:
    return lambda paths: paths.terms.all(
        [paths.leaving[node].reached, paths.holds(condition, paths.leaving[node].values)]
    )


def _breaking(node: Node, condition: Condition, on_arrival: bool) -> Goal:
    def goal(paths: Paths) -> Term:
        point = paths.arriving[node] if on_arrival else paths.leaving[node]
        return paths.terms.all([point.reached, paths.terms.no(paths.holds(condition, point.values))])

    return goal
