"""Settles an action that timed out, or whose process died, before anything else happens."""

from msgspec.structs import replace

from flowc.compiler.analysis.actions import honours_key
from flowc.compiler.analysis.effects import effects
from flowc.compiler.model import Action
from flowc.runtime.engine.core.requests import ActionCall, RequestError, Work
from flowc.runtime.engine.core.turn import Turn, new_turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.stack.rewinding import step_back_in
from flowc.runtime.engine.stack.runs import cancel_with_patterns, position
from flowc.runtime.engine.state.events import Fault
from flowc.runtime.engine.state.messages import Input
from flowc.runtime.engine.state.snapshot import Begun, Run
from flowc.runtime.engine.steps.actions import follow_up
from flowc.runtime.engine.steps.agents import leave_or_wait
from flowc.runtime.engine.steps.custom_actions import (
    UNKNOWN_OUTCOME,
    Suspended,
    announce_unknown,
    conclude,
    has_succeeded,
)
from flowc.runtime.engine.steps.undoing import forget


def settled(turn: Turn, begun: Begun) -> Work[bool]:
    try:
        return (yield from _find_out(turn, begun))
    except Suspended:  # A follow-up has timed out in its turn.
        return True


def _find_out(turn: Turn, begun: Begun) -> Work[bool]:
    """Runs the action again with the same inputs and key, if it honours that. False if the outcome stays unknown."""
    for message in begun.unsent:
        turn.send(message)
    action, run = turn.program.actions.get(begun.name), _acting_run(turn, begun)
    if action is None or begun.forgotten or not honours_key(action):
        return False
    frame = run and run.frames[-1]
    state = frame and turn.state_of(frame)
    tool = state.step.tool if state and isinstance(state.step, Action) and state.step.name == begun.name else None
    call = ActionCall(begun.name, begun.call_id, _as_it_was(turn, begun), action.span, tool, turn.snapshot.copy())
    turn.acted = True
    try:
        result = yield call
    except RequestError as error:
        turn.report(Fault("action-failed", f"the action `{begun.name}` failed again: {error}", action.span))
        return False
    turn.snapshot.begun = None
    turn.refuse("the message", f"it was written before the outcome of `{begun.name}` was known")
    if run is not None:
        _wake(turn, run)
    followup = conclude(turn, run, call, result, begun)
    if begun.undoes:
        for target in (each for each in turn.stack if each.number == begun.run and has_succeeded(turn, begun.name)):
            forget(target, begun.undoes)
    elif run and frame and state:
        yield from follow_up(turn, run, followup, state.span)
        if position(turn, run) >= 0 and effects(turn.program, state).question is None:
            yield from leave_or_wait(turn, run, frame, state)
    elif has_succeeded(turn, begun.name):
        turn.stands += (begun.name,)
    return True


def drop_acting_run(turn: Turn, begun: Begun) -> None:
    """The user must ask afresh for what may have been done."""
    turn.snapshot.begun = None
    acting = _acting_run(turn, begun)
    for run in [run for run in reversed(turn.stack) if run is acting or (begun.run and run.number == begun.run)]:
        if begun.undoes:
            forget(run, begun.undoes)
        cancel_with_patterns(turn, run)


def give_up(turn: Turn, begun: Begun) -> None:
    if UNKNOWN_OUTCOME in turn.program.flows:
        announce_unknown(turn, begun.name, final=True)


def _acting_run(turn: Turn, begun: Begun) -> Run | None:
    """None if the end of the session, or a deployment, has dropped it since."""
    if begun.undoes:
        return next((run for run in turn.stack if run.flow == "pattern_undo_effect"), None)
    started = (run for run in reversed(turn.stack) if run.status != "new")
    return next((run for run in started if run.number == begun.run), None)


def _wake(turn: Turn, run: Run) -> None:
    """It goes on without asking, even after a timeout, but only as far as its permissions still reach."""
    if run.status == "expired" and turn.engine.has_guards:
        run.overdue, run.entering = True, 0
    run.status, run.basis, run.answers = "running", None, None  # It has acted on them, so they are not asked again.
    step_back_in(turn, run)
    if run.number == 0 and (below := turn.active_run()) and below.status == "expired":
        _wake(turn, below)


def _as_it_was(turn: Turn, begun: Begun) -> TurnView:
    request = Input(turn.input.sender, begun.now, begun.text, metadata=begun.metadata, channel=begun.channel)
    return TurnView(new_turn(turn.engine, replace(turn.snapshot, slots=begun.slots, user=begun.user), request))
