"""`lock-out-reset`: a limit on wrong guesses at a secret, which the user can lift."""

from collections.abc import Iterator

from msgspec.structs import replace

from flowc.compiler.analysis.uses import Variable
from flowc.runtime.engine.state.events import SlotSet, UserVariableSet
from flowc.verify.findings import Finding
from flowc.verify.search.conversation import Move, SearchNode
from flowc.verify.search.explorer import Explorer
from flowc.verify.search.moves import CANCEL, RESTART
from flowc.verify.search.record import position

MAX_GUESSES = 12

_KEEP = "count in a `user.` variable, or in the back end, and test that before asking"


def lock_outs(explorer: Explorer) -> Iterator[Finding]:
    analysis = explorer.player.analysis
    for point in list(explorer.record.waits.values()) if explorer.moves.takes_commands else ():
        question, stack = explorer.player.question(point.snapshot), point.snapshot.stack
        place = analysis.locate(stack[-1]) if len(stack) == 1 and not point.damage else None
        if place and question and question.slot in analysis.permissions.secrets:
            flow_analysis, node = place
            counters = (each for each in flow_analysis.mentions if analysis.writers.is_counter(each))
            for counter in (each for each in counters if each in analysis.tested_anywhere):
                if escape := _Guesser(explorer, point, counter).escape():
                    how, witness = escape
                    statement = f"{how} resets `{counter.name}`, so there is no limit to guesses at `{question.slot}`"
                    yield Finding("lock-out-reset", statement, node.state.span, _KEEP, witness)


class _Guesser:
    """Guesses wrong, from the point at which the secret is first asked for, until the counter stops it."""

    def __init__(self, explorer: Explorer, first: SearchNode, counter: Variable) -> None:
        self._explorer, self._player, self._analysis = explorer, explorer.player, explorer.player.analysis
        self._first, self._counter = first, counter
        self._opening = [replace(each, wait=0.0, presets=None) for each in first.errand()]

    def escape(self) -> tuple[str, SearchNode] | None:
        """How the user gets a fresh count, and the conversation in which they do."""
        point, last_chance, highest = self._first, self._first, 0.0
        for _ in range(MAX_GUESSES):
            if (guessed := self._guess(point)) is None:
                return None
            last_chance, point, highest = point, guessed, self._highest(guessed)
            if self._is_locked_outside(point):
                return None
            if not self._is_asking(point):
                point = self._play(point, [CANCEL]) if point.snapshot.stack else point
                again = self._play(point, self._opening)
                if not self._is_asking(again):
                    return self._way_round(last_chance, point, highest)
                if self._count(again) < highest:
                    return "starting the flow again", again
                point = again
        return None

    def _way_round(self, last_chance: SearchNode, locked: SearchNode, highest: float) -> tuple[str, SearchNode] | None:
        cancelled = self._play(last_chance, [CANCEL, *self._opening])
        if self._is_asking(cancelled) and self._count(cancelled) < self._count(last_chance):
            return "cancelling and starting again", cancelled
        restarted = self._play(locked, [RESTART, *self._first.moves()])
        return ("`/restart`", restarted) if self._is_asking(restarted) and self._count(restarted) < highest else None

    def _guess(self, point: SearchNode) -> SearchNode | None:
        """A turn that raises the counter."""
        count = self._count(point)
        reached = [
            each for move in self._explorer.moves.replies(point.snapshot) for each in self._player.branches(point, move)
        ]
        raised = [each for each in reached if self._highest(each) > count and not each.faults]
        return raised[0] if raised else None

    def _is_locked_outside(self, point: SearchNode) -> bool:
        """Whether the last guess has told a back end, which may well keep the user out by itself."""
        codes = (self._analysis.writers.code.get(each.name) for each in point.calls[1:])
        return not self._is_asking(point) and any(each is None or each.outside != "reads" for each in codes)

    def _play(self, point: SearchNode, moves: list[Move]) -> SearchNode:
        for move in moves:
            point = self._player.play(point, move)
            if move in self._opening and self._is_asking(point):
                break
        return point

    def _is_asking(self, point: SearchNode) -> bool:
        return position(point.snapshot) == position(self._first.snapshot)

    def _count(self, point: SearchNode) -> float:
        return _number(self._analysis.value(point.snapshot, self._counter))

    def _highest(self, point: SearchNode) -> float:
        """In the turn, before the end of the flow may have reset it."""
        writes = (each for each in point.events if isinstance(each, SlotSet | UserVariableSet))
        return max((_number(each.value) for each in writes if each.name == self._counter.name), default=0.0)


def _number(value: object) -> float:
    return value if isinstance(value, int | float) else 0.0
