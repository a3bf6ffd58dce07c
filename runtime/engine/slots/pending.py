"""A user's value waits in its run until its question takes it, or until the run has passed that question by."""

from typing import Any

from flowc.compiler.model import Collect
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.routing import comes_round, is_volunteered, slots_ahead, was_answered
from flowc.runtime.engine.state.events import ValueHeld
from flowc.runtime.engine.state.snapshot import Run, excluding, without

PASSED_BY = "the flow has passed its question by"
NOT_ASKED = "no flow that is running asks for it"


def hold(turn: Turn, run: Run, name: str, value: Any) -> None:
    run.pending = (run.pending or {}) | {name: value}
    turn.events.append(ValueHeld(name, value))
    turn.lay_ahead = None


def admit(turn: Turn, run: Run, name: str) -> bool:
    """Moves a value into its slot. The caller must test it before anything else runs."""
    if not run.pending or name not in run.pending:
        return False
    turn.take_answer(run, name, run.pending[name])
    run.pending = without(run.pending, name)
    return True


def drop_passed_by(turn: Turn, run: Run) -> None:
    """This follows each step. After a run's first, it looks only at the questions that the step has left behind."""
    slots, ahead = turn.engine.questions.ahead(run.flow), slots_ahead(turn, run)
    if turn.lay_ahead and turn.lay_ahead[0] is run:
        behind = list(slots.names(turn.lay_ahead[1] & ~ahead))
    else:
        behind = [name for name in (*(run.pending or ()), *run.rewound) if not ahead & slots.bits.get(name, 0)]
    for name in behind:
        if name not in (run.pending or ()) or is_volunteered(turn, run, name):
            continue
        if was_answered(turn, run, name) and comes_round(turn, run, name):
            ahead |= slots.bits[name]
        else:
            run.pending = without(run.pending, name)
            turn.refuse(f"set slot {name}", PASSED_BY)
    for name in (name for name in behind if name in run.rewound):
        run.rewound = excluding(run.rewound, name)
        if name in turn.slots.held and not was_answered(turn, run, name):
            turn.refuse(f"set slot {name}", PASSED_BY)
            turn.slots.reset(name)
    turn.lay_ahead = run, ahead


def question_for(turn: Turn, run: Run, name: str) -> Collect:
    """The question whose checks a value must pass, if it is taken in that question's place."""
    questions = turn.engine.questions
    step = questions.asked(run.frames[-1].flow).get(name) or questions.asked(run.flow).get(name)
    if step is not None:
        return step
    family = (each for flow in turn.program.family(run.flow) for each in flow.collects())
    return next((each for each in family if each.slot == name), None) or questions.by_slot[name][0]


def untested_values(turn: Turn, run: Run | None) -> dict[str, Any]:
    """What a look-up may see ahead of its question: values that nothing could refuse, and that replace none."""
    pending, is_tested = run.pending if run and run.pending else {}, turn.engine.questions.is_tested
    return {name: value for name, value in pending.items() if name not in turn.slots.held and not is_tested(name)}
