"""A user's value waits in its run until its question takes it, or until the run has passed that question by."""

from typing import Any

from flowc.compiler.model import Collect
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.routing import is_ahead, is_volunteered, was_answered
from flowc.runtime.engine.state.events import ValueHeld
from flowc.runtime.engine.state.snapshot import Run, without

PASSED_BY = "the flow has passed its question by"
NOT_ASKED = "no flow that is running asks for it"


def hold(turn: Turn, run: Run, name: str, value: Any) -> None:
    run.pending = (run.pending or {}) | {name: value}
    turn.events.append(ValueHeld(name, value))


def admit(turn: Turn, run: Run, name: str) -> bool:
    """Moves a value into its slot. The caller must test it before anything else runs."""
    if not run.pending or name not in run.pending:
        return False
    turn.take_answer(run, name, run.pending[name])
    run.pending = without(run.pending, name)
    return True


def drop_passed_by(turn: Turn, run: Run) -> None:
    for name in run.pending or ():
        comes_round = was_answered(turn, run, name) and is_ahead(turn, run, name, forward=False)
        if not (comes_round or is_ahead(turn, run, name) or is_volunteered(turn, run, name)):
            run.pending = without(run.pending, name)
            turn.refuse(f"set slot {name}", PASSED_BY)
    gone = [name for name in run.rewound if not is_ahead(turn, run, name)]
    run.rewound = tuple(name for name in run.rewound if name not in gone)
    for name in gone:
        if name in turn.slots.held and not was_answered(turn, run, name):
            turn.refuse(f"set slot {name}", PASSED_BY)
            turn.slots.reset(name)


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
