"""Finds the shortest conversation on which two versions of a project behave differently.

Both are played side by side on the real engine, breadth first, with the moves that `verify` would try on either.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct, json
from msgspec.structs import asdict, astuple, replace

from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.analysis.readers import Readers
from flowc.compiler.analysis.uses import Variable, slot
from flowc.compiler.model import Flow, Program, Span
from flowc.grammar.commands import StartFlow
from flowc.verify.analysis.reads import entry_conditions
from flowc.verify.budget import Budget, OutOfTime
from flowc.verify.search.actions import values_set
from flowc.verify.search.conversation import Move, SearchNode
from flowc.verify.search.moves import ASIDES, CANCEL, SILENCE, Moves
from flowc.verify.search.player import Player

DEFAULT_SECONDS = 10.0
# Sets of values that are followed on from one place.
MAX_VISITS = 64


class Divergence(NamedTuple):
    """The same moves, played on each version. Only the last turns differ."""

    old: list[SearchNode]
    new: list[SearchNode]


class Search(NamedTuple):
    """If none was found, all up to `turns` were tried, and it is `complete` if no move led anywhere new."""

    found: Divergence | None
    turns: int = 0
    complete: bool = True


def find_divergence(old: Program, new: Program, seconds: float = DEFAULT_SECONDS) -> Search:
    ours, theirs = (_meaning(asdict(replace(each, name="", root=""))) for each in (old, new))
    if ours == theirs:
        return Search(None)
    budget = Budget(seconds)
    sides = _Side(old, ours, theirs, budget), _Side(new, theirs, ours, budget)
    pending = deque([(sides[0].player.start, sides[1].player.start)])
    seen: dict[Hashable, set[bytes]] = {}
    turns, complete = 0, True
    with suppress(OutOfTime):
        while pending:
            points = pending.popleft()
            turns = points[0].turns
            for before, after in _turns(sides, points):
                if _differ(sides, before, after):
                    return Search(Divergence(before.history(), after.history()), turns + 1)
                states = seen.setdefault((_place(before), _place(after)), set())
                if (state := _state(before) + _state(after)) not in states:
                    complete &= len(states) < MAX_VISITS
                    if len(states) < MAX_VISITS:
                        states.add(state)
                        pending.append((before, after))
        return Search(None, turns + 1, complete)
    return Search(None, turns, False)


class _Side:
    """`ours` and `theirs` are the meanings of each part of the two programs."""

    def __init__(self, program: Program, ours: dict[str, Any], theirs: dict[str, Any], budget: Budget) -> None:
        self.program = program
        self.player = Player(program, budget, {})
        self.moves = Moves(self.player)
        self._index = self.player.engine.index
        self._flows = self._flows_to_try(ours, theirs)
        self._openings = [each for each in self.moves.openings(self._flows) if self._is_worth(each)]

    def _flows_to_try(self, ours: dict[str, Any], theirs: dict[str, Any]) -> set[str] | None:
        """Those that lead to a change, and those that set what these read. None if a change may tell anywhere."""
        program, index, calls = self.program, self._index, self._index.call_graph
        rest = ("settings", "conventions", "listeners", "invariants", "intents", "entities", "synonyms")
        if not self.moves.takes_commands or any(ours[each] != theirs[each] for each in rest):
            return None
        readers, writers = Readers(index), self.player.analysis.writers
        names = {name for part in ("responses", "actions") for name in _changed(ours[part], theirs[part])}
        slots = _changed(ours["slots"], theirs["slots"])
        changed = _changed(ours["flows"], theirs["flows"]) | {flow for name in slots for flow, _ in readers.steps[name]}
        setting: dict[Variable, set[str]] = {}
        for flow, _, does in index.all_steps:
            codes = list(filter(None, (program.actions[name].code for name in does.actions)))
            used = {does.runs, *does.actions, *(each.name for each in does.replies)}
            if used.union(each.name for code in codes for each in code.sends) & names or slots.intersection(does.owned):
                changed.add(flow.id)
            for name in (*does.owned, *(name for action in does.actions for name in writers.settable.get(action, ()))):
                setting.setdefault(slot(name), set()).add(flow.id)
            if any(action not in writers.settable for action in does.actions) or any(
                e.scope == "user" for e in does.assignments
            ):
                setting.setdefault(slot(""), set()).add(flow.id)
        if any(program.flows[each].pattern for each in changed) or slots & readers.standing:
            return None

        def related(flow_id: str) -> Iterator[str]:
            yield from (source for source, _ in calls.entrances.get(flow_id, ()))
            yield from setting.get(slot(""), ())
            for name in self._reads(program.flows[flow_id], readers):
                yield from setting.get(slot(name), ())

        # A change to what one flow leaves behind shows in those that read it.
        left = {
            name
            for name, flows in setting.items()
            if flows & changed and name.name not in writers.filled_by.keys() - writers.persisted
        }
        changed.update(
            each.id for each in index.flows if any(slot(name) in left for name in self._reads(each, readers))
        )
        return set(reachable(changed, related))

    def _reads(self, flow: Flow, readers: Readers) -> set[str]:
        """The slots that it can find filled by another flow."""
        writers = self.player.analysis.writers
        guards = self._index.expressions.variables(entry_conditions(flow))
        read = {each.name for each in guards}.union(*map(readers.read_at, flow.states.values()))
        return {name for name in read if name in writers.persisted or name not in writers.filled_by}

    def _is_worth(self, move: Move) -> bool:
        started = [each.flow for each in move.commands or () if isinstance(each, StartFlow)]
        if self._flows is None:
            return True
        return not self._flows.isdisjoint(started) if started else move not in (*ASIDES, CANCEL, SILENCE)

    def moves_at(self, point: SearchNode) -> list[Move]:
        stack = point.snapshot.stack
        if not stack:
            return self._openings if point.parent is None else [each for each in self._openings if not each.wait]
        replies = self.moves.replies(point.snapshot)
        if not self.moves.takes_commands:
            return [*replies, *self.moves.requests]
        if not any(run.number for run in stack):
            return [*replies, *filter(self._is_worth, self.moves.requests)]
        # Only a change to a pattern or a setting can show in an interruption alone.
        return [*replies, CANCEL, *(self._openings if self._flows is None and len(stack) == 1 else ())]


def _turns(
    sides: tuple[_Side, _Side], points: tuple[SearchNode, SearchNode]
) -> Iterator[tuple[SearchNode, SearchNode]]:
    """Each side proposes moves and its actions' replies, and the other follows."""
    played = set()
    for lead in (0, 1):
        for move in sides[lead].moves_at(points[lead]):
            for reached in sides[lead].player.branches(points[lead], move):
                if (key := repr(reached.move)) not in played:
                    played.add(key)
                    followed = sides[1 - lead].player.play(points[1 - lead], reached.move)
                    yield (followed, reached) if lead else (reached, followed)


