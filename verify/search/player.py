"""Takes turns on the real engine, with no real action, language model or network."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from msgspec.structs import replace

from flowc.compiler.model import Program
from flowc.grammar.commands import CannotHandle
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.conversations.driver import drive
from flowc.runtime.engine import Input, Snapshot, TurnError, take_turn
from flowc.runtime.engine.core.compiled_flow import Question
from flowc.runtime.engine.core.requests import ActionCall, Request, RequestError
from flowc.runtime.engine.core.turn import new_turn
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.budget import Budget
from flowc.verify.search.actions import FAILURE, StubbedCall, values_set
from flowc.verify.search.conversation import DAMAGE, ActionRun, Move, SearchNode
from flowc.verify.search.probe import Probe
from flowc.verify.search.read_actions import ActionPaths, ReadCall
from flowc.verify.search.services import ServiceCall

SENDER = "verify"
MAX_BRANCHES = 24

# Decides a call that the move has no reply for, given the replies of the turn so far.
Chooser: TypeAlias = Callable[[StubbedCall, list[tuple[str, Outcome]]], Outcome]


def usually(call: StubbedCall, earlier: list[tuple[str, Outcome]]) -> Outcome:
    return call.usual()


class Player:
    """`stubbed` gives the slots that each action's stubs set."""

    def __init__(self, program: Program, budget: Budget, stubbed: Mapping[str, Iterable[str]]) -> None:
        self.program = program
        self.budget = budget
        self.engine = Probe(program)
        self.analysis = ProgramAnalysis(self.engine.index, stubbed)
        self.start = SearchNode()
        self._paths: dict[str, ActionPaths] = {}

    def play(self, point: SearchNode, move: Move, choose: Chooser = usually, repeat: bool = True) -> SearchNode:
        """Without `repeat`, calls past the move's own replies are left to `choose` as well."""
        self.budget.left()
        replies: list[tuple[str, Outcome]] = []
        calls: Counter[str] = Counter()
        ran: list[ActionRun] = []

        def answer(request: Request) -> Any:
            if not isinstance(request, ActionCall):
                return [CannotHandle()]
            self.budget.left()  # One turn may call a thousand actions.
            given = [outcome for name, outcome in move.replies if name == request.name]
            count = calls[request.name] = calls[request.name] + 1
            call = self._stand_in(request)
            if count <= len(given) or (given and repeat):
                # The move may come from another conversation, in which the action could do what it cannot here.
                outcome = given[min(count, len(given)) - 1]
                outcome = outcome if outcome in (FAILURE, *call.crashes()) else call.nearest(values_set(outcome))
            else:
                outcome = choose(call, replies)
            replies.append((request.name, outcome))
            ran.append(ActionRun(request.name, outcome, call.scope, len(call.events)))
            if isinstance(outcome, str):
                raise RequestError(outcome)
            return outcome

        engine, now = self.engine, point.now + move.wait
        engine.read, engine.outcomes = {}, {}
        request = Input(
            SENDER, now, move.text, move.commands, move.rpc, move.image, presets=move.presets, event=move.event
        )
        reached = SearchNode(point, move, point.snapshot, turns=point.turns + 1, now=now, read=engine.read)
        try:
            result = drive(take_turn(engine, point.snapshot, request), answer)
            reached.snapshot, reached.events, reached.faults = result.snapshot, result.events, result.faults
        except TurnError as error:
            reached.events = reached.faults = (error.fault,)
        reached.damage = max([point.damage, *(DAMAGE.get(fault.code, 0) for fault in reached.faults)])
        reached.outcomes, reached.calls = tuple(engine.outcomes), ran
        if replies or move.replies:
            reached.move = replace(move, replies=_without_repeats(replies))
        return reached

    def _stand_in(self, request: ActionCall) -> StubbedCall:
        if request.arguments is not None:
            return ServiceCall(self.analysis, request)
        is_read = request.name in self.analysis.writers.exact
        return ReadCall(self.analysis, request, self._paths) if is_read else StubbedCall(self.analysis, request)

    def branches(self, point: SearchNode, move: Move) -> Iterator[SearchNode]:
        """Plays the move once for each of the first few ways in which its actions may reply."""
        variants = [move]

        def choose(call: StubbedCall, earlier: list[tuple[str, Outcome]]) -> Outcome:
            if len(variants) < MAX_BRANCHES:
                variants.extend(replace(move, replies=(*earlier, (call.name, each))) for each in call.alternatives())
            return call.usual()

        return (self.play(point, each, choose, repeat=False) for each in variants)

    def question(self, snapshot: Snapshot) -> Question | None:
        return new_turn(self.engine, snapshot, Input(SENDER, 0)).question()


def _without_repeats(replies: list[tuple[str, Outcome]]) -> tuple[tuple[str, Outcome], ...]:
    """Drops the last replies of each action for as long as they only repeat the one before."""
    previous: dict[str, Outcome] = {}
    last_change: dict[str, int] = {}
    for index, (name, outcome) in enumerate(replies):
        if previous.get(name) != outcome:
            previous[name], last_change[name] = outcome, index
    return tuple(each for index, each in enumerate(replies) if index <= last_change[each[0]])
