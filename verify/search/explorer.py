"""Breadth-first search over conversations, so that the first to reach anything is a shortest one.

Paths multiply with every branch, but they mostly meet again. A point is followed up only if it is new at its
position: in the values of the variables that the rest of the flow reads. So the work grows with the steps.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from itertools import chain

from msgspec.structs import replace

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine import Snapshot
from flowc.runtime.engine.state.events import FlowCompleted, Moved
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.search.actions import FAILURE, StubbedCall
from flowc.verify.search.conversation import Move, SearchNode
from flowc.verify.search.moves import Moves
from flowc.verify.search.player import Player
from flowc.verify.search.record import Record, position

# At one position: how many points are followed for any new mix of values, and how many for any new single value.
MAX_MIXES = 6
MAX_POINTS = 40
# A counter's values up to this one each have limits of their own.
MAX_COUNT = 4
# In a long flow each position gets fewer, down to two, and the solver finds what they would have.
MAX_POINTS_IN_A_FLOW = 4000
# How many values that one variable is left with lead to further flows.
MAX_LEFTOVERS = 12
# A turn with this many calls of actions is looked at for a loop, and each loop is run to its end only so often.
MAX_CALLS = 60
MAX_RUNS_OF_A_LOOP = 4

_BATCH = 200


class _KnownLoop(Exception):
    pass


class _Novelty:
    def __init__(self) -> None:
        self._mixes: dict[tuple[Hashable, ...], int] = {}
        self._facts: set[Hashable] = set()

    def admits(self, facts: tuple[Hashable, ...], turns: int, limit: int) -> bool:
        """A mix that is known already is admitted again only from a shorter conversation."""
        count = len(self._mixes)
        if facts in self._mixes:
            is_new = turns < self._mixes[facts]
        else:
            is_new = count < limit and (count < MAX_MIXES or not self._facts.issuperset(facts))
        if is_new:
            self._mixes[facts] = turns
            self._facts.update(facts)
        return is_new


class Explorer:
    """`on_point` is told of every point that is reached."""

    def __init__(self, player: Player, record: Record, on_point: Callable[[SearchNode], None]) -> None:
        self.player = player
        self.record = record
        self.moves = Moves(player)
        self._on_point = on_point
        self._analysis = player.analysis
        self._queue: deque[tuple[SearchNode, Callable[[], list[Move]]]] = deque()
        self._novelty: dict[Hashable, _Novelty] = defaultdict(_Novelty)
        self._leftovers: dict[Variable, set[str]] = defaultdict(set)
        self._loops: Counter[frozenset[Moved]] = Counter()
        self._failed: set[Hashable] = set()
        # The points that were followed up from each position, and some at which a flow had just ended.
        self.followed: dict[Hashable, list[SearchNode]] = defaultdict(list)
        self.endings: list[SearchNode] = []
        # Lets each later stage of a verification add points where an earlier one has filled a position.
        self.headroom = 0
        self._ended: Counter[Hashable] = Counter()
        self._pressed: set[str | None] = set()

    def search(self) -> None:
        """In batches, so that a project too large for the time has some flows settled, and not all just begun."""
        for count, move in enumerate(self.moves.openings(), 1):
            self.try_move(self.player.start, move)
            if count % _BATCH == 0:
                self.run()
        self.run()

    def run(self) -> None:
        """Follows up every point that waits for it."""
        while self._queue:
            point, moves = self._queue.popleft()
            for move in moves():
                self.try_move(point, move)

    def try_move(self, point: SearchNode, move: Move) -> None:
        """Plays the move once for each way in which its actions may reply."""
        variants = [move]

        def choose(call: StubbedCall, earlier: list[tuple[str, Outcome]]) -> Outcome:
            if len(earlier) == MAX_CALLS and self._has_looped_before(call):
                raise _KnownLoop
            variants.extend(
                replace(variant, replies=(*earlier, (call.name, each))) for each in self._alternatives(call)
            )
            return call.usual()

        for variant in variants:
            with suppress(_KnownLoop):
                reached = self.player.play(point, variant, choose, repeat=False)
                self.consider(reached)
                variants += self.moves.unasked(reached) if len(variants) < MAX_POINTS else ()

    def consider(self, point: SearchNode) -> None:
        """Queues the point if anything about it is new."""
        self.observe(point, follow=True)

    def observe(self, point: SearchNode, follow: bool = False) -> None:
        """Takes note of a point. Unless told to `follow`, queues it only if it took a new transition."""
        is_first = self.record.note(point)
        self._on_point(point)
        if not (follow or is_first):
            return
        snapshot = point.snapshot
        if snapshot.stack:
            place = self._analysis.locate(snapshot.stack[-1])
            if (self._is_new(position(snapshot), place, snapshot) and not _recurs(snapshot)) or is_first:
                self._queue.append((point, partial(self.moves.replies, snapshot)))
                self.followed[position(snapshot)].append(point)
        if all(self.player.program.flows[run.flow].pattern for run in snapshot.stack):
            self._note_ending(point)
            self._go_on_to_other_flows(point)
            if presses := [each for each in self.moves.presses(snapshot) if each.text not in self._pressed]:
                self._pressed.update(each.text for each in presses)
                self._queue.append((point, partial(list, presses)))

    def _has_looped_before(self, call: StubbedCall) -> bool:
        """The engine takes a thousand steps to call a loop endless, and hearing that a few times is enough."""
        moves = [each for each in call.events if isinstance(each, Moved)]
        lap = frozenset(each for each, count in Counter(moves).items() if count > 2)
        self._loops[lap] += 1
        return bool(lap) and self._loops[lap] > MAX_RUNS_OF_A_LOOP

    def _alternatives(self, call: StubbedCall) -> list[Outcome]:
        site = (call.name, position(call.snapshot))
        found = list(call.alternatives()) if self._is_new(site, call.place, call.snapshot) else []
        if site not in self._failed:
            self._failed.add(site)
            found.append(FAILURE)
        return found

    def _is_new(self, site: Hashable, place: tuple[FlowAnalysis, Node] | None, snapshot: Snapshot) -> bool:
        if place is None:
            return self._novelty[site].admits((), snapshot.turns, 1)
        limit = min(max(MAX_POINTS_IN_A_FLOW // len(place[0].graph.nodes), 2), MAX_POINTS) + self.headroom
        # Each value may be old news, though together they are on the way to a limit, or to breaking an invariant.
        counts = (self._analysis.value(snapshot, each) for each in place[0].counters_at(place[1]))
        laps = next((each for each in counts if each in range(1, MAX_COUNT + 1)), 0)
        novelty = self._novelty[site, laps, self._analysis.false_invariants(*place, snapshot)]
        return novelty.admits(facts(self._analysis, *place, snapshot), snapshot.turns, limit)

    def _note_ending(self, point: SearchNode) -> None:
        flows = tuple(each.flow for each in point.events if isinstance(each, FlowCompleted))
        left = repr((flows, point.snapshot.slots, point.snapshot.user))
        if flows and not point.faults and not self._ended[left] and self._ended[flows] < MAX_POINTS:
            self._ended.update((left, flows))
            self.endings.append(point)

    def _go_on_to_other_flows(self, point: SearchNode) -> None:
        """What a finished flow leaves behind may open a guard, or change the course of another flow."""
        moves: dict[int, Move] = {}
        for scope, held in (("slots", point.snapshot.slots), ("user", point.snapshot.user)):
            for name, value in held.items():
                tried = self._leftovers[variable := Variable(scope, name)]
                if len(tried) < MAX_LEFTOVERS and repr(value) not in tried:
                    tried.add(repr(value))
                    moves |= {id(move): move for move in self.moves.openings_that_read(variable)}
        if moves:
            self._queue.append((point, partial(list, moves.values())))


def _recurs(snapshot: Snapshot) -> bool:
    """Whether a flow has called itself twice over. Each further call would look like a new position."""
    frames = snapshot.stack[-1].frames
    return len(frames) > 2 and max(Counter(frame.flow for frame in frames).values()) > 2


def facts(
    analysis: ProgramAnalysis, flow_analysis: FlowAnalysis, node: Node, snapshot: Snapshot
) -> tuple[Hashable, ...]:
    """All of a snapshot that the rest of the flow can tell apart."""
    tested = ((each, repr(analysis.value(snapshot, each))) for each in flow_analysis.tested.at(node))
    needed = ((each, analysis.value(snapshot, each) is None) for each in flow_analysis.needed.at(node))
    run = snapshot.stack[-1]
    held = (("held", name, repr(value)) for name, value in (run.pending or {}).items())
    hour = snapshot.last_seen // 1800 if flow_analysis.reads_clock else None
    return (
        *chain(tested, needed, held),
        run.spent,
        repr(run.rounds),
        hour,
        len(snapshot.stack) > 1 and snapshot.stack[-2].status == "blocked" and snapshot.stack[-2].flow,
    )