def _differ(sides: tuple[_Side, _Side], old: SearchNode, new: SearchNode) -> bool:
    """In what the user is sent, or in which actions run, on what, and with what result."""
    said = [[replace(each, name=None) for each in point.messages] for point in (old, new)]
    if said[0] != said[1] or [each.name for each in old.calls] != [each.name for each in new.calls]:
        return True
    return any(changed_inputs(sides[0].program, sides[1].program, old, new)) or any(
        values_set(ours.outcome) != values_set(theirs.outcome)
        for ours, theirs in zip(old.calls, new.calls, strict=True)
    )


def changed_inputs(
    before: Program, after: Program, old: SearchNode, new: SearchNode
) -> Iterator[tuple[str, str, Any, Any]]:
    """Each action that both turns run, with a slot that it may read and its two values."""
    for ours, theirs in zip(old.calls, new.calls, strict=False):
        codes = [each.actions[ours.name].code for each in (before, after) if ours.name in each.actions]
        names = before.slots.keys() & after.slots.keys() if ours.name == theirs.name else set()
        if all(code and code.reads_exact for code in codes):
            names &= {each.name for code in codes if code for each in code.reads}
        for name in sorted(names):
            first = ours.scope["slots"].get(name, before.slots[name].initial_value)
            second = theirs.scope["slots"].get(name, after.slots[name].initial_value)
            if first != second:
                yield ours.name, name, first, second


def _place(point: SearchNode) -> Hashable:
    return tuple((frame.flow, frame.state) for run in point.snapshot.stack for frame in run.frames)


def _state(point: SearchNode) -> bytes:
    snapshot = point.snapshot
    held = [(run.pending, run.rounds) for run in snapshot.stack]
    return json.encode([snapshot.slots, snapshot.user, held, point.now], order="sorted")


def _changed(ours: dict[str, Any], theirs: dict[str, Any]) -> set[str]:
    return {name for name, each in ours.items() if each != theirs.get(name)}


def _meaning(value: Any) -> Any:
    """The value less its places in the source."""
    if isinstance(value, Struct):
        return None if isinstance(value, Span) else (type(value), *map(_meaning, astuple(value)))
    if isinstance(value, dict):
        return {key: _meaning(each) for key, each in value.items()}
    return [_meaning(each) for each in value] if isinstance(value, tuple | list) else value
