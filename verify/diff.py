"""Says beforehand what a deployment does to a user who is paused at each question.

It makes up such users' runs in the old program, and hands them to the engine's own `carry_over`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from flowc.compiler.analysis.cfg import Arc, ControlFlowGraph, Node
from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.graphs import Dominators, reachable
from flowc.compiler.model import Flow, Program
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine import Engine
from flowc.runtime.engine.core.compiled_flow import CompiledFlow, digest_of
from flowc.runtime.engine.stack.migration import CannotCarryOn, carry_over
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.state.trail import frames_at

# Steps of one flow, counting those of a called flow once for each call.
MAX_PLACES = 100_000
# Edges of one flow through which a user is sent, besides the shortest way to each question.
MAX_DETOURS = 50
# Steps that are searched backwards for a question whose outcome also holds for a later one.
MAX_STRETCH = 30

_REPEATED = re.compile("the finished step `(.*)` would run again")
_SKIPPED = re.compile("the new step `(.*)` would be skipped")


class TooLargeToCompare(Exception):
    pass


class Outcome(Struct, frozen=True, omit_defaults=True):
    """`asks` are the slots that are asked for first. `reason` says why the user starts over."""

    kind: Literal["carries_on", "asks_first", "starts_over"]
    asks: tuple[str, ...] = ()
    reason: str | None = None


class Pause(Struct, frozen=True):
    """A question of the old program. It has several outcomes if they depend on the user's way to it.

    `step` is preceded by the `call` steps that lead to it from `flow`.
    """

    flow: str
    step: list[str]
    file: str
    line: int
    outcomes: list[Outcome]

    @property
    def is_lost(self) -> bool:
        return any(each.kind == "starts_over" for each in self.outcomes)


def compare(old: Program, new: Program) -> Iterator[Pause]:
    """The questions of the flows that have changed, directly or in a flow that they call."""
    before, after = Engine(old), Engine(new)
    for flow in old.own_flows():
        if flow.id not in new.flows or digest_of(old, flow.id) != digest_of(new, flow.id):
            yield from _Comparison(before, after, flow).pauses()


class _WholeGraph(ControlFlowGraph):
    """Inlines every call, and a recursive one once."""

    def _inlines(self, call: Node) -> bool:
        if len(self.by_key) > MAX_PLACES:
            raise TooLargeToCompare(f"with the flows that it calls, `{self.flow.id}` has over {MAX_PLACES:,} steps")
        return all(each.state is not call.state for each in call.callers())


class _Comparison:
    def __init__(self, before: Engine, after: Engine, flow: Flow) -> None:
        self.before = before
        self.after = after
        self.flow = flow
        self.ways_from = cache(_ways_from)
        self._is_gone, self._stretch_outcome = cache(self._lacks), cache(self._outcome)
        self._leading_to = cache(self._keys_before)

    def pauses(self) -> Iterator[Pause]:
        # A dialog tree's steps are also entered from other flows, and their runs have no trail.
        flow = self.flow
        entries = _WholeGraph(
            self.before.program, flow.id, [flow.start] if flow.startable else list(flow.states)
        ).entries
        nodes = self.ways_from(entries[0]) if flow.startable and entries else entries
        # An action that has not changed may still have come to lie ahead of a question that it preceded.
        telling = dict.fromkeys([*filter(self._differs, nodes), *(each for each in nodes if each.effects.action)])
        detours = [arc for node in telling for arc in _onward(node)][:MAX_DETOURS]
        found: dict[Node, dict[Outcome, None]] = {node: {} for node in nodes if _pauses(node.effects)}
        if flow.startable and entries:
            direct = self._outcomes(entries[0], None, {})
            for outcomes_of in (direct, *(self._outcomes(entries[0], each, direct) for each in detours)):
                for node, outcome in outcomes_of.items():
                    found[node][outcome] = None
        for node, outcomes in found.items():
            span, listed = node.state.span, list(outcomes) or [self._outcome([], node)]
            yield Pause(flow.id, node.key.split(SEPARATOR), span.file, span.line, listed)

    def _outcomes(self, start: Node, detour: Arc | None, direct: dict[Node, Outcome]) -> dict[Node, Outcome]:
        """For users who went through the detour, and otherwise took the shortest way. `direct` is for no detour."""
        origin = detour.target if detour and detour.target else start
        approach = [*self._shortest(start, detour.source), detour] if detour else []
        ways, shortest, unchanged = self.ways_from(origin), self.ways_from(start), set[Node]()
        for node, arc in ways.items() if detour else ():
            if shortest[node] is (arc or detour) and (arc is None or arc.source in unchanged):
                unchanged.add(node)
        found = {node: direct[node] for node in unchanged & direct.keys()}
        # Coming back to one of these cuts the trail short, so nothing that held before need hold after it.
        passed = set(takewhile(lambda each: each is not origin, (arc.source for arc in approach)))
        for node in [each for each in ways if _pauses(each.effects) and each not in found]:
            outcome = self._outcome([], node) if self._is_gone(node) else self._inherited(node, ways, found, passed)
            found[node] = outcome or self._outcome([*approach, *self._shortest(origin, node)], node)
        return found

    def _lacks(self, node: Node) -> bool:
        program = self.after.program
        return self.flow.id not in program.flows or not frames_at(program, self.flow.id, node.key)

    def _inherited(
        self, goal: Node, ways: dict[Node, Arc | None], found: dict[Node, Outcome], passed: set[Node]
    ) -> Outcome | None:
        """Retracing each question's whole route would take quadratic time.

        If the new flow can reach the last steps of the route only through an earlier question, it retraces the
        route to that question first. What stopped it there still does, and otherwise it goes on from there.
        """
        stretch: list[Arc] = []
        while len(stretch) < MAX_STRETCH and (arc := ways[stretch[-1].source if stretch else goal]):
            if arc.target in passed:
                break
            stretch.append(arc)
            if (outcome := found.get(earlier := arc.source)) is None or self._is_gone(earlier):
                continue
            if self._still_stops(outcome.reason or "", stretch, goal):
                return outcome
            later = (each.target for each in stretch if each.target and not self._is_gone(each.target))
            if not all(self._dominators.holds(earlier.key, each.key) for each in later):
                continue
            if outcome.kind == "starts_over":
                reason = (outcome.reason or "").replace(f"lead to `{earlier.state.id}`", f"lead to `{goal.state.id}`")
                repeated = _REPEATED.fullmatch(reason)
                return (
                    None
                    if repeated and not self._lies_ahead(repeated[1], goal)
                    else Outcome("starts_over", reason=reason)
                )
            onward = self._stretch_outcome(tuple(reversed(stretch)), goal, earlier.key)
            # A question that seems new may only have moved down from before the stretch.
            if onward.kind == "starts_over" or not self._asked.isdisjoint(onward.asks):
                return None
            return Outcome("asks_first", (*outcome.asks, *onward.asks)) if onward.asks else outcome
        return None

    def _still_stops(self, reason: str, stretch: list[Arc], goal: Node) -> bool:
        """Whether the step to blame is in the way of a user who has gone on, in whatever order the rest now come."""
        blamed = _SKIPPED.fullmatch(reason) or _REPEATED.fullmatch(reason)
        nodes = self._new_by_id.get(blamed[1], []) if blamed else []
        if not blamed or len(nodes) != 1 or (key := nodes[0].key) in (goal.key, *(arc.source.key for arc in stretch)):
            return False
        return self._dominators.holds(*((key, goal.key) if blamed.re is _SKIPPED else (goal.key, key)))

    def _lies_ahead(self, state_id: str, goal: Node) -> bool:
        """In a loop, a step that the question leads to may be behind it all the same."""
        is_behind = any(self._dominators.holds(each.key, goal.key) for each in self._new_by_id.get(state_id, ()))
        return not is_behind and goal.key in self._leading_to(state_id)

    @cached_property
    def _asked(self) -> set[str]:
        return {step.slot for flow in self.before.program.family(self.flow.id) for step in flow.collects()}

    @cached_property
    def _new_nodes(self) -> list[Node]:
        """The first is the start."""
        flow = self.after.program.flows.get(self.flow.id)
        entries = _WholeGraph(self.after.program, flow.id, [flow.start]).entries if flow and flow.startable else []
        return list(_ways_from(entries[0])) if entries else []

    @cached_property
    def _new_by_id(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for node in self._new_nodes:
            found.setdefault(node.state.id, []).append(node)
        return found

    @cached_property
    def _dominators(self) -> Dominators[str]:
        """Of the new flow's steps, by their keys."""
        graph = {node.key: [arc.target.key for arc in _onward(node) if arc.target] for node in self._new_nodes}
        return Dominators(graph, next(iter(graph), ""))

    def _keys_before(self, state_id: str) -> set[str]:
        """Those from which the new flow can come to such a step."""
        sources = (arc.source for node in self._new_by_id.get(state_id, ()) for arc in node.arrivals)
        return {node.key for node in reachable(sources, lambda each: (arc.source for arc in each.arrivals))}

    def _outcome(self, route: Sequence[Arc], goal: Node, since: str = "") -> Outcome:
        frames = frames_at(self.before.program, self.flow.id, goal.key)
        frames[-1].waiting = True
        try:
            asks = carry_over(self.after, Run(frames, trail=self._trail(route, goal)), since)
        except CannotCarryOn as reason:
            return Outcome("starts_over", reason=str(reason))
        return Outcome("asks_first", tuple(asks)) if asks else Outcome("carries_on")

    def _trail(self, route: Sequence[Arc], goal: Node) -> dict[str, int]:
        trail: dict[str, int] = {}
        for node, edge in (*((arc.source, arc.edge_index) for arc in route), (goal, None)):
            key, plan = node.via + node.state.id, self.before.plans[node.flow]
            while key in trail and not node.returned:
                trail.popitem()
            if node.state.id not in plan.inert:
                trail[key] = 0 if edge is None else plan.marks[node.state.id][edge]
        trail.popitem()
        return trail

    def _shortest(self, start: Node, goal: Node) -> list[Arc]:
        ways, route = self.ways_from(start), []
        while arc := ways[goal]:
            route.append(arc)
            goal = arc.source
        return route[::-1]

    def _differs(self, node: Node) -> bool:
        entering = None if node.returned else node.effects.calls
        flow_id, state_id = (entering, None) if entering else (node.flow, node.state.id)
        if flow_id not in self.after.program.flows:
            return True
        old, new = self.before.plans[flow_id], self.after.plans[flow_id]
        return state_id not in old.inert and _exits(old, state_id) != _exits(new, state_id)


