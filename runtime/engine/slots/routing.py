"""Finds the question that a user's value is for."""

from collections.abc import Callable, Container, Iterable, Iterator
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
        return "ahead" if turn.slots[name] is None and comes_round(turn, run, name) else "behind"
    if is_volunteered(turn, run, name):
        return "volunteered"
    return "ahead" if slots_ahead(turn, run) & turn.engine.questions.ahead(run.flow).bits.get(name, 0) else "passed by"


def has_question(turn: Turn, flow_id: str, name: str) -> bool:
    """In the flow itself, or in one that it calls or links to."""
    return name in turn.engine.plans[flow_id].collected or name in turn.engine.questions.asked(flow_id)


def was_answered(turn: Turn, run: Run, name: str) -> bool:
    return _question_among(turn, run, name, reversed(run.trail)) is not None


def answered_at(turn: Turn, run: Run, name: str) -> str | None:
    """The key of the slot's first question in the trail, or else of the branch that took its value."""
    return _question_among(turn, run, name, run.trail)


def _question_among(turn: Turn, run: Run, name: str, keys: Iterable[str]) -> str | None:
    key = turn.engine.plans[run.flow].passed.first_question(keys, name)
    return key or (run.branched[name] if run.branched and run.branched.get(name) in run.trail else None)


def is_volunteered(turn: Turn, run: Run, name: str) -> bool:
    return name in turn.engine.plans[run.flow].unasked


def slots_ahead(turn: Turn, run: Run) -> int:
    """The bits of the slots whose questions the run can come to without going round a loop."""
    in_flow, bits = turn.engine.questions.ahead(run.flow).in_flow, 0
    for flow, state in _next_states(turn, run, forward=True):
        bits |= in_flow(flow).get(state, 0)
    return bits


def comes_round(turn: Turn, run: Run, name: str) -> bool:
    """Whether the run can come to a question for the slot, if need be round a loop."""
    return lies_ahead(turn, run, lambda flow: turn.engine.questions.leading_to(flow, name), forward=False)


def lies_ahead(turn: Turn, run: Run, leading: Callable[[str], Container[str]], forward: bool = True) -> bool:
    """`leading` gives the states of a flow from which the goal can be reached."""
    return any(state in leading(flow) for flow, state in _next_states(turn, run, forward))


def _next_states(turn: Turn, run: Run, forward: bool) -> Iterator[tuple[str, str]]:
    """Where each frame stands or, if it is in the middle of a call, where it can go on."""
    for frame in run.frames:
        state = turn.program.flows[frame.flow].states.get(frame.state) if frame.waiting else None
        if state is None or not isinstance(state.step, Call):
            yield frame.flow, frame.state
            continue
        paths = turn.engine.questions.paths(frame.flow)
        for edge in paths.edges[state.id]:
            if not forward or paths.is_forward(state.id, edge.target):
                yield frame.flow, edge.target
