"""Settles what the search has not reached: either no conversation can get there, or here is one that does."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property

import z3

from flowc.compiler.analysis.cfg import Arc, Node
from flowc.compiler.model import Condition, Flow, Predicate
from flowc.compiler.model.builtins import PATTERNS
from flowc.grammar import tree
from flowc.runtime.engine.state.events import Rejected
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.coverage import Transition, transition_of
from flowc.verify.proof.paths import Paths
from flowc.verify.proof.replay import Replay
from flowc.verify.proof.solver import FlowSolver
from flowc.verify.proof.terms import Term
from flowc.verify.proof.waiting import assigned
from flowc.verify.search.explorer import Explorer

Goal = Callable[[Paths], Term]


class Prover:
    """A flow is examined once for each flow that it can run in. A transition is infeasible if it is so in all."""

    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        self._record = explorer.record
        self._analysis = analysis = explorer.player.analysis
        self._program = analysis.program
        self._context = z3.Context()
        self._solvers: dict[str, FlowSolver] = {}
        self._pending = deque(self._program.flows.values())
        self._entered: set[str] = set()
        self._refuted: dict[Hashable, list[tuple[FlowAnalysis, Node, Goal]]] = {}
        self._possible: set[Hashable] = set()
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
        return goal not in self._record.reached and goal not in self._possible and goal.flow not in self._unexamined

    def trusts_code(self, goal: Hashable) -> bool:
        """Whether the proof against a goal needs custom actions to keep to the slots that are left to them."""
        for flow_analysis, node, formula in self._refuted.get(goal, ()):
            solver = self._solver(flow_analysis)
            paths = solver.paths(node, trusting=False)
            if not solver.rules_out(paths, formula(paths)):
                return True
        return False

    def is_shadowed(self, goal: Hashable, condition: Condition) -> bool:
        """Whether the condition of a dead branch could hold, if an earlier branch did not come first."""
        for flow_analysis, node, _ in self._refuted.get(goal, ()):
            solver = self._solver(flow_analysis)
            paths = solver.paths(node)
            holds = paths.terms.all([paths.finished[node], paths.on_leaving(condition, node).holds])
            if not solver.rules_out(paths, holds):
                return True
        return False

    def guard_trusts_code(self, flow: Flow) -> bool:
        return not self._guard_is_closed(flow, trusting=False)

    @cached_property
    def _unexamined(self) -> set[str]:
        """The flows that a run cut short might still have found a way through. Read only after `run`."""
        return set(self._analysis.index.call_graph.reached_from(flow.id for flow in self._pending))

    def _can_start(self, flow: Flow) -> bool:
        if flow.id in PATTERNS or flow.id == self._program.conventions.entry or flow.prompt_trigger:
            return True
        if not flow.startable and not flow.triggers:
            return False
        if flow.guard is None or (flow.id in self._record.entrances and not _constant(flow.guard)):
            return True
        if any(each.intent in self._offered_intents for each in flow.triggers):
            return True  # A button gets past the guard.
        closed = self._guard_is_closed(flow, trusting=True)
        self.closed_guards += [flow] if closed and not _constant(flow.guard) else []
        return not closed

    def _guard_is_closed(self, flow: Flow, trusting: bool) -> bool:
        assert flow.guard is not None
        if constant := _constant(flow.guard):
            return not constant.value
        flow_analysis = self._analysis.of_flow(flow.id)
        solver, first = self._solver(flow_analysis), flow_analysis.graph.nodes[0]
        paths = solver.paths(first, trusting)
        return solver.rules_out(paths, paths.on_arrival(flow.guard, first).holds)

    @cached_property
    def _offered_intents(self) -> set[str]:
        variations = (each for response in self._program.responses.values() for each in response.variations)
        payloads = (button.payload for each in variations for button in each.buttons)
        return {each[1:].partition("{")[0].partition("@")[0].strip() for each in payloads if each.startswith("/")}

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
        if (step := node.effects.question) and not self._analysis.collect_is_overridden:
            goals |= {Rejected(node.flow, node.state.id, i): _rejecting(node, i) for i in range(len(step.rejections))}
        refuted = [key for key, goal in goals.items() if not self._settle(flow_analysis, node, key, goal)]
        if not all(transition_of(arc) in refuted for arc in node.arcs) or self._is_passable(flow_analysis, node):
            self.within_reach.add((node.flow, node.state.id))
        if self._explorer.moves.takes_commands:
            for goal in self._faults(node):
                self._steer(flow_analysis, node, goal, lambda: False)
        return node.effects.calls is not None or len(refuted) < len(goals)

    def _settle(self, flow_analysis: FlowAnalysis, node: Node, key: Hashable, goal: Goal) -> bool:
        """False if the goal is proved impossible here."""
        if key in self._record.reached:
            return True
        solver = self._solver(flow_analysis)
        paths = solver.paths(node)
        if solver.rules_out(paths, goal(paths)):
            self._refuted.setdefault(key, []).append((flow_analysis, node, goal))
            return False
        self._possible.add(key)
        if self._explorer.moves.takes_commands:
            self._steer(flow_analysis, node, goal, lambda: key in self._record.reached)
        return True

    def _steer(self, flow_analysis: FlowAnalysis, node: Node, goal: Goal, succeeded: Callable[[], bool]) -> None:
        solver, flow = self._solver(flow_analysis), flow_analysis.graph.flow
        paths = solver.paths(node)
        wanted, first = goal(paths), flow_analysis.graph.nodes[0]
        if solver.rules_out(paths, wanted):
            return
        attempts = [wanted]
        if flow.guard and first in paths.begins and not _constant(flow.guard):
            attempts.insert(0, paths.terms.all([wanted, paths.on_arrival(flow.guard, first).holds]))
        for attempt in attempts:
            if not succeeded() and (plan := solver.plan(paths, attempt)):
                Replay(self._explorer, flow_analysis, plan).play()
                self._explorer.run()

    def _is_passable(self, flow_analysis: FlowAnalysis, node: Node) -> bool:
        """Of a step with no edge that can be taken. Notes a question that is asked but cannot be answered."""
        solver = self._solver(flow_analysis)
        paths = solver.paths(node)
        if not solver.rules_out(paths, paths.finished[node]):
            return True
        if not solver.rules_out(paths, paths.reached[node]):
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
        return not set(assigned(node)).isdisjoint(self._analysis.expressions.variables([condition]))

    def _may_fail(self, condition: Condition) -> bool:
        """A quick test that spares most conditions the solver: numbers, and tests for equality, cannot fail."""
        parts = tree.walk(condition.tree) if isinstance(condition, Predicate) and condition.tree else ()
        orders = [each for each in parts if isinstance(each, tree.Compare) and each.operator not in ("=", "!=")]
        slots = map(self._analysis.declared, self._analysis.expressions.variables([condition]))
        return bool(orders) and any(each is None or not each.is_number for each in slots)

    def _solver(self, flow_analysis: FlowAnalysis) -> FlowSolver:
        flow_id = flow_analysis.graph.flow.id
        if flow_id not in self._solvers:
            self._solvers[flow_id] = FlowSolver(
                self._analysis, flow_analysis, self._explorer.player.budget, self._context
            )
        return self._solvers[flow_id]


def _constant(guard: Condition) -> tree.Constant | None:
    """As in `if: false`, which an author writes on purpose."""
    return guard.tree if isinstance(guard, Predicate) and isinstance(guard.tree, tree.Constant) else None


def _taking(arc: Arc) -> Goal:
    return lambda paths: paths.taken[arc]


def _rejecting(node: Node, index: int) -> Goal:
    return lambda paths: paths.rejected[node][index]


def _breaking(node: Node, condition: Condition, on_arrival: bool) -> Goal:
    def goal(paths: Paths) -> Term:
        verdict = paths.on_arrival(condition, node) if on_arrival else paths.on_leaving(condition, node)
        return paths.terms.all([paths.finished[node], paths.terms.no(verdict.holds)])

    return goal
