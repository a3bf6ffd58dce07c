"""What conversations have reached so far, and the best conversation for each thing."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from msgspec.structs import replace

from flowc.runtime.engine import Snapshot
from flowc.runtime.engine.state.events import FlowCompleted, FlowStarted, Linked, Moved, Rejected
from flowc.verify.search.conversation import Move, SearchNode

GOAL_EVENTS = (Moved, Linked, Rejected)


def position(snapshot: Snapshot) -> Hashable:
    """Where the top run stands, and which slot it is validating, if any."""
    if not snapshot.stack:
        return None
    run = snapshot.stack[-1]
    frame = run.frames[-1]
    return run.flow, frame.via, frame.state, (frame.context or {}).get("validate")


def goals(point: SearchNode) -> Iterator[Hashable]:
    """The transitions and rejections of a turn, and the ways in which its conditions came out."""
    yield from (event for event in point.events if isinstance(event, GOAL_EVENTS))
    yield from point.outcomes


class Record:
    def __init__(self) -> None:
        self.reached: dict[Hashable, SearchNode] = {}
        # The first point that started each flow, that finished it, and that waited at each position.
        self.entrances: dict[str, SearchNode] = {}
        self.exits: dict[str, SearchNode] = {}
        self.waits: dict[Hashable, SearchNode] = {}
        # The first point that waited at each position just after each custom action.
        self.after_actions: dict[Hashable, SearchNode] = {}
        # The moves that got past the question at each position.
        self.accepted: dict[Hashable, list[Move]] = defaultdict(list)

    def passed(self) -> set[tuple[str, str]]:
        """The steps, by flow and state, that some conversation has got past."""
        return {(each.flow, each.state) for each in self.reached if isinstance(each, Moved)}

    def note(self, point: SearchNode) -> bool:
        """Whether the point took a transition that none had taken."""
        assert point.parent is not None
        is_first = False
        for goal in goals(point):
            known = self.reached.setdefault(goal, point)
            is_first |= known is point and isinstance(goal, Moved | Linked)
            if known is not point and _cost(point) < _cost(known):
                self.reached[goal] = point
        for event in point.events:
            if isinstance(event, FlowStarted):
                self.entrances.setdefault(event.flow, point)
            elif isinstance(event, FlowCompleted) and not point.damage and len(point.snapshot.stack) < 2:
                self.exits.setdefault(event.flow, point)
        here, before = position(point.snapshot), position(point.parent.snapshot)
        if here is not None:
            self.waits.setdefault(here, point)
            for name, _ in () if point.faults else point.move.replies:
                self.after_actions.setdefault((here, name), point)
        if here != before and not point.faults and len(moves := self.accepted[before]) < 2:
            move = replace(point.move, wait=0.0, presets=None, replies=())
            moves += [] if move in moves else [move]
        return is_first


def _cost(point: SearchNode) -> tuple[int, int]:
    return point.damage, point.turns