def _pauses(does: Effects) -> bool:
    """A call waits only at the steps of its flow, and an action that ends the turn has already moved on."""
    return does.question is not None or (does.waits != "never" and not (does.calls or does.runs))


def _onward(node: Node) -> list[Arc]:
    """No user gets past a call that is too deep in a recursion to be inlined."""
    return [] if node.effects.calls and node.opaque else [arc for arc in node.arcs if arc.target]


def _ways_from(start: Node) -> dict[Node, Arc | None]:
    """The last arc of a shortest way to each node."""
    ways: dict[Node, Arc | None] = {start: None}
    for node in reachable([start], lambda each: (arc.target for arc in _onward(each) if arc.target)):
        for arc in _onward(node):
            ways.setdefault(arc.target or start, arc)
    return ways


def _exits(plan: CompiledFlow, state_id: str | None) -> list[tuple[int, str]]:
    """The mark of each edge out of a state, or into the flow, and where it leads past the states that only speak."""
    if state_id is None:
        return [(0, _landing(plan, plan.flow.start))]
    edges = plan.states[state_id].edges if state_id in plan.states else ()
    return [(plan.marks[state_id][index], _landing(plan, edge.target)) for index, edge in enumerate(edges)]


def _landing(plan: CompiledFlow, target: str) -> str:
    seen = set()
    while target in plan.inert and target not in seen:
        seen.add(target)
        target = plan.states[target].edges[0].target
    return target
