"""Which slots may be filled, and which may be empty, at each state of a flow.

This is a forward data-flow analysis. What is known at a state is one integer with three bits for each slot.
"""

from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.operands import branch_tests, presence_test, slots_read
from flowc.compiler.model import Action, Broken, Call, Collect, Flow, Listen, SetSlots, State
from flowc.compiler.model.names import asking_action, validating_action

# Past either of these, any slot is taken to be possibly filled and possibly empty, and nothing is reported.
MAX_ROUNDS = 8
MAX_STATES_TIMES_SLOTS = 50_000_000

FILLED = 1  # It may hold a value.
EMPTY = 2  # It may be null.
BARE = 4  # There is a way here on which nothing can have set it, and no branch has tested it.


class Fullness:
    def __init__(self, context: CheckContext, flow: Flow) -> None:
        self._survey = context
        self._flow = flow
        self._tested = {name: _tested_at(state) for name, state in flow.states.items() if len(state.edges) > 1}
        names = set(flow.filled_slots()).union(*self._tested.values())
        # The slots that the flow never touches all fare alike, and share the lowest bits.
        self._shifts = {name: 3 * number for number, name in enumerate(names, 1)}
        self._each = int("001" * (len(names) + 1), 2)
        self._guarded = set(slots_read(flow.guard))
        self._before: dict[str, int] = {}
        self._after: dict[str, int] = {}
        self._settled = len(flow.states) * len(names) <= MAX_STATES_TIMES_SLOTS and self._solve()

    def before(self, state: State, slot: str) -> int:
        return self._read(self._before, state, slot)

    def after(self, state: State, slot: str) -> int:
        """Once the step has done its work, which is when its branches are tested."""
        return self._read(self._after, state, slot)

    def _read(self, facts: dict[str, int], state: State, slot: str) -> int:
        if not self._settled or state.id not in facts or slot in self._survey.writers.at_any_time:
            return FILLED if facts is self._after and always_fills(state, slot) else FILLED | EMPTY
        if slot in self._shifts:
            return facts[state.id] >> self._shifts[slot] & 7
        start, since = self._at_start(slot), facts[state.id]
        return (start & ~BARE) | (since & (FILLED | EMPTY)) | (start & since & BARE)

    def _at_start(self, name: str) -> int:
        context, flow = self._survey, self._flow
        writers, slot = context.writers, context.program.slots.get(name)
        from_action = writers.action_may_set(name) and (name not in writers.filled_by or name in writers.persisted)
        # These start while other flows are under way, whose slots they can read.
        if (
            slot is None
            or from_action
            or flow.pattern
            or flow.id in context.called
            or flow.id in context.side_entrances
        ):
            return FILLED | EMPTY
        if slot.initial_value is not None:
            return FILLED | (EMPTY if name in writers.persisted or writers.action_may_set(name) else 0)
        if name in self._guarded or (name in writers.persisted and flow.id in context.linked):
            return FILLED | EMPTY
        # An action in another flow may have left a value, unless this flow is where it belongs.
        left = name in writers.persisted or (writers.action_may_set(name) and name not in writers.collected)
        # The message that starts a flow may answer its questions early, but nothing can count on that.
        return EMPTY | BARE | (FILLED if left or name not in writers.filled_by else 0)

    def _solve(self) -> bool:
        order = self._survey.reachable(self._flow)
        start = sum(self._at_start(name) << shift for name, shift in self._shifts.items()) | BARE
        self._before = dict.fromkeys((self._flow.start, *self._survey.side_entrances.get(self._flow.id, ())), start)
        before, after = self._before, self._after
        for _ in range(MAX_ROUNDS):
            done: set[str] = set()
            settled = True
            for state in order:
                facts = after[state.id] = self._step(state, before[state.id])
                done.add(state.id)
                for name in self._tested.get(state.id, ()):
                    # Past such a test the author has provided for an empty slot, and for one given early.
                    facts = self._put(facts, name, FILLED, BARE)
                for edge in state.edges:
                    known = before.get(edge.target, 0)
                    before[edge.target] = known | facts
                    settled = settled and not (edge.target in done and facts & ~known)
            if settled:
                return True
        return False

    def _step(self, state: State, facts: int) -> int:
        program = self._survey.program
        match step := state.step:
            case Collect():
                if validating_action(step.slot) in program.actions or asking_action(step.slot) in program.actions:
                    facts = (facts | self._each * FILLED) & ~(self._each * BARE)
                return self._put(facts, step.slot, FILLED, BARE if step.skip_if else EMPTY | BARE)
            case SetSlots():
                for each in step.assignments:
                    if each.scope == "slots":
                        now = FILLED | EMPTY if each.template else EMPTY | BARE if each.value is None else FILLED
                        facts = self._put(facts, each.name, now, 7)
            case Action():
                if program.action_kind(step.name) == "response":
                    return facts
                action = program.actions.get(step.name)
                if action is None or action.sets is None:
                    return self._anything(facts)
                for used in action.sets:
                    facts = self._put(facts, used.name, FILLED | EMPTY, BARE)
            case Call() | Listen() | Broken():
                return self._anything(facts)
        return facts

    def _anything(self, facts: int) -> int:
        return (facts | self._each * (FILLED | EMPTY)) & ~(self._each * BARE)

    def _put(self, facts: int, name: str, gained: int, lost: int) -> int:
        shift = self._shifts.get(name, 0)
        return facts & ~(lost << shift) | gained << shift


def always_fills(state: State, slot: str) -> bool:
    return isinstance(state.step, Collect) and state.step.slot == slot and state.step.skip_if is None


def _tested_at(state: State) -> list[str]:
    return list(filter(None, map(presence_test, branch_tests(state))))


class Fullnesses(dict[str, Fullness]):
    """Each flow's analysis, by its id."""

    def __init__(self, context: CheckContext) -> None:
        self._survey = context

    def __missing__(self, flow_id: str) -> Fullness:
        return self.setdefault(flow_id, Fullness(self._survey, self._survey.program.flows[flow_id]))
