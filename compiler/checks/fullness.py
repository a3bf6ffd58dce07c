"""Which slots may be filled, and which may be empty, at each state of a flow.

This is a forward data-flow analysis. What is known at a state is one integer with three bits for each slot.
"""

from collections.abc import Iterator

from flowc.compiler.checks.cases import slot_named
from flowc.compiler.checks.survey import Survey
from flowc.compiler.model import Action, Broken, Call, Collect, Condition, Flow, Listen, Predicate, SetSlots, State
from flowc.grammar import tree
from flowc.grammar.tree import Node

# A flow whose loops have not settled after this many rounds is taken to allow anything.
MAX_ROUNDS = 8

FILLED = 1  # It may hold a value.
EMPTY = 2  # It may be null.
BARE = 4  # There is a way here on which nothing can have set it, and no branch has tested it.


class Fullness:
    def __init__(self, survey: Survey, flow: Flow) -> None:
        self._survey = survey
        self._flow = flow
        self._own = set(flow.filled_slots())
        self._collected = {step.slot for step in flow.collects()}
        names = self._own.union(name for state in flow.states.values() for name in _tested_at(state))
        # The slots that the flow never touches all fare alike, and share the lowest bits.
        self._shifts = {name: 3 * number for number, name in enumerate(names, 1)}
        self._each = int("001" * (len(names) + 1), 2)
        self._guarded = set(slots_read(flow.guard))
        self._before: dict[str, int] = {}
        self._after: dict[str, int] = {}
        self._settled = self._solve()

    def before(self, state: State, slot: str) -> int:
        return self._read(self._before, state, slot)

    def after(self, state: State, slot: str) -> int:
        """Once the step has done its work, which is when its branches are tested."""
        return self._read(self._after, state, slot)

    def _read(self, facts: dict[str, int], state: State, slot: str) -> int:
        if not self._settled or state.id not in facts or slot in self._survey.writers.at_any_time:
            asked_here = facts is self._after and _always_fills(state, slot)
            return FILLED if asked_here else FILLED | EMPTY
        if slot in self._shifts:
            return facts[state.id] >> self._shifts[slot] & 7
        start, since = self._at_start(slot), facts[state.id]
        return (start & ~BARE) | (since & (FILLED | EMPTY)) | (start & since & BARE)

    def _at_start(self, name: str) -> int:
        survey, flow = self._survey, self._flow
        writers, slot = survey.writers, survey.program.slots.get(name)
        from_action = writers.action_may_set(name) and (name not in writers.filled_by or name in writers.persisted)
        # These start while other flows are under way, whose slots they can read.
        if slot is None or from_action or flow.pattern or flow.id in survey.called or flow.id in survey.side_entrances:
            return FILLED | EMPTY
        if slot.initial_value is not None:
            return FILLED | (EMPTY if name in writers.persisted or writers.action_may_set(name) else 0)
        if name in self._guarded or (name in writers.persisted and flow.id in survey.linked):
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
                for name in _tested_at(state):
                    facts = self._put(facts, name, FILLED if name in self._collected else 0, BARE)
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
                if f"validate_{step.slot}" in program.actions or f"action_ask_{step.slot}" in program.actions:
                    facts = (facts | self._each * FILLED) & ~(self._each * BARE)
                return self._put(facts, step.slot, FILLED, BARE if step.skip_if else EMPTY | BARE)
            case SetSlots():
                for each in step.assignments:
                    if each.scope == "slots":
                        now = FILLED | EMPTY if each.template else EMPTY | BARE if each.value is None else FILLED
                        facts = self._put(facts, each.name, now, 7)
            case Action() if program.action_kind(step.name) != "response":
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


def _always_fills(state: State, slot: str) -> bool:
    return isinstance(state.step, Collect) and state.step.slot == slot and state.step.skip_if is None


def _tested_at(state: State) -> Iterator[str]:
    for edge in state.edges:
        if isinstance(edge.condition, Predicate) and edge.condition.tree is not None:
            yield from filter(None, map(presence_test, truth_operands(edge.condition.tree)))


def slots_read(condition: Condition | None) -> Iterator[str]:
    if isinstance(condition, Predicate) and condition.tree is not None:
        for node in tree.walk(condition.tree):
            if isinstance(node, tree.Name) and len(node.path) > 1 and node.path[0] == "slots":
                yield node.path[1]


def truth_operands(node: Node) -> list[Node]:
    """The tests that `and`, `or` and `not` join, left to right."""
    if isinstance(node, tree.And | tree.Or | tree.Not):
        return [each for child in tree.children(node) for each in truth_operands(child)]
    return [node]


def presence_test(node: Node) -> str | None:
    """The slot, if the node asks whether it has a value."""
    if isinstance(node, tree.Compare) and node.operator in ("=", "!="):
        if node.right == tree.Constant(None) or isinstance(node.right, tree.Special):
            return slot_named(node.left)
        return slot_named(node.right) if node.left == tree.Constant(None) else None
    return slot_named(node)


class Fullnesses(dict[str, Fullness]):
    """Each flow's analysis, by its id."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey

    def __missing__(self, flow_id: str) -> Fullness:
        return self.setdefault(flow_id, Fullness(self._survey, self._survey.program.flows[flow_id]))
