"""Which slots may be filled, and which may be empty, at each state of a flow.

This is a forward data-flow analysis. What is known at a state is one integer with three bits for each slot.
"""

from collections import Counter
from functools import reduce
from operator import or_

from flowc.compiler.analysis.operands import branch_tests, presence_test, slots_read
from flowc.compiler.analysis.writers import Writers
from flowc.compiler.model import Flow, State
from flowc.compiler.model.code import Fixed, Term, may_be_null

# Past either of these, any slot is taken to be possibly filled and possibly empty, and nothing is reported.
MAX_ROUNDS = 8
MAX_STATES_TIMES_SLOTS = 50_000_000

FILLED = 1  # It may hold a value.
EMPTY = 2  # It may be null.
BARE = 4  # There is a way here on which nothing can have set it, and no branch has tested it.


class FlowNullability:
    def __init__(self, writers: Writers, flow: Flow) -> None:
        self._writers = writers
        self._index = writers.index
        self._flow = flow
        self._tested = {name: _tested_at(state) for name, state in flow.states.items() if len(state.edges) > 1}
        names = self._index.filled_slots(flow).union(*self._tested.values())
        for state in flow.states.values() if writers.settable or flow.id in self._index.call_graph.exits else ():
            names.update(writers.changed_at(state) or ())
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
        if not self._settled or state.id not in facts or slot in self._writers.at_any_time:
            return FILLED if facts is self._after and self._index.effects(state).fills == slot else FILLED | EMPTY
        if slot in self._shifts:
            return facts[state.id] >> self._shifts[slot] & 7
        start, since = self._at_start(slot), facts[state.id]
        return (start & ~BARE) | (since & (FILLED | EMPTY)) | (start & since & BARE)

    def _at_start(self, name: str) -> int:
        writers, flow, calls = self._writers, self._flow, self._index.call_graph
        slot = writers.program.slots.get(name)
        from_action = writers.action_may_set(name) and (name not in writers.filled_by or name in writers.persisted)
        # These start while other flows are under way, whose slots they can read.
        if slot is None or from_action or flow.pattern or flow.id in calls.called or flow.id in calls.side_entrances:
            return FILLED | EMPTY
        if slot.initial_value is not None:
            return FILLED | (EMPTY if name in writers.persisted or writers.action_may_set(name) else 0)
        if name in self._guarded or (name in writers.persisted and flow.id in calls.linked):
            return FILLED | EMPTY
        # An action in another flow may have left a value, unless this flow is where it belongs.
        left = name in writers.persisted or (writers.action_may_set(name) and name not in writers.collectors)
        # The message that starts a flow may answer its questions early, but nothing can count on that.
        return EMPTY | BARE | (FILLED if left or name not in writers.filled_by else 0)

    def _solve(self) -> bool:
        order = self._index.reachable(self._flow)
        start = sum(self._at_start(name) << shift for name, shift in self._shifts.items()) | BARE
        self._before = dict.fromkeys(self._index.entries(self._flow), start)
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
        does = self._index.effects(state)
        changed = self._writers.changed_at(state) if does.opaque or does.actions else set()
        if changed is None and (does.opaque or does.action):
            return self._anything(facts)
        if changed is None:
            facts = (facts | self._each * FILLED) & ~(self._each * BARE)
        results = self._results(does.action) if does.action in self._writers.exact_code and not does.writes else {}
        for name in changed or ():
            if name in results:
                facts = self._put(facts, name, *results[name])
            elif not does.question or name != does.question.slot:
                facts = self._put(facts, name, FILLED | EMPTY, BARE)
        if does.question:
            facts = self._put(facts, does.question.slot, FILLED, EMPTY | BARE if does.fills else BARE)
        for each in does.assignments:
            if each.scope == "slots":
                now = FILLED | EMPTY if each.template else EMPTY | BARE if each.value is None else FILLED
                facts = self._put(facts, each.name, now, 7)
        return facts

    def _results(self, action: str) -> dict[str, tuple[int, int]]:
        """For each slot that the code sets, the bits that it gains and those that it loses."""
        code, found = self._writers.exact_code[action], {}
        sure = Counter(each.name for path in code.paths for each in path.sets if each.sure and each.scope == "slots")
        for name, writes in code.writes().items():
            gained = reduce(or_, (_bits(each.value) for each in writes))
            found[name] = gained, 7 if sure[name] == len(code.paths) else BARE
        return found

    def _anything(self, facts: int) -> int:
        return (facts | self._each * (FILLED | EMPTY)) & ~(self._each * BARE)

    def _put(self, facts: int, name: str, gained: int, lost: int) -> int:
        shift = self._shifts.get(name, 0)
        return facts & ~(lost << shift) | gained << shift


def _bits(value: Term) -> int:
    if isinstance(value, Fixed):
        return EMPTY if value.value is None else FILLED
    return FILLED | EMPTY if may_be_null(value) else FILLED


def _tested_at(state: State) -> list[str]:
    return list(filter(None, map(presence_test, branch_tests(state))))


class Nullability(dict[str, FlowNullability]):
    """Each flow's analysis, by its id, made on first use."""

    def __init__(self, writers: Writers) -> None:
        self._writers = writers

    def __missing__(self, flow_id: str) -> FlowNullability:
        return self.setdefault(flow_id, FlowNullability(self._writers, self._writers.program.flows[flow_id]))
