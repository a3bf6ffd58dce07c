"""At each question that the search has reached, does what users do besides answering."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import ceil

from msgspec.structs import replace

from flowc.compiler.analysis.uses import slot
from flowc.compiler.model import Invariant
from flowc.compiler.model.source import literal_truth
from flowc.grammar.commands import SetSlot
from flowc.verify.analysis.values import distinct
from flowc.verify.search.conversation import Move, SearchNode
from flowc.verify.search.explorer import Explorer
from flowc.verify.search.moves import ASIDES, CANCEL, SIGNALS, SILENCE
from flowc.verify.search.record import position

# How many turns a disturbance is followed for, to see what comes of it.
MAX_AFTERMATH = 3
# In a longer flow, this many evenly spread questions are disturbed, and each that follows a custom action.
MAX_QUESTIONS = 50
MAX_CORRECTED_VALUES = 8
MAX_EVENTS = 3

_LONG_ABSENCE = 30 * 86400.0


class Disturbances:
    """While any invariant is `doubted`, the search goes on from wherever a disturbance leads."""

    def __init__(self, explorer: Explorer, doubted: list[Invariant]) -> None:
        self._doubted = doubted
        self._explorer = explorer
        self._player = explorer.player
        self._program = explorer.player.program
        self._record = explorer.record

    def run(self) -> None:
        by_flow: dict[str, list[SearchNode]] = defaultdict(list)
        for point in self._record.waits.values():
            if not self._program.flows[flow_id := point.snapshot.stack[-1].flow].pattern:
                by_flow[flow_id].append(point)
        for number, points in enumerate(by_flow.values()):
            stride = ceil(len(points) / MAX_QUESTIONS)
            for index, point in enumerate(points):
                plans = [*self._at_any_question(point)] if index % stride == 0 else []
                plans += self._at_first_question(number == 0) if index == 0 else ()
                for moves in plans:
                    self._follow(point, moves, MAX_AFTERMATH)
        for point in dict.fromkeys(self._record.after_actions.values()):
            plans = [*self._corrections(point, MAX_AFTERMATH, MAX_CORRECTED_VALUES), *self._timeout(point)]
            for moves in plans:
                self._follow(point, moves, MAX_AFTERMATH)
        self._explorer.run()

    def _at_any_question(self, point: SearchNode) -> Iterator[list[Move]]:
        moves, run = self._explorer.moves, point.snapshot.stack[-1]
        yield from [each for flow_id, each in self._digressions if flow_id != run.flow][:1]
        yield from self._timeout(point)
        if moves.takes_commands:
            yield [CANCEL]
            yield from ([move] for move in self._events)
            yield from ([move] for move in SIGNALS.values() if self._doubted)
            yield from self._corrections(point, questions=1, values=1)

    def _at_first_question(self, of_first_flow: bool) -> Iterator[list[Move]]:
        """What goes the same way everywhere is tried once in each flow, or once in all."""
        moves = self._explorer.moves
        if not moves.takes_commands:
            yield from ([move] for move in moves.requests[: None if of_first_flow else MAX_QUESTIONS])
            return
        yield from ([move] for move in ASIDES)
        if of_first_flow:
            yield [SILENCE] * 3
            yield from ([request, *digression] for request in moves.requests[:3] for _, digression in self._digressions)

    def _timeout(self, point: SearchNode) -> Iterator[list[Move]]:
        plainest = self._record.accepted.get(position(point.snapshot)) or self._explorer.moves.replies(point.snapshot)
        place = self._player.analysis.locate(point.snapshot.stack[-1])
        waits = [timeout + 60] if (timeout := self._program.settings.session_timeout) else []
        waits += [_LONG_ABSENCE] if place and place[0].reads_clock else []
        yield from ([replace(move, wait=wait)] for move in plainest[:1] for wait in waits)

    def _corrections(self, point: SearchNode, questions: int, values: int) -> Iterator[list[Move]]:
        """Of the last few answers. Any action that a correction can repeat has run since the very last."""
        run = point.snapshot.stack[-1]
        if (place := self._player.analysis.locate(run)) is None:
            return
        passed = self._player.engine.plans[run.flow].passed.steps(reversed(run.trail))
        asked = ((each.key, each.state, each.question) for each in passed if each.question)
        for key, state, step in islice(asked, questions):
            given = next((c for turn in point.backwards() for c in _answers(turn.move) if c.name == step.slot), None)
            accepted = self._record.accepted[run.flow, key.removesuffix(state.id), state.id, None]
            good = [each for move in accepted for each in _answers(move) if each.name == step.slot]
            others = self._explorer.moves.answers(place[0], slot(step.slot), point.snapshot)
            yield from ([Move((each,))] for each in distinct(c for c in (*good, *others) if c != given)[:values])

    def _follow(self, point: SearchNode, moves: list[Move], turns: int) -> None:
        for move in moves:
            point = self._player.play(point, move)
            self._explorer.observe(point)
        if self._doubted:
            self._explorer.consider(point)
        snapshot = point.snapshot
        if not turns or not snapshot.stack:
            return
        run, following = snapshot.stack[-1], []
        if self._program.flows[run.flow].pattern and len(snapshot.stack) > 1:
            following = self._explorer.moves.replies(snapshot)
        elif run.undone or any(each.move.wait == _LONG_ABSENCE for each in islice(point.backwards(), MAX_AFTERMATH)):
            # The same answers as before lead back to the action, or on to a branch for a date that has passed.
            here = position(snapshot)
            turns_here = (each for each in point.backwards() if each.parent and position(each.parent.snapshot) == here)
            following = [replace(each.move, wait=0.0) for each in islice(turns_here, MAX_AFTERMATH)][-1:]
        for move in following:
            self._follow(point, [move], turns - 1)

    @cached_property
    def _events(self) -> list[Move]:
        """A reminder may come at any question. Flows that only an event starts go first."""
        flows = sorted(self._program.own_flows(), key=lambda flow: literal_truth(flow.guard) is not False)
        return [*islice((move for flow in flows for move in self._explorer.moves.events(flow)[:1]), MAX_EVENTS)]

    @cached_property
    def _digressions(self) -> list[tuple[str, list[Move]]]:
        """The two quickest flows, each with the moves that take it from start to end."""
        topics = {flow.id for flow in self._program.own_flows() if not flow.pattern} - {self._program.conventions.entry}
        exits = [each for each in self._record.exits.items() if each[0] in topics]
        quickest = sorted(exits, key=lambda each: (each[1].damage, each[1].turns))[:2]
        return [(flow, point.moves()) for flow, point in quickest if point.turns <= MAX_AFTERMATH * 2]


def _answers(move: Move) -> Iterator[SetSlot]:
    return (each for each in move.commands or () if isinstance(each, SetSlot))
