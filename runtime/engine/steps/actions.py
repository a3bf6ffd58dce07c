"""Runs an action by its name: a response, a built-in, or a custom action that the driver is asked for."""

from flowc.compiler.model import Span, Tool
from flowc.runtime.engine.core.invariants import check_invariants
from flowc.runtime.engine.core.requests import ActionCall, RequestError, Work
from flowc.runtime.engine.core.responses import say
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import ActionRan
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.steps.action_results import apply_result
from flowc.runtime.engine.steps.builtin_actions import BUILT_INS

MAX_FOLLOWUPS = 100


def run_action(turn: Turn, run: Run | None, name: str, span: Span, tool: Tool | None = None) -> Work[None]:
    """A name that the program lacks is skipped: patterns and questions try names that may not exist."""
    program = turn.program
    if program.invariants:
        _keep_invariants(turn, run, name)
    kind = program.action_kind(name)
    if kind == "response":
        say(turn, name)
        return
    followup = None
    if kind == "custom":
        followup = yield from _run_custom(turn, run, name, span, tool)
    elif kind == "built-in" and run is not None:
        turn.events.append(ActionRan(name))
        followup = BUILT_INS[name](turn, run)
    if followup is not None:
        turn.followups += 1
        if turn.followups > MAX_FOLLOWUPS:
            raise StepFailure("endless-loop", f"more than {MAX_FOLLOWUPS} follow-up actions in one turn", span)
        yield from run_action(turn, run, followup, span)


def _run_custom(turn: Turn, run: Run | None, name: str, span: Span, tool: Tool | None) -> Work[str | None]:
    call = ActionCall(name, _call_id(turn, run, name), TurnView(turn), span, tool)
    turn.acted = True
    try:
        result = yield call
    except RequestError as error:
        raise StepFailure("action-failed", f"the action `{name}` failed: {error}", span) from None
    key = run.frames[-1].via + name if run else name
    repeated = run is not None and key in run.undone
    if run is not None and repeated:
        run.undone = tuple(each for each in run.undone if each != key)
    turn.events.append(ActionRan(name, repeated))
    return apply_result(turn, run, call, result)


def _call_id(turn: Turn, run: Run | None, name: str) -> str:
    """Counted within the flow's run, so that turns between a crash and its retry do not change it."""
    if run is None or not run.number:
        turn.calls += 1
        return f"turn-{turn.snapshot.turns}/{name}/{turn.calls}"
    counts = run.ran or {}
    run.ran = counts | {name: counts.get(name, 0) + 1}
    return f"flow-{run.number}/{run.flow}/{name}/{run.ran[name]}"


def _keep_invariants(turn: Turn, run: Run | None, name: str) -> None:
    if run is not None and (once := turn.engine.at_most_once.get(name)):
        key = run.frames[-1].via + name
        if key in run.spent:
            raise StepFailure("invariant", f"`{once.name}` forbids running `{name}` a second time", once.span)
        run.spent += (key,)
    if turn.engine.check_invariants:
        check_invariants(turn, name)
