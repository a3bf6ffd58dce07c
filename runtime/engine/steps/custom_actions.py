"""Asks the driver for a custom action. Unless it is a look-up, its beginning and its end go on record."""

from msgspec.structs import replace

from flowc.compiler.analysis.actions import ActionKind, Confirmation, declared_kind, honours_key, undeclared_kind
from flowc.compiler.model import CustomAction, Span, Tool
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, OutcomeUnknown, RequestError, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.slots.corrections import has_actions_to_redo
from flowc.runtime.engine.slots.pending import untested_values
from flowc.runtime.engine.slots.routing import lies_ahead
from flowc.runtime.engine.stack.resuming import actions_in_words
from flowc.runtime.engine.stack.runs import push_pattern
from flowc.runtime.engine.state.events import ActionRan
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Begun, Done, Run, excluding
from flowc.runtime.engine.steps.action_results import apply_result

UNKNOWN_OUTCOME = "pattern_unknown_outcome"


class Suspended(Exception):
    """The step cannot go on, nor fail, until its action's outcome is settled."""


def run_custom(
    turn: Turn, run: Run | None, name: str, span: Span, tool: Tool | None = None, undoes: tuple[Run, Done] | None = None
) -> Work[str | None]:
    """Gives the action to follow up with, if any."""
    kind = "effect" if undoes else _kind(turn, run, turn.program.actions[name])
    call_id, begun, checkpoint = _call_id(turn, undoes[0] if undoes else run, name), None, None
    if run is not None and kind != "look-up":
        begun = _begin(turn, run, name, call_id, kind)
        begun = replace(begun, run=undoes[0].number, undoes=undoes[1]) if undoes else begun
        checkpoint = replace(turn.snapshot.copy(), begun=begun, last_seen=turn.input.now)
    view = TurnView(turn, early=None if begun else untested_values(turn, run))
    call = ActionCall(name, call_id, view, span, tool, checkpoint)
    turn.acted = True
    try:
        result = yield call
    except RequestError as error:
        failure = StepFailure("action-failed", f"the action `{name}` failed: {error}", span)
        if (
            run is None
            or begun is None
            or not isinstance(error, OutcomeUnknown)
            or UNKNOWN_OUTCOME not in turn.program.flows
        ):
            raise failure from None
        turn.report(failure.fault)
        run.status, turn.snapshot.begun = "blocked", replace(begun, unsent=(), by_event=False)
        announce_unknown(turn, name, final=False)
        raise Suspended from None
    return conclude(turn, run, call, result, begun)


def conclude(turn: Turn, run: Run | None, call: ActionCall, result: ActionResult, begun: Begun | None) -> str | None:
    """It counts as done before its result is applied, since a malformed result undoes nothing."""
    if run is None:
        turn.events.append(ActionRan(call.name))
        return apply_result(turn, run, call, result)
    key, before = run.frames[-1].via + call.name, run.done or ()
    turn.events.append(ActionRan(call.name, repeated=key in run.undone))
    run.undone = excluding(run.undone, key)
    if not has_actions_to_redo(turn, run):
        run.unsettled = None
    run.done = (*before, begun.done) if begun and not begun.undoes and begun.done not in before else before
    followup = apply_result(turn, run, call, result)
    if not has_succeeded(turn, call.name):
        run.done, run.spent = before, excluding(run.spent, key)
    return followup


def has_succeeded(turn: Turn, name: str) -> bool:
    return turn.holds(turn.program.actions[name].succeeded_if, on_error=True)


def announce_unknown(turn: Turn, name: str, final: bool) -> None:
    """`final`: nothing more will be found out, and the flow has been dropped."""
    will_check = not final and honours_key(turn.program.actions[name])
    context = {"action": name, "done": actions_in_words([name]), "will_check": will_check, "is_final": final}
    push_pattern(turn, UNKNOWN_OUTCOME, context)


def _kind(turn: Turn, run: Run | None, action: CustomAction) -> ActionKind:
    if declared := declared_kind(turn.program, action):
        return declared
    if run is None or run.frames[-1].state in turn.engine.plans[run.frames[-1].flow].questions:
        return "look-up"  # It starts a session, fills a slot on every turn, or words a question.
    if turn.program.flows[run.frames[-1].flow].pattern:
        return undeclared_kind(action, "ahead")
    return undeclared_kind(action, _confirmation(turn, run))


def _confirmation(turn: Turn, run: Run) -> Confirmation:
    questions = turn.engine.questions
    if any(questions.confirms(step) for _, step in turn.questions_passed(run)):
        return "behind"
    return "ahead" if lies_ahead(turn, run, questions.leading_to_confirmation) else None


def _begin(turn: Turn, run: Run, name: str, call_id: str, kind: ActionKind) -> Begun:
    request, snapshot = turn.input, turn.snapshot
    done = Done(name, run.frames[-1].via + name, next(reversed(run.trail), ""), effect=kind == "effect")
    inputs = (dict(snapshot.slots), dict(snapshot.user), request.now, turn.text, request.metadata, request.channel)
    return Begun(name, call_id, run.number, done, *inputs, unsent=tuple(turn.messages), by_event=bool(request.event))


def _call_id(turn: Turn, run: Run | None, name: str) -> str:
    """Counted within the flow's run, so that turns between a crash and its retry do not change it."""
    if run is None or not run.number:
        turn.calls += 1
        return f"turn-{turn.snapshot.turns}/{name}/{turn.calls}"
    counts = run.ran or {}
    run.ran, run.done = counts | {name: counts.get(name, 0) + 1}, run.done or ()
    return f"flow-{run.number}/{run.flow}/{name}/{run.ran[name]}"
