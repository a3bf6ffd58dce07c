"""Runs flows inside one another and after one another, wherever one writes what another reads."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Invariant
from flowc.runtime.engine.state.events import FlowStarted, SlotSet, UserVariableSet
from flowc.verify.analysis.reads import entry_conditions
from flowc.verify.search.conversation import Move, SearchNode
from flowc.verify.search.explorer import Explorer

# For one variable: how many values that one flow leaves in it are tried, and how many errands in all.
MAX_VALUES = 4
MAX_ERRANDS = 12
# How many conversations are interrupted at one question for the sake of an invariant. Otherwise it is one.
MAX_INTERRUPTED = 8
# How many mixes of what flows leave behind are carried into other flows.
MAX_MIXES = 40
_MAX_QUESTIONS_ON_RETURN = 2


class Errand(NamedTuple):
    """The moves that take a flow from start to end, and leave a value in a variable."""

    flow: str
    moves: list[Move]
    value: Any


class Sequences:
    """More is tried for the sake of the `doubted` invariants."""

    def __init__(self, explorer: Explorer, doubted: list[Invariant]) -> None:
        self._doubted = doubted
        self._explorer, self._player = explorer, explorer.player
        self._analysis, self._program = explorer.player.analysis, explorer.player.program
        self._errands: dict[Variable, list[Errand]] = defaultdict(list)
        for point in explorer.endings:
            self._note(point)

    def run(self) -> None:
        invariants = (each.condition for each in self._doubted)
        watched = set(self._analysis.writers.sources(self._analysis.expressions.variables(invariants)))
        for points in list(self._explorer.followed.values()):
            for number, point in enumerate(_spread(points)):
                for errand in self._bearing_on(point, watched if number else None):
                    self._return_from(self._play(point, errand), _MAX_QUESTIONS_ON_RETURN)
            self._explorer.run()
        self._one_after_another()

    def _note(self, end: SearchNode) -> None:
        moves = [replace(each, wait=0.0, presets=None) for each in end.errand()]
        events = [each for turn in end.history()[-len(moves) :] for each in turn.events]
        started = (each.flow for each in events if isinstance(each, FlowStarted))
        flow = next((each for each in started if not self._program.flows[each].pattern), None)
        writes = (each for each in events if isinstance(each, SlotSet | UserVariableSet))
        for variable in dict.fromkeys(
            Variable("slots" if isinstance(each, SlotSet) else "user", each.name) for each in writes
        ):
            # A flow gives back what it only borrows for its own questions.
            is_borrowed = variable.name in self._analysis.writers.collectors.keys() - self._analysis.writers.persisted
            if flow and variable in self._analysis.tested_anywhere and not is_borrowed:
                known, value = self._errands[variable], self._analysis.value(end.snapshot, variable)
                own = [each.value for each in known if each.flow == flow]
                if value not in own and len(own) < MAX_VALUES and len(known) < MAX_ERRANDS:
                    known.append(Errand(flow, moves, value))

    def _bearing_on(self, point: SearchNode, only: set[Variable] | None) -> Iterator[Errand]:
        """The errands that could change what the waiting flow has yet to test, or what let it in."""
        stack = point.snapshot.stack
        if (place := self._analysis.locate(stack[-1])) is None or self._program.flows[stack[-1].flow].pattern:
            return
        flows = (self._program.flows[frame.flow] for frame in stack[-1].frames)
        guards = (each for flow in flows for each in entry_conditions(flow))
        read = [*place[0].tested.at(place[1]), *self._analysis.expressions.variables(guards)]
        yield from self._changing(point, (each for each in read if only is None or each in only))

    def _changing(self, point: SearchNode, variables: Iterable[Variable]) -> list[Errand]:
        under_way = {run.flow for run in point.snapshot.stack}
        found = {
            id(errand.moves): errand
            for variable in variables
            for errand in self._errands.get(variable, ())
            if errand.flow not in under_way
            and (
                errand.value != self._analysis.value(point.snapshot, variable)
                or self._analysis.writers.is_counter(variable)
            )
        }
        return list(found.values())

    def _play(self, start: SearchNode, errand: Errand) -> SearchNode:
        """If the flow ends early, it has taken over another's answers. Its own then go along with the request."""
        below, point = {run.number for run in start.snapshot.stack}, start
        for count, move in enumerate(errand.moves, 1):
            point = self._player.play(point, move)
            self._explorer.observe(point)
            if all(run.number in below or not run.number for run in point.snapshot.stack):
                if below and count == 1 < len(errand.moves) and all(each.commands for each in errand.moves):
                    return self._play(start, errand._replace(moves=[_all_at_once(errand.moves)]))
                break
        return point

    def _return_from(self, point: SearchNode, questions: int) -> None:
        stack = point.snapshot.stack
        if len(stack) > 1 and self._program.flows[stack[-1].flow].pattern and questions:
            for move in self._explorer.moves.replies(point.snapshot)[:2]:
                self._return_from(self._player.play(point, move), questions - 1)
        self._explorer.consider(point)

    def _one_after_another(self) -> None:
        """The search has started flows after each single value that is left. Some need what several flows leave."""
        variables = [each for each in self._errands if self._explorer.moves.openings_that_read(each)]
        points, seen = [self._player.start], set[tuple[str, ...]]()
        for point in points:
            for errand in self._changing(point, variables):
                reached = self._play(point, errand)
                values = {each: repr(self._analysis.value(reached.snapshot, each)) for each in variables}
                if (mix := tuple(values.values())) in seen or len(seen) >= MAX_MIXES or reached.damage:
                    continue
                seen.add(mix)
                points.append(reached)
                changed = (
                    each for each in variables if values[each] != repr(self._analysis.value(point.snapshot, each))
                )
                for move in {
                    id(move): move for each in changed for move in self._explorer.moves.openings_that_read(each)
                }.values():
                    self._explorer.try_move(reached, move)
                self._explorer.run()


def _all_at_once(moves: list[Move]) -> Move:
    commands = tuple(each for move in moves for each in move.commands or ())
    return Move(commands, replies=tuple(each for move in moves for each in move.replies))


def _spread(points: list[SearchNode]) -> list[SearchNode]:
    return points[:: -(-len(points) // MAX_INTERRUPTED)]
