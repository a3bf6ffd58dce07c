"""What a flow does with each way in which one of its actions can return."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from flowc.compiler.analysis.cases import Case, Cases, answer
from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.analysis.nullability import BARE, Nullability
from flowc.compiler.analysis.operands import slot_named, slots_in, slots_read
from flowc.compiler.analysis.writers import Writers
from flowc.compiler.model import Condition, Edge, Flow, Predicate, Span, State
from flowc.compiler.model.code import ActionPath, Fixed, Write
from flowc.grammar import tree
from flowc.grammar.evaluation import compile_condition

# How far one result is followed, which keeps the work linear in the size of a flow.
MAX_STEPS = 40
# A path with a larger condition is too special to tell an author of.
MAX_NODES = 40


class Outcomes:
    def __init__(self, writers: Writers, nullability: Nullability) -> None:
        self._writers = writers
        self._index = writers.index
        self._nullability = nullability
        self._sources: dict[str, dict[str, list[State]]] = {}
        self._paths: dict[int, list[ActionPath]] = {}
        self._can_hold = cache(self._has_usual_case)

    def paths(self, state: State) -> tuple[ActionPath, ...]:
        """Those of the step's action, if its code is exact."""
        code = self._writers.exact_code.get(self._index.effects(state).action or "")
        return code.paths if code and not code.approximate else ()

    def likely_paths(self, flow: Flow, state: State) -> list[ActionPath]:
        """Those that it is likely to take here. They are costly to tell from the rest."""
        if id(state) not in self._paths:
            self._paths[id(state)] = [each for each in self.paths(state) if self._is_likely(flow, state, each)]
        return self._paths[id(state)]

    def _is_likely(self, flow: Flow, state: State, path: ActionPath) -> bool:
        """Code often provides for an input that is missing, blank or zero, though its flow always has one."""
        if path.when is None:
            return True
        facts = self._nullability[flow.id]
        return self._can_hold(path.when, frozenset(e for e in slots_in(path.when) if facts.before(state, e) & BARE))

    def _has_usual_case(self, when: tree.Node, empty: frozenset[str]) -> bool:
        if len(tree.walk(when)) > MAX_NODES:
            return False
        cases, slots = (
            Cases([Predicate("", when, Span(""))], self._writers, empty.__contains__),
            self._writers.program.slots,
        )
        asked = [
            f"slots.{name}" for name in slots_in(when) if name in self._writers.collectors and slots[name].is_number
        ]

        def is_usual(case: Case) -> bool:
            return "" not in case.values() and [] not in case.values() and 0 not in map(case.get, asked)

        return not cases.too_many and any(answer(cases.tests[0], case) for case in filter(is_usual, cases))

    def last_writes(self, flow: Flow, state: State, slot: str, likely: bool = False) -> list[tuple[str, Write]] | None:
        """The writes, with their actions, of which the slot holds one once the step is done.

        None unless, on each way here, the last step that can set the slot is an action whose code is exact. With
        `likely`, only the action's likely paths count.
        """
        if slot not in self._writers.written or slot in self._writers.at_any_time:
            return None
        found: list[tuple[str, Write]] = []
        pending, seen = [state], {state.id}
        for each in pending:
            action = self._index.effects(each).action or ""
            if self._writers.may_write(each, slot):
                if action not in self._writers.exact_code or slot in self._index.effects(each).owned:
                    return None
                paths = self.likely_paths(flow, each) if likely else self._writers.exact_code[action].paths
                writes = [write_of(path, slot) for path in paths]
                found += ((action, write) for write in writes if write)
                if all(write and write.sure for write in writes):
                    continue
                return None
            if each.id in self._index.entries(flow) or len(pending) > MAX_STEPS:
                return None
            earlier = [one for one in self.before(flow, each) if one.id not in seen]
            seen.update(one.id for one in earlier)
            pending += earlier
        return found

    def before(self, flow: Flow, state: State) -> list[State]:
        if flow.id not in self._sources:
            sources = self._sources[flow.id] = {}
            for each in self._index.reachable(flow):
                for target in {edge.target for edge in each.edges}:
                    sources.setdefault(target, []).append(each)
        return self._sources[flow.id].get(state.id, [])

    def behind(self, flow: Flow, state: State) -> Iterator[State]:
        """The states from which this one can be reached."""
        starts = (each.id for each in self.before(flow, state))
        found = reachable(starts, lambda name: (each.id for each in self.before(flow, flow.states[name])))
        return (flow.states[name] for name in found)

    def follow(
        self, flow: Flow, state: State, known: Mapping[str, Any], doubtful: set[str]
    ) -> Iterator[tuple[State, bool]]:
        """The states that come after a step, given the values of some slots, each with whether it is sure to come.

        A branch on a `doubtful` slot is not followed, since it may go only one way in this case.
        """
        pending, seen = [(state, dict(known), True)], {state.id}
        for each, values, sure in pending:
            edges = open_edges(each, values, doubtful | known.keys())
            for edge in edges if len(pending) < MAX_STEPS else ():
                if (target := flow.states.get(edge.target)) and target.id not in seen:
                    seen.add(target.id)
                    yield target, sure and len(edges) == 1
                    lost = {name for name in values if self._writers.may_write(target, name)}
                    doubtful = doubtful | lost
                    kept = {name: value for name, value in values.items() if name not in lost}
                    pending.append((target, kept, sure and len(edges) == 1))


def open_edges(state: State, values: Mapping[str, Any], doubtful: set[str]) -> list[Edge]:
    found = []
    for edge in state.edges:
        holds = True if edge.condition is None else truth_of(edge.condition, values)
        if holds is None and not (
            isinstance(edge.condition, Predicate) and doubtful.isdisjoint(slots_read(edge.condition))
        ):
            break
        if holds is not False:
            found.append(edge)
        if holds:
            break
    return found


def truth_of(condition: Condition, values: Mapping[str, Any]) -> bool | None:
    """None if it depends on more than these slots."""
    return _truth(condition.tree, values) if isinstance(condition, Predicate) and condition.tree else None


def _truth(node: tree.Node, values: Mapping[str, Any]) -> bool | None:
    if isinstance(node, tree.Not):
        return None if (inner := _truth(node.operand, values)) is None else not inner
    if isinstance(node, tree.And | tree.Or):
        answers, decisive = [_truth(each, values) for each in node.operands], isinstance(node, tree.Or)
        return decisive if decisive in answers else None if None in answers else not decisive
    needed, test = _compiled(node)
    return answer(test, {"slots": values}) if test and values.keys() >= needed else None


@lru_cache(maxsize=4096)
def _compiled(node: tree.Node) -> tuple[set[str | None], Callable[[Case], bool] | None]:
    """The slots that it reads, with None for any other name. A branch is tried for each path of each action."""
    parts = tree.walk(node)
    has_holes = any(isinstance(each, tree.Hole | tree.Spliced) for each in parts)
    needed = {slot_named(each) for each in parts if isinstance(each, tree.Name)}
    return needed, None if has_holes else compile_condition(node)


def write_of(path: ActionPath, slot: str) -> Write | None:
    return next((each for each in path.sets if each.name == slot and each.scope == "slots"), None)


def fixed_values(writers: Writers, path: ActionPath) -> dict[str, Any]:
    """The slots whose values are sure after the path."""
    writes = (each for each in path.sets if each.scope == "slots" and each.sure)
    return {each.name: writers.stored(each.name, each.value.value) for each in writes if isinstance(each.value, Fixed)}
