"""One `transitions` machine per flow, shared by all conversations. A frame is its model.

Its events test the guards and set the frame's state.
"""

import zlib
from collections.abc import Callable

from msgspec import Struct
from transitions import EventData, Machine
from transitions import State as MachineState

from flowc.compiler.model import END, Condition, Flow, Predicate, Scan, State
from flowc.grammar.printing import print_condition
from flowc.runtime.engine.state.events import Moved

# The trigger of the edges that wait for no particular outcome.
NEXT = "next"


class CompiledEdge(Struct, frozen=True):
    """`moved` is its event in the trace, and `mark` its entry in a run's trail."""

    target: str
    guard: Condition | None
    moved: Moved
    mark: int

    def is_open(self, test: Callable[..., bool], extra: object, barred: str | None) -> bool:
        """The transition's condition. The machine is shared, so each trigger brings the test of its own turn."""
        return test(self, extra, barred)


class _PassiveState(MachineState):
    """A step's work may have to yield, so it is no callback. The stock state would also log each move at INFO."""

    name = value = ""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = self.value = name

    def enter(self, event_data: EventData) -> None:
        pass

    def exit(self, event_data: EventData) -> None:
        pass


def build_machine(flow: Flow, marks: dict[str, list[int]]) -> tuple[Machine, dict[str, CompiledEdge]]:
    """Also gives, by state, each edge that is the only way on. Nothing can close it, so it needs no condition."""
    states = [_PassiveState(name) for name in (*flow.states, END)]
    machine, sole = Machine(model=None, states=states, initial=flow.start, auto_transitions=False), {}
    for state in flow.states.values():
        for index, (edge, mark) in enumerate(zip(state.edges, marks[state.id], strict=True)):
            compiled = CompiledEdge(edge.target, edge.condition, Moved(flow.id, state.id, index), mark)
            if len(state.edges) == 1 and edge.condition is None and not isinstance(state.step, Scan):
                sole[state.id] = compiled
            condition = None if state.id in sole else compiled.is_open
            machine.add_transition(edge.on or NEXT, state.id, edge.target, conditions=condition)
    return machine, sole


def edge_marks(state: State) -> list[int]:
    """For each edge, a checksum of the conditions that are tested before it is taken."""
    marks, mark = [], 0
    for edge in state.edges:
        if (condition := edge.condition) is not None:
            tidy = isinstance(condition, Predicate) and condition.tree and print_condition(condition.tree)
            mark = zlib.crc32((tidy or condition.source).encode(), mark)
        marks.append(mark + (condition is None and mark != 0))
    return marks
