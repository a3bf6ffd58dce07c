"""The questions of a Rasa form that has a validator. `requested_slot` says which of them is asked next."""

from typing import Any

from flowc.compiler.model import Collect, Span
from flowc.compiler.model.names import REQUESTED_SLOT
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.events import ActionRan, SlotSet
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Frame, Run
from flowc.runtime.engine.steps.actions import run_action


def validate_form(turn: Turn, run: Run, frame: Frame, step: Collect, span: Span) -> Work[None]:
    """As in Rasa, the validator runs when the form starts and for each answer, and sees new values as the last events.

    A form starts at its first question, with no slot requested.
    """
    slots, flow = turn.slots, turn.program.flows[frame.flow]
    asked = [each.slot for each in flow.collects()]
    starts = slots[REQUESTED_SLOT] is None and step.slot == asked[0] and not frame.waiting
    for question in turn.engine.plans[frame.flow].questions.values() if starts else ():
        if question.confirms and question.slot in turn.snapshot.confirmed:
            slots.put(question.slot, None)  # It answered an earlier run.
    fresh = asked if starts else _set_since_validation(turn)
    offered = {name: slots[name] for name in asked if name in fresh and slots[name] is not None}
    if frame.waiting:
        slots.put(REQUESTED_SLOT, step.slot)  # Another form may have run meanwhile.
    if not (starts or offered or (frame.waiting and turn.uncovered is not run)):
        return
    assert step.form is not None
    turn.events.append(ActionRan(step.form))
    turn.events += (SlotSet(name, value) for name, value in offered.items())
    first = len(turn.events)
    try:
        yield from run_action(turn, run, step.validator, span)
    except StepFailure:
        for name in offered.keys() - run.inherited:
            slots.reset(name)  # A form's slots outlive its flow, and these have not been checked.
        raise
    chosen = any(type(each) is SlotSet and each.name == REQUESTED_SLOT for each in turn.events[first:])
    missing = (name for name in turn.program.forms[step.form].required_slots if slots[name] is None)
    requested: Any = slots[REQUESTED_SLOT] if chosen else next(missing, None)
    if requested is not None and requested not in asked:
        message = f"`{step.validator}` requests `{requested}`, which the form `{step.form}` has no question for"
        raise StepFailure("collect-without-question", message, span)
    if chosen and requested is not None and slots[requested] is not None:
        slots.put(requested, None)
    slots.put(REQUESTED_SLOT, requested)


def _set_since_validation(turn: Turn) -> set[str]:
    """In this turn. Each validation ends by setting `requested_slot`."""
    names = set()
    for event in reversed(turn.events):
        if type(event) is SlotSet:
            if event.name == REQUESTED_SLOT:
                break
            names.add(event.name)
    return names
