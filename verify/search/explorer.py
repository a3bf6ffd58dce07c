"""Breadth-first search over conversations, so that the first to reach anything is a shortest one.

Paths multiply with every branch, but they mostly meet again. A point is followed up only if it is new at its
position: in the values of the variables that the rest of the flow reads. So the work grows with the steps.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from functools import partial
from itertools import chain

from msgspec.structs import replace

from flowc.runtime.case_writer import Outcome
from flowc.runtime.engine import Snapshot
from flowc.verify.analysis.graph import Node
from flowc.verify.analysis.outline import Outline
from flowc.verify.analysis.reads import Variable
from flowc.verify.analysis.survey import Survey
from flowc.verify.search.actions import FAILURE, Call, reply
from flowc.verify.search.conversation import Move, Point
from flowc.verify.search.moves import Moves
from flowc.verify.search.player import Player
from flowc.verify.search.record import Record, position

# At one position: how many points are followed for any new mix of values, and how many for any new single value.
MAX_MIXES = 6
MAX_POINTS = 40
# In a long flow each position gets fewer, down to two, and the solver finds what they would have.
MAX_POINTS_IN_A_FLOW = 4000
# How many values that one variable is left with lead to further flows.
MAX_LEFTOVERS = 12


class _Novelty:
    def __init__(self) -> None:
        self._mixes: set[tuple[Hashable, ...]] = set()
        self._facts: set[Hashable] = set()

    def admits(self, facts: tuple[Hashable, ...], limit: int) -> bool:
        count = len(self._mixes)
        if count >= limit or facts in self._mixes or (count >= MAX_MIXES and self._facts.issuperset(facts)):
            return False
        self._mixes.add(facts)
        self._facts.update(facts)
        return True


class Explorer:
    """`on_point` is told of every point that is reached."""

    def __init__(self, player: Player, record: Record, on_point: Callable[[Point], None]) -> None:
        self.player = player
        self.record = record
        self.moves = Moves(player)
        self._on_point = on_point
        self._survey = player.survey
        self._queue: deque[tuple[Point, Callable[[], list[Move]]]] = deque()
        self._novelty: dict[Hashable, _Novelty] = defaultdict(_Novelty)
        self._leftovers: dict[Variable, set[str]] = defaultdict(set)
        self._failed: set[Hashable] = set()

    def open(self) -> None:
        for move in self.moves.openings():
            self.try_move(self.player.start, move)

    def run(self) -> None:
        """Follows up every point that waits for it."""
        while self._queue:
            point, moves = self._queue.popleft()
            for move in moves():
                self.try_move(point, move)

    def try_move(self, point: Point, move: Move) -> None:
        """Plays the move once for each way in which its actions may reply."""
        variants = [move]

        def choose(call: Call, earlier: list[tuple[str, Outcome]]) -> Outcome:
            variants.extend(replace(move, replies=(*earlier, (call.name, each))) for each in self._alternatives(call))
            return reply(call.usual())

        for variant in variants:
            reached = self.player.play(point, variant, choose, repeat=False)
            self.consider(reached)
            if reached.faults and self._novelty[reached.faults[0], len(variant.commands or ())].admits(
                (repr(variant),), MAX_POINTS
            ):
                variants += self.moves.unasked(reached)

    def consider(self, point: Point) -> None:
        """Queues the point if anything about it is new."""
        self.observe(point, follow=True)

    def observe(self, point: Point, follow: bool = False) -> None:
        """Takes note of a point. Unless told to `follow`, queues it only if it took a new transition."""
        if not point.events:
            return  # The player gave the turn up.
        is_first = self.record.note(point)
        self._on_point(point)
        if not (follow or is_first):
            return
        snapshot = point.snapshot
        if snapshot.stack:
            place = self._survey.locate(snapshot.stack[-1])
            if self._is_new(position(snapshot), place, snapshot) or is_first:
                self._queue.append((point, partial(self.moves.replies, snapshot)))
        if all(self.player.program.flows[run.flow].pattern for run in snapshot.stack):
            self._go_on_to_other_flows(point)

    def _alternatives(self, call: Call) -> list[Outcome]:
        site = (call.name, position(call.snapshot))
        found = list(call.alternatives()) if self._is_new(site, call.place, call.snapshot) else []
        if site not in self._failed:
            self._failed.add(site)
            found.append(FAILURE)
        return found

    def _is_new(self, site: Hashable, place: tuple[Outline, Node] | None, snapshot: Snapshot) -> bool:
        if place is None:
            return self._novelty[site].admits((), 1)
        limit = min(max(MAX_POINTS_IN_A_FLOW // len(place[0].graph.nodes), 2), MAX_POINTS)
        return self._novelty[site].admits(facts(self._survey, *place, snapshot), limit)

    def _go_on_to_other_flows(self, point: Point) -> None:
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


def facts(survey: Survey, outline: Outline, node: Node, snapshot: Snapshot) -> tuple[Hashable, ...]:
    """All of a snapshot that the rest of the flow can tell apart."""
    tested = ((each, repr(survey.value(snapshot, each))) for each in outline.tested.at(node))
    needed = ((each, survey.value(snapshot, each) is None) for each in outline.needed.at(node))
    return (*chain(tested, needed), snapshot.stack[-1].spent)
