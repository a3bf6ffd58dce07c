"""Applies the slot values of one message: answers, values given early, and corrections."""

from typing import Any

from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.grammar.commands import SetSlot
from flowc.runtime.engine.core.compiled_flow import Question
from flowc.runtime.engine.core.responses import refuse, say
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.corrections import is_correction, propose_correction, same_value
from flowc.runtime.engine.slots.validation import queue_validation
from flowc.runtime.engine.state.variables import Unstorable, storable

_MISFIT_SHOWN = 1000

# Answering the flow's own question, while being asked whether to go back to it, means yes.
_RESUME_QUESTIONS = frozenset(
    {"continue_interrupted_flow_confirmation", "resume_session_confirmation", "interrupted_flow_to_continue"}
)


def fill_slots(turn: Turn, commands: list[SetSlot], question: Question | None) -> None:
    corrected: dict[str, Any] = {}
    slots = turn.slots
    for command in commands:
        name = command.name
        changes_answer = slots[name] is not None and is_correction(turn, name)
        value = _converted(turn, command, changes_answer)
        if command.source == "nlu" or name in turn.snapshot.from_nlu:
            _note_source(turn, command)
        if not changes_answer:
            slots.put(name, value)
            if slots.declared[name].rejections:
                queue_validation(turn, name)
        elif not same_value(value, turn.slots[name]) or _awaits_confirmation(turn):
            corrected[name] = value
    if corrected:
        propose_correction(turn, corrected)
    if question and question.slot in _RESUME_QUESTIONS and turn.slots[question.slot] is None:
        _resume_if_answered(turn, question.slot)


def _note_source(turn: Turn, command: SetSlot) -> None:
    others = tuple(name for name in turn.snapshot.from_nlu if name != command.name)
    turn.snapshot.from_nlu = (*others, command.name) if command.source == "nlu" else others


def _converted(turn: Turn, command: SetSlot, changes_answer: bool) -> Any:
    """A value that does not fit is refused with a reply, and counts as null."""
    slot = turn.program.slots[command.name]
    try:
        return storable(coerce(slot, command.value))
    except Misfit as misfit:
        if changes_answer:  # The old value stays until the correction is applied.
            say(turn, misfit.response, misfit.arguments)
            return None
        if slot.type == "categorical" and isinstance(command.value, str):
            turn.slots[slot.name] = command.value[:_MISFIT_SHOWN]  # Rasa's tests see it before it is cleared.
        refuse(turn, slot.name, misfit.response, misfit.arguments)
    except Unstorable:
        say(turn, "utter_ask_rephrase")
    return None


def _awaits_confirmation(turn: Turn) -> bool:
    return any(run.flow == "pattern_correction" for run in turn.stack)


def _resume_if_answered(turn: Turn, confirmation: str) -> None:
    run = turn.active_run()
    waiting = turn.question(run) if run else None
    if run and waiting and turn.slots[waiting.slot] is not None:
        turn.slots.put(confirmation, run.flow if turn.program.slots[confirmation].type == "text" else True)
