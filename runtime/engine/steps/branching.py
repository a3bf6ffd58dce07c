"""Leaves a state. A branch that tests a slot takes the user's value, once that has passed its question's checks."""

from collections.abc import Iterable

from flowc.compiler.model import Condition, Span, State
from flowc.runtime.engine.core.requests import Request, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.choices import keep_to_choices
from flowc.runtime.engine.slots.pending import admit, drop_passed_by, question_for
from flowc.runtime.engine.slots.routing import was_answered
from flowc.runtime.engine.slots.validation import reject
from flowc.runtime.engine.stack.runs import position
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Frame, Run
from flowc.runtime.engine.steps.actions import run_action


def move_on(turn: Turn, run: Run, frame: Frame, state: State) -> Iterable[Request]:
    if run.pending or run.rewound:
        return _move_on_with_values(turn, run, frame, state)
    turn.advance(run, frame, state)
    return ()


def _move_on_with_values(turn: Turn, run: Run, frame: Frame, state: State) -> Work[None]:
    for edge in state.edges:
        yield from take_tested(turn, run, edge.condition, frame.via + state.id)
        if edge is state.edges[-1] or turn.holds(edge.condition, on_error=True):
            break
    if position(turn, run) >= 0:
        turn.advance(run, frame, state)
        drop_passed_by(turn, run)


def take_tested(turn: Turn, run: Run, condition: Condition | None, key: str) -> Work[None]:
    """Only a test of that slot alone replaces what an earlier run left: another may also rest on a sign-in."""
    tested = turn.engine.expressions.read_by(condition)
    for name in (each.name for each in tested if each.scope == "slots"):
        takes = name in (run.pending or ()) and (len(tested) == 1 or name not in run.inherited)
        if condition and (takes or name in run.rewound) and not was_answered(turn, run, name):
            run.branched = (run.branched or {}) | {name: key}
            yield from _take(turn, run, name, condition.span)


def volunteered(turn: Turn, run: Run) -> str | None:
    """A value that no question will come for, and that replaces nothing from an earlier run."""
    unasked = turn.engine.plans[run.flow].unasked
    return (
        next((name for name in run.pending or () if name in unasked and name not in run.inherited), None)
        if unasked
        else None
    )


def take_volunteered(turn: Turn, run: Run, name: str) -> Work[None]:
    return _take(turn, run, name, turn.flow_of(run).span)


def run_validator(turn: Turn, run: Run, name: str, validator: str, span: Span) -> Work[None]:
    """A value whose validation fails must not outlive the flow."""
    try:
        yield from run_action(turn, run, validator, span)
    except StepFailure:
        if name in turn.slots.held and name not in run.inherited:
            turn.slots.reset(name)
        raise


def _take(turn: Turn, run: Run, name: str, span: Span) -> Work[None]:
    step = question_for(turn, run, name)
    if admit(turn, run, name):
        keep_to_choices(turn, step)
        reject(turn, name, (*turn.program.slots[name].rejections, *step.rejections), None)
        if step.validator in turn.program.actions and turn.slots[name] is not None:
            yield from run_validator(turn, run, name, step.validator, span)
