"""Takes back the effects that stand in the way of a correction, or of starting over."""

from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.corrections import rewound_over
from flowc.runtime.engine.stack.permissions import may_undo
from flowc.runtime.engine.stack.runs import cancel_with_patterns
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Done, Run, excluding
from flowc.runtime.engine.steps.custom_actions import has_succeeded, run_custom


def undo_effects(turn: Turn, own: Run) -> Work[None]:
    """The latest first. If one cannot be undone once another has been, their flow cannot go on."""
    context = own.frames[-1].context or {}
    if "corrected_slots" in context:
        done = rewound_over(turn, context["corrected_slots"])
    else:
        done = [(run, each) for run in filter(None, [turn.active_run()]) for each in reversed(run.done or ())]
    broken: list[Run] = []
    for run, effect in (each for each in done if each[1].effect):
        action = turn.program.actions.get(effect.name)
        try:
            if action is None or action.undo is None:
                raise StepFailure("action-failed", f"`{effect.name}` no longer has an `undo`", turn.flow_of(run).span)
            if not may_undo(turn, run, effect):
                raise StepFailure("action-failed", f"the user may no longer undo `{effect.name}`", action.undo.span)
            yield from run_custom(turn, own, action.undo.name, action.undo.span, undoes=(run, effect))
            if not has_succeeded(turn, action.undo.name):
                raise StepFailure("action-failed", f"`{action.undo.name}` did not succeed", action.undo.span)
        except StepFailure:
            for each in broken:
                cancel_with_patterns(turn, each, spare=own)
            turn.stands += (effect.name,)
            raise
        forget(run, effect)
        broken += [] if any(each is run for each in broken) else [run]


def forget(run: Run, effect: Done) -> None:
    run.done = tuple(each for each in run.done or () if each != effect)
    run.spent = excluding(run.spent, effect.key)
