"""Finds the question that a user's value is for."""

from collections.abc import Callable, Container
from typing import Literal, TypeAlias

from flowc.compiler.model import Call
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.snapshot import Run

# Where a slot's question is, as seen from a run. "volunteered": no path reaches it, so the value is never asked for.
Place: TypeAlias = Literal["waiting", "behind", "ahead", "volunteered", "passed by"]


def destination(turn: Turn, name: str) -> tuple[Run, Place] | None:
    """The topmost run that has a question for the slot. Only a run that has asked can take a confirmation."""
    for run in reversed(turn.stack):
        place = place_in(turn, run, name)
        if place and not (run.status == "new" and turn.engine.questions.is_confirmed(name)):
            return run, place
    return None


def place_in(turn: Turn, run: Run, name: str) -> Place | None:
    if (question := turn.question(run)) and question.slot == name:
        return "waiting"
    if not has_question(turn, run.flow, name):
        return None
    if was_answered(turn, run, name):
        # An empty slot whose question comes round again is for the next round of a loop.
        return "ahead" if turn.slots[name] is None and is_ahead(turn, run, name, forward=False) else "behind"
    if is_volunteered(turn, run, name):
        return "volunteered"
    return "ahead" if is_ahead(turn, run, name) else "passed by"


def has_question(turn: Turn, flow_id: str, name: str) -> bool:
    """In the flow itself, or in one that it calls or links to."""
    return name in turn.engine.plans[flow_id].collected or name in turn.engine.questions.asked(flow_id)


def was_answered(turn: Turn, run: Run, name: str) -> bool:
    return answered_at(turn, run, name) is not None


def answered_at(turn: Turn, run: Run, name: str) -> str | None:
    """The key of the slot's first question in the trail, or else of the branch that took its value."""
    key = turn.engine.plans[run.flow].passed.first_question(run, name)
    return key or (run.branched[name] if run.branched and run.branched.get(name) in run.trail else None)


def is_volunteered(turn: Turn, run: Run, name: str) -> bool:
    return name in turn.engine.plans[run.flow].collected and name not in turn.engine.questions.asked(run.flow)


def is_ahead(turn: Turn, run: Run, name: str, forward: bool = True) -> bool:
    """Whether the run can still come to a question for the slot; with `forward`, without going round a loop."""
    return lies_ahead(turn, run, lambda flow: turn.engine.questions.leading_to(flow, name, forward), forward)


def lies_ahead(turn: Turn, run: Run, leading: Callable[[str], Container[str]], forward: bool = True) -> bool:
    """`leading` gives the states of a flow from which the goal can be reached."""
    for frame in run.frames:
        state, states = turn.program.flows[frame.flow].states.get(frame.state), leading(frame.flow)
        if state is None or not (frame.waiting and isinstance(state.step, Call)):
            if frame.state in states:
                return True
            continue
        paths = turn.engine.questions.paths(frame.flow)
        targets = (edge.target for edge in paths.edges[state.id])
        if any(each in states and (not forward or paths.is_forward(state.id, each)) for each in targets):
            return True
    return False
