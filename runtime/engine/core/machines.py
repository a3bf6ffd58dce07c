"""One `transitions` machine per flow, shared by all conversations. A frame is its model.

Its events test the guards and set the frame's state.
"""

import zlib
from collections.abc import Container
from typing import Any, TypeAlias

from msgspec import Struct
from transitions import Event, EventData, Machine
from transitions import State as MachineState

from flowc.compiler.model import END, Condition, Flow, Predicate, Scan, State
from flowc.grammar.printing import print_condition
from flowc.runtime.engine.state.events import Moved

# The trigger of the edges that wait for no particular outcome.
NEXT = "next"


class CompiledEdge(Struct, frozen=True):
    """`moved` is its event in the trace, and `mark` its entry in a run's trail, if it `is_noted` there."""

    target: str
    guard: Condition | None
    moved: Moved
    mark: int
    is_noted: bool

    def is_open(self, turn: Any, extra: object, barred: str | None) -> Any:
        """The transition's condition. The machine is shared, so each trigger brings its own turn."""
        return turn.takes(self, extra, barred)


# By outcome, the event that leaves a state, with its edge if that is the only way on.
Exits: TypeAlias = dict[str | None, tuple[Event, CompiledEdge | None]]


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


def build_machine(flow: Flow, marks: dict[str, list[int]], inert: Container[str]) -> dict[str, Exits]:
    """Gives the exits of each state. Nothing can close an edge that is the only way on, so it needs no condition."""
    states = [_PassiveState(name) for name in (*flow.states, END)]
    machine = Machine(model=None, states=states, initial=flow.start, auto_transitions=False)
    exits: dict[str, Exits] = {name: {} for name in flow.states}
    for state in flow.states.values():
        is_noted = not flow.pattern and state.id not in inert
        for index, (edge, mark) in enumerate(zip(state.edges, marks[state.id], strict=True)):
            compiled = CompiledEdge(edge.target, edge.condition, Moved(flow.id, state.id, index), mark, is_noted)
            is_sole = len(state.edges) == 1 and edge.condition is None and not isinstance(state.step, Scan)
            trigger = edge.on or NEXT
            machine.add_transition(trigger, state.id, edge.target, conditions=None if is_sole else compiled.is_open)
            exits[state.id][edge.on] = machine.events[trigger], compiled if is_sole else None
    return exits


def edge_marks(state: State) -> list[int]:
    """For each edge, a checksum of the conditions that are tested before it is taken."""
    marks, mark = [], 0
    for edge in state.edges:
        if (condition := edge.condition) is not None:
            tidy = isinstance(condition, Predicate) and condition.tree and print_condition(condition.tree)
            mark = zlib.crc32((tidy or condition.source).encode(), mark)
        marks.append(mark + (condition is None and mark != 0))
    return marks
