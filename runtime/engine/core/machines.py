"""One `transitions` machine per flow, shared by all conversations. A frame is its model."""

from __future__ import annotations

import zlib
from typing import TYPE_CHECKING, Any

from transitions import Event, EventData, Machine, Transition

from flowc.compiler.model import END, Condition, Flow, Predicate, State
from flowc.grammar.printing import print_condition
from flowc.runtime.engine.core.assertions import watch_for_null
from flowc.runtime.engine.state.events import Moved

if TYPE_CHECKING:
    from flowc.runtime.engine.core.turn import Turn

# The trigger of the edges that wait for no particular outcome.
NEXT = "next"


class EdgeTransition(Transition):
    """Triggered by `Turn.advance`. States have no callbacks, because their work may have to yield."""

    def __init__(self, source: str, dest: str, *_: Any, guard: Condition | None, moved: Moved, mark: int) -> None:
        super().__init__(source, dest)
        self.guard = guard
        self.moved = moved
        self.mark = mark

    def execute(self, event_data: EventData) -> bool:
        turn: Turn
        turn, extra, barred = event_data.args
        if self.dest == barred:
            return False
        if self.guard is not None:
            holds = turn.evaluate(self.guard, extra)
            if turn.engine.check_invariants:
                watch_for_null(turn, self.guard)
            if not holds:
                return False
        event_data.model.state = self.dest  # type: ignore[attr-defined]
        turn.taken = self
        return True


class OutcomeEvent(Event):
    """Leaves out the machine-wide callbacks and logging, which no flow uses and which would double a step's cost."""

    def _trigger(self, event_data: EventData) -> bool:
        for transition in self.transitions.get(event_data.model.state, ()):  # type: ignore[attr-defined]  # noqa: SIM110
            if transition.execute(event_data):
                return True
        return False


class FlowMachine(Machine):
    event_cls = OutcomeEvent
    transition_cls = EdgeTransition

    def __init__(self, flow: Flow, marks: dict[str, list[int]]) -> None:
        super().__init__(model=None, states=[*flow.states, END], initial=flow.start, auto_transitions=False)
        for state in flow.states.values():
            for index, (edge, mark) in enumerate(zip(state.edges, marks[state.id], strict=True)):
                moved = Moved(flow.id, state.id, index)
                self.add_transition(
                    edge.on or NEXT, state.id, edge.target, guard=edge.condition, moved=moved, mark=mark
                )


def edge_marks(state: State) -> list[int]:
    """For each edge, a checksum of the conditions that are tested before it is taken."""
    marks, mark = [], 0
    for edge in state.edges:
        if (condition := edge.condition) is not None:
            tidy = isinstance(condition, Predicate) and condition.tree and print_condition(condition.tree)
            mark = zlib.crc32((tidy or condition.source).encode(), mark)
        marks.append(mark + (condition is None and mark != 0))
    return marks
