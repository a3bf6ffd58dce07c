"""What each kind of step does. A new kind gets a function here, and a line in `STEPS`."""

from collections.abc import Callable
from typing import Any, TypeAlias

from flowc.compiler.model import Action, Call, Collect, Link, Noop, SetSlots, State, Template
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.runs import MAX_STACK_DEPTH, complete_run, position, start_flow
from flowc.runtime.engine.state.events import FlowStarted, Linked
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import SEPARATOR, Frame, Run
from flowc.runtime.engine.steps.actions import run_action
from flowc.runtime.engine.steps.collect import collect
from flowc.runtime.engine.trees.topics import TOPIC_STEPS

# A step that may need the driver is a generator. Each moves its frame on, or leaves it waiting.
StepRunner: TypeAlias = Callable[[Turn, Run, Frame, State, Any], Work[None] | None]


def _action(turn: Turn, run: Run, frame: Frame, state: State, step: Action) -> Work[None]:
    name = turn.render(Template(step.name, state.span)) if "{{" in step.name else step.name
    yield from run_action(turn, run, name, state.span, step.tool)
    if position(turn, run) >= 0:
        turn.advance(run, frame, state)


def _set_slots(turn: Turn, run: Run, frame: Frame, state: State, step: SetSlots) -> None:
    for assignment in step.assignments:
        turn.assign(assignment)
    turn.advance(run, frame, state)


def _noop(turn: Turn, run: Run, frame: Frame, state: State, step: Noop) -> None:
    turn.advance(run, frame, state)


def _call(turn: Turn, run: Run, frame: Frame, state: State, step: Call) -> None:
    if frame.waiting:
        turn.advance(run, frame, state)
        return
    if len(run.frames) >= MAX_STACK_DEPTH:
        raise StepFailure("endless-loop", f"calls nest more than {MAX_STACK_DEPTH} deep", state.span)
    key = frame.via + state.id
    frame.waiting = True
    run.trail[key] = 0
    # Each call is a new run of the called flow, as far as `at_most_once` goes.
    run.spent = tuple(each for each in run.spent if not each.startswith(key + SEPARATOR))
    start = turn.program.flows[step.flow].start
    run.frames.append(Frame(step.flow, start, via=key + SEPARATOR, context=frame.context))
    turn.events.append(FlowStarted(step.flow))


def _link(turn: Turn, run: Run, frame: Frame, state: State, step: Link) -> None:
    turn.events.append(Linked(frame.flow, state.id))
    complete_run(turn, run)
    target = turn.program.flows[step.flow]
    start_flow(turn, target, run.origin, step.state)
    if target.pattern and not turn.flow_of(run).pattern:
        closes_itself = target.id == "pattern_completed" or not target.run_pattern_completed
        turn.snapshot.finished = None if closes_itself else run.flow


STEPS: dict[type, StepRunner] = {
    Action: _action,
    Collect: collect,
    SetSlots: _set_slots,
    Noop: _noop,
    Call: _call,
    Link: _link,
    **TOPIC_STEPS,
}
