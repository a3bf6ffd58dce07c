"""Says beforehand what a deployment does to a user who is paused at each question.

It makes up such users' runs in the old program, and hands them to the engine's own `carry_over`.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from flowc.compiler.model import END, Call, Collect, Flow, Listen, Program, State
from flowc.compiler.model.flows import SEPARATOR
from flowc.compiler.model.topics import SlotFilling
from flowc.runtime.engine import Engine
from flowc.runtime.engine.core.compiled_flow import CompiledFlow, digest_of
from flowc.runtime.engine.stack.migration import CannotCarryOn, carry_over
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.state.trail import frames_at

# Steps of one flow, counting those of a called flow once for each call.
MAX_PLACES = 100_000
# Changed edges of one flow through which a user is sent, besides the shortest way to each question.
MAX_DETOURS = 50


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


class _Place(NamedTuple):
    """A state within a run. A `call` is two places: going in, and having `returned`."""

    flow: str
    state: str
    caller: "_Place | None" = None
    via: str = ""
    returned: bool = False

    def __hash__(self) -> int:
        return hash((self.via, self.state, self.returned))


# A place, and the index of the edge that leaves it: None for going into a called flow.
_Move: TypeAlias = tuple[_Place, int | None]


class _Comparison:
    def __init__(self, before: Engine, after: Engine, flow: Flow) -> None:
        self.before = before
        self.after = after
        self.flow = flow
        self.start = _Place(flow.id, flow.start)
        self.ways_from = cache(self._ways_from)

    def pauses(self) -> Iterator[Pause]:
        # A dialog tree's steps are also entered from other flows, and their runs have no trail.
        flow = self.flow
        places = self.ways_from(self.start) if flow.startable else [_Place(flow.id, each) for each in flow.states]
        detours = [(place, *way) for place in places if self._has_changed(place) for way in self._moves(place)]
        for place in places:
            state = self._state(place)
            if isinstance(state.step, Collect | Listen | SlotFilling):
                routes = self._routes(place, detours[:MAX_DETOURS]) if flow.startable else [[]]
                outcomes = dict.fromkeys(self._outcome(route, place) for route in routes)
                steps = (place.via + place.state).split(SEPARATOR)
                yield Pause(flow.id, steps, state.span.file, state.span.line, list(outcomes))

    def _routes(self, goal: _Place, detours: list[tuple[_Place, int | None, _Place]]) -> Iterator[list[_Move]]:
        shortest = self._shortest(self.start, goal)
        yield shortest
        taken = set(shortest)
        for place, edge, target in detours:
            if (place, edge) not in taken and goal in self.ways_from(target):
                yield [*self._shortest(self.start, place), (place, edge), *self._shortest(target, goal)]

    def _outcome(self, route: list[_Move], goal: _Place) -> Outcome:
        frames = frames_at(self.before.program, self.flow.id, goal.via + goal.state)
        frames[-1].waiting = True
        try:
            asks = carry_over(self.after, Run(frames, trail=self._trail(route, goal)))
        except CannotCarryOn as reason:
            return Outcome("starts_over", reason=str(reason))
        return Outcome("asks_first", tuple(asks)) if asks else Outcome("carries_on")

    def _trail(self, route: list[_Move], goal: _Place) -> dict[str, int]:
        trail: dict[str, int] = {}
        for place, edge in (*route, (goal, None)):
            key, plan = place.via + place.state, self.before.plans[place.flow]
            while key in trail and not place.returned:
                trail.popitem()
            if place.state not in plan.inert:
                trail[key] = 0 if edge is None else plan.marks[place.state][edge]
        trail.popitem()
        return trail

    def _shortest(self, start: _Place, goal: _Place) -> list[_Move]:
        ways, route = self.ways_from(start), []
        while move := ways[goal]:
            route.append(move)
            goal = move[0]
        return route[::-1]

    def _ways_from(self, start: _Place) -> dict[_Place, _Move | None]:
        """The last move of a shortest way to each place."""
        ways: dict[_Place, _Move | None] = {start: None}
        queue = [start]
        for place in queue:
            for edge, target in self._moves(place):
                if target not in ways:
                    ways[target] = place, edge
                    queue.append(target)
            if len(ways) > MAX_PLACES:
                raise TooLargeToCompare(f"with the flows that it calls, `{self.flow.id}` has over {MAX_PLACES:,} steps")
        return ways

    def _moves(self, place: _Place) -> Iterator[tuple[int | None, _Place]]:
        state = self._state(place)
        if isinstance(state.step, Call) and not place.returned:
            called = self.before.program.flows[state.step.flow]
            if not _is_recursion(place):
                yield None, _Place(called.id, called.start, place, place.via + place.state + SEPARATOR)
            return
        for index, edge in enumerate(state.edges):
            if edge.target != END:
                yield index, place._replace(state=edge.target, returned=False)
            elif place.caller is not None:
                yield index, place.caller._replace(returned=True)

    def _has_changed(self, place: _Place) -> bool:
        step = self._state(place).step
        entering = step.flow if isinstance(step, Call) and not place.returned else None
        flow_id, state_id = (entering, None) if entering else (place.flow, place.state)
        if flow_id not in self.after.program.flows:
            return True
        old, new = self.before.plans[flow_id], self.after.plans[flow_id]
        return state_id not in old.inert and _exits(old, state_id) != _exits(new, state_id)

    def _state(self, place: _Place) -> State:
        return self.before.program.flows[place.flow].states[place.state]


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


def _is_recursion(call: _Place) -> bool:
    caller = call.caller
    while caller is not None and (caller.flow, caller.state) != (call.flow, call.state):
        caller = caller.caller
    return caller is not None
