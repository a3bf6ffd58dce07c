"""Takes a run back to a step that it has passed."""

from msgspec.structs import replace

from flowc.compiler.analysis.effects import asked_each_round
from flowc.compiler.model import ForEach
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.confirmations import basis_of, clear_answer, open_confirmation, withdraw_yes
from flowc.runtime.engine.stack.runs import cancel_run, patterns_of
from flowc.runtime.engine.state.snapshot import Run, without
from flowc.runtime.engine.state.trail import Passed, frames_at, keys_from


def rewind(turn: Turn, run: Run, key: str) -> None:
    """Later answers stay for as long as their questions lie ahead, but no later yes does."""
    program, dropped = turn.program, keys_from(run, key)
    later, steps = set(dropped), list(turn.engine.plans[run.flow].passed.steps(dropped))
    withdraw_yes(turn, run)
    _stop_validating(turn, run)
    answered = [name for name, at in (run.branched or {}).items() if at in later]
    run.branched = without(run.branched, *answered)
    waiting = turn.question(run)
    if waiting and waiting.slot in turn.slots.held and waiting.slot not in run.inherited:
        answered.append(waiting.slot)  # By the very message that makes the correction.
    for question in (each.question for each in steps if each.question):
        if turn.engine.questions.confirms(question):
            clear_answer(turn, run, question.slot)
        elif question.slot not in run.inherited:
            answered.append(question.slot)
    # A loop's finished rounds have left the trail.
    answered += (name for name in asked_in_loops(turn, steps) if name in turn.slots.held and name not in run.inherited)
    run.undone = tuple(dict.fromkeys((*run.undone, *(each.action for each in steps if each.action))))
    if run.done:
        run.done = tuple(replace(each, after="", past=True) if each.after in later else each for each in run.done)
    for each in dropped:
        del run.trail[each]
    earlier = {step.slot for _, step in turn.questions_passed(run)}
    run.rewound = tuple(name for name in dict.fromkeys((*run.rewound, *answered)) if name not in earlier)
    run.frames[:] = [*frames_at(program, run.flow, key), *(frame for frame in run.frames if frame.solo)]
    run.watched, run.upset = tuple(key for key in (*run.watched, *run.upset) if key in run.trail), ()
    turn.lay_ahead = None
    if turn.engine.has_guards:
        run.entering = 0  # Going back may be a way into a flow that had been left.


def asked_in_loops(turn: Turn, steps: list[Passed]) -> list[str]:
    loops = [each.state.step for each in steps if isinstance(each.state.step, ForEach)]
    return [name for loop in loops for name in asked_each_round(turn.program, loop)]


def _stop_validating(turn: Turn, run: Run) -> None:
    """The run may not come to that question again, so a value for it waits like any that is given early."""
    for pattern in patterns_of(turn, run):
        if (name := pattern.validates) in turn.engine.plans[run.flow].collected:
            value = (pattern.pending or {}).get(name, turn.slots.held.get(name))
            cancel_run(turn, pattern)
            if value is not None:
                run.pending = (run.pending or {}) | {name: value}


def _restore_unsettled(turn: Turn, run: Run) -> None:
    """Puts back the corrected values that were kept from other flows while the run waited.

    Where another flow has filled the slot since, its value stands, as what vouches for the slot now vouches for that.
    """
    for name, value in (run.unsettled or {}).items():
        if value is not None and name in turn.slots.held:
            run.unsettled = without(run.unsettled, name)
        elif value is not None:
            turn.slots.put(name, value)
    run.unsettled = run.unsettled and dict.fromkeys(run.unsettled)


def step_back_in(turn: Turn, run: Run) -> None:
    """If what the user confirmed has changed in the meantime, the confirmation is asked again."""
    _restore_unsettled(turn, run)
    basis, run.basis, run.relied = run.basis, None, None
    if basis is not None and basis != basis_of(turn, run):
        withdraw_yes(turn, run)
        if key := open_confirmation(turn, run):
            turn.refuse("the confirmation", "what it was given for has changed")
            rewind(turn, run, key)
