"""Keeps the best conversation for each finding, and shrinks it. Each is one that the engine has played."""

from collections.abc import Hashable, Iterator
from itertools import takewhile

from msgspec.structs import replace

from flowc.runtime.engine.state.events import Fault, FlowStarted, Moved
from flowc.verify.findings import Finding
from flowc.verify.properties.turns import TurnProperties, identity
from flowc.verify.search.conversation import Move, SearchNode
from flowc.verify.search.player import Player
from flowc.verify.search.record import Record

# A longer conversation comes from the breadth-first search, and is as short as its flow allows.
MAX_SHRUNK_TURNS = 60
_LONGEST_CUT = 4
# No single turn shows these, and their conversations are put together on purpose.
_PLANNED = ("cannot-finish", "lock-out-reset")


class Witnesses:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._properties = TurnProperties(player.analysis)
        self.best: dict[Hashable, Finding] = {}
        self._tentative: dict[Hashable, Finding] = {}

    def consider(self, point: SearchNode) -> None:
        for finding in self._properties.broken_by(point):
            self.add(finding)

    def add(self, finding: Finding) -> None:
        kept = self._tentative if finding.tentative else self.best
        known = kept.get(identity(finding))
        if known is None or _cost(finding) < _cost(known):
            kept[identity(finding)] = finding

    def add_inevitable(self, record: Record) -> None:
        """Takes in each tentative finding that stopped a step which no sample has got past."""
        passed = record.passed()
        for key, finding in self._tentative.items():
            assert finding.witness is not None
            if (place := self._stopped_at(finding)) and place not in passed:
                self.best.setdefault(key, finding)

    def _stopped_at(self, finding: Finding) -> tuple[str, str] | None:
        """The step at the finding's place, or else the one that the last move before the fault led to."""
        assert finding.witness is not None
        flows = self._player.program.flows
        for flow, state, _ in self._player.analysis.index.steps:
            if state.span == finding.span:
                return flow.id, state.id
        for event in reversed([*takewhile(lambda each: not isinstance(each, Fault), finding.witness.events)]):
            if isinstance(event, Moved) and not flows[event.flow].pattern:
                target = flows[event.flow].states[event.state].edges[event.edge].target
                # After the end of a flow, such as a sign-in, another goes on with no move of its own.
                return (event.flow, target) if target in flows[event.flow].states else None
            if isinstance(event, FlowStarted) and not flows[event.flow].pattern:
                return event.flow, flows[event.flow].start
        return None

    def shrink(self) -> None:
        for key, finding in list(self.best.items()):
            if finding.witness and finding.code not in _PLANNED and finding.witness.turns <= MAX_SHRUNK_TURNS:
                while smaller := self._smaller(finding):
                    self.best[key] = finding = smaller

    def _smaller(self, finding: Finding) -> Finding | None:
        assert finding.witness is not None
        for point, moves in _simplified(finding.witness):
            for move in moves:
                point = self._player.play(point, move)
                for found in self._properties.broken_by(point):
                    if (
                        identity(found) == identity(finding)
                        and found.tentative <= finding.tentative
                        and _cost(found) < _cost(finding)
                    ):
                        return found
        return None


def _simplified(witness: SearchNode) -> Iterator[tuple[SearchNode, list[Move]]]:
    """Each is a point on the way, and the moves to play from there: with some left out, or one made simpler."""
    history, moves = witness.history(), witness.moves()
    for index, point in enumerate(history):
        assert point.parent is not None
        move, rest = moves[index], moves[index + 1 :]
        for cut in (len(rest), *range(_LONGEST_CUT, 0, -1)):
            if 0 < cut <= len(rest):
                yield point.parent, [replace(moves[index + cut], presets=move.presets), *rest[cut:]]
        commands = move.commands or ()
        fewer = (commands[:each] + commands[each + 1 :] for each in range(len(commands)) if len(commands) > 1)
        simpler = [
            *(replace(move, commands=each) for each in fewer),
            replace(move, wait=0.0),
            replace(move, presets=None),
        ]
        yield from ((point.parent, [each, *rest]) for each in simpler if each != move)


def _cost(finding: Finding) -> tuple[int, int, int]:
    """A conversation that assumes nothing is better than any that does."""
    witness = finding.witness
    if witness is None:
        return 0, 0, 0
    size = sum(len(move.commands or ()) + bool(move.wait) + len(move.presets or ()) for move in witness.moves())
    return (0 if finding.assumption is None else 1 if finding.plausible else 2), witness.turns, size
