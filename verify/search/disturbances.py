"""At each question that the search has reached, does what users do besides answering."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from flowc.compiler.model import Collect
from flowc.grammar.commands import SetSlot
from flowc.runtime.engine.snapshot import Run
from flowc.runtime.engine.trail import state_at
from flowc.verify.analysis.reads import slot
from flowc.verify.search.conversation import Move, Point
from flowc.verify.search.explorer import Explorer
from flowc.verify.search.moves import ASIDES, CANCEL, SILENCE
from flowc.verify.search.record import position

# How many turns a disturbance is followed for, to see what comes of it.
MAX_AFTERMATH = 3


class Disturbances:
    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        self._player = explorer.player
        self._program = explorer.player.program
        self._record = explorer.record

    def run(self) -> None:
        visited: set[str] = set()
        for point in list(self._record.waits.values()):
            run = point.snapshot.stack[-1]
            if not self._program.flows[run.flow].pattern:
                for moves in self._at(point, run, len(visited) if run.flow not in visited else None):
                    self._follow(point, moves, MAX_AFTERMATH)
                visited.add(run.flow)
        self._explorer.run()

    def _at(self, point: Point, run: Run, flow_number: int | None) -> Iterator[list[Move]]:
        """`flow_number` is given at a flow's first question. What is alike everywhere is tried only there."""
        moves, timeout = self._explorer.moves, self._program.settings.session_timeout
        digressions = [each for each in self._digressions if each[0] != run.flow]
        yield from (each for _, each in digressions[:1])
        plainest = self._record.accepted.get(position(point.snapshot)) or moves.replies(point.snapshot)
        if timeout and plainest:
            yield [replace(plainest[0], wait=timeout + 60)]
        if not moves.takes_commands:
            yield from ([move] for move in (moves.openings() if flow_number == 0 else ()))
            return
        yield [CANCEL]
        yield from ([Move((each,))] for each in self._corrections(point, run))
        if flow_number is not None:
            yield from ([move] for move in ASIDES)
        if flow_number == 0:
            yield [SILENCE] * 3
            for other in moves.startable[:2] if digressions else ():
                yield [*moves.starts(other)[:1], *digressions[0][1]]

    def _corrections(self, point: Point, run: Run) -> list[SetSlot]:
        """Of the last answer. Any action that a correction can repeat has run since that one."""
        place = self._player.survey.locate(run)
        for key in reversed(run.trail) if place else ():
            state = state_at(self._program, run.flow, key)
            if place and state and isinstance(state.step, Collect):
                name = state.step.slot
                given = next((c for p in point.backwards() for c in _answers(p.move) if c.name == name), None)
                via = key.removesuffix(state.id)
                good = [c for move in self._record.accepted[run.flow, via, state.id, None] for c in _answers(move)]
                others = self._explorer.moves.answers(place[0], slot(name), point.snapshot)
                return [each for each in (*good, *others) if each.name == name and each != given][:1]
        return []

    def _follow(self, point: Point, moves: list[Move], turns: int) -> None:
        for move in moves:
            point = self._player.play(point, move)
            self._explorer.observe(point)
        snapshot = point.snapshot
        if not turns or not snapshot.stack:
            return
        run = snapshot.stack[-1]
        if self._program.flows[run.flow].pattern and len(snapshot.stack) > 1:
            following = self._explorer.moves.replies(snapshot)
        else:
            following = self._record.accepted[position(snapshot)][:1] if run.undone else []
        for move in following:
            self._follow(point, [move], turns - 1)

    @cached_property
    def _digressions(self) -> list[tuple[str, list[Move]]]:
        """The two quickest flows, each with the moves that take it from start to end."""
        topics = {flow.id for flow in self._program.own_flows() if not flow.pattern} - {self._program.conventions.entry}
        exits = [each for each in self._record.exits.items() if each[0] in topics]
        quickest = sorted(exits, key=lambda each: (each[1].damage, each[1].turns))[:2]
        return [(flow, point.moves()) for flow, point in quickest if point.turns <= MAX_AFTERMATH * 2]


def _answers(move: Move) -> Iterator[SetSlot]:
    return (each for each in move.commands or () if isinstance(each, SetSlot))
