"""Runs the top of the stack, step by step, until something listens or nothing is left."""

from collections import Counter

from flowc.compiler.model import END
from flowc.runtime.engine.core.dialogue import Dialogue
from flowc.runtime.engine.core.hooks import run_due_hooks
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.changed_answers import (
    follow_changed_answers,
    follow_changed_branches,
    follow_changed_results,
)
from flowc.runtime.engine.stack.permissions import drop_forbidden, test_requirements
from flowc.runtime.engine.stack.repeats import tell_what_stands
from flowc.runtime.engine.stack.resuming import come_to_top, follow_last_flow
from flowc.runtime.engine.stack.runs import cancel_run, push_pattern
from flowc.runtime.engine.stack.sign_out import end_renamed_sign_ins, follow_sign_ins
from flowc.runtime.engine.state.events import BotSaid, Linked, Moved
from flowc.runtime.engine.state.faults import StepFailure, TurnError
from flowc.runtime.engine.state.messages import Message
from flowc.runtime.engine.steps.branching import take_volunteered, volunteered
from flowc.runtime.engine.steps.custom_actions import Suspended
from flowc.runtime.engine.steps.runners import run_step

# Steps that a turn may take again. A long flow with no loop is not limited.
MAX_REPEATED_STEPS = 1000
MAX_FAILURES = 3

ERROR_PATTERN = "pattern_internal_error"
_LAST_RESORT = Message("Sorry, something went wrong on my side.", "utter_internal_error_rasa")


def walk(turn: Turn, dialogue: Dialogue) -> Work[None]:
    stack, has_permissions = turn.stack, turn.engine.has_guards or turn.engine.permissions.sign_in_flags
    steps, next_check = 0, MAX_REPEATED_STEPS
    while not turn.halted:
        try:
            if turn.renamed:
                end_renamed_sign_ins(turn)
            if turn.due_hooks:
                yield from run_due_hooks(turn)
            if has_permissions and stack and (len(stack) > 1 or stack[0].status != "running"):
                _follow_permissions(turn)
            if turn.stands:
                tell_what_stands(turn)
            if not stack:
                if follow_last_flow(turn):
                    continue
                return
            if (steps := steps + 1) > next_check:
                next_check = steps + MAX_REPEATED_STEPS  # For the error pattern, should the next line raise.
                next_check = steps + _steps_left(turn)
            run = stack[-1]
            frame = run.frames[-1]
            if run.status != "running":
                come_to_top(turn, run)
            elif run.entering is not None:
                test_requirements(turn, run)
            elif run.answers:
                follow_changed_answers(turn, run)
            elif run.derived:
                follow_changed_results(turn, run)
            elif run.watched:
                follow_changed_branches(turn, run)
            elif run.pending and (name := volunteered(turn, run)):
                yield from take_volunteered(turn, run, name)
            elif frame.state == END:
                dialogue.finish(run)
            elif work := run_step(turn, dialogue, run, frame):
                yield from work
        except Suspended:
            continue
        except StepFailure as failure:
            fail(turn, failure, stop_flow=True)
    if turn.renamed:  # By the very step that listens.
        end_renamed_sign_ins(turn)


def _follow_permissions(turn: Turn) -> None:
    """For the runs that are waiting."""
    if turn.engine.has_guards:
        drop_forbidden(turn)
    if turn.stack and turn.stack[-1].status != "running":
        follow_sign_ins(turn)


def fail(turn: Turn, failure: StepFailure, stop_flow: bool) -> None:
    """Has the error pattern apologise. If that fails too, the turn still ends with a reply."""
    fault = failure.fault
    undoable = fault.code == "template-error" and not turn.acted and not turn.failures
    if undoable or ERROR_PATTERN not in turn.program.flows:
        raise TurnError(fault)
    turn.report(fault)
    turn.failures += 1
    failing = turn.stack[-1] if turn.stack and stop_flow else None
    if failing is not None:
        cancel_run(turn, failing)
        turn.snapshot.finished = None
    if turn.failures >= MAX_FAILURES or (failing is not None and failing.flow == ERROR_PATTERN):
        turn.send(_LAST_RESORT)
        turn.halted = turn.failures >= MAX_FAILURES
    else:
        push_error(turn)


def push_error(turn: Turn) -> None:
    """Nobody is told to try again what has partly been done."""
    context = {"error_type": "rasa_internal_error_default", "info": {}, "partly_done": bool(turn.stands)}
    push_pattern(turn, ERROR_PATTERN, context)


def _steps_left(turn: Turn) -> int:
    """How many more steps may be repeated. Raises when there are none."""
    moves = Counter(event for event in turn.events if isinstance(event, Moved | Linked))
    if (left := MAX_REPEATED_STEPS * (turn.failures + 1) - moves.total() + len(moves)) > 0:
        return left - 1
    _drop_repeats(turn)
    busiest = moves.most_common(1)[0][0]
    state = turn.program.flows[busiest.flow].states[busiest.state]
    message = f"the flow `{busiest.flow}` loops through `{state.name or state.id}` without waiting for the user"
    raise StepFailure("endless-loop", message, state.span)


def _drop_repeats(turn: Turn) -> None:
    """Nobody need read what a loop said a thousand times. Its moves stay, since their count shows where it is."""
    turn.messages[:] = {repr(message): message for message in turn.messages}.values()
    keys = (repr(each) if isinstance(each, BotSaid) else index for index, each in enumerate(turn.events))
    turn.events[:] = dict(zip(keys, turn.events, strict=True)).values()
