"""Applies the slot values of one message: answers, values given early, and corrections."""

from typing import Any

from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.grammar.commands import SetSlot
from flowc.runtime.engine.core.compiled_flow import Question
from flowc.runtime.engine.core.responses import refuse, say
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.corrections import (
    given_value,
    is_correction,
    open_corrections,
    propose_correction,
    same_value,
)
from flowc.runtime.engine.slots.pending import NOT_ASKED, PASSED_BY, hold
from flowc.runtime.engine.slots.routing import Place, destination, has_question
from flowc.runtime.engine.slots.validation import queue_validation
from flowc.runtime.engine.stack.confirmations import open_confirmation, withdraw_yes
from flowc.runtime.engine.state.events import ValueHeld
from flowc.runtime.engine.state.snapshot import Run, excluding, without
from flowc.runtime.engine.state.variables import Unstorable, storable

_MISFIT_SHOWN = 1000

# Answering the flow's own question, while being asked whether to go back to it, means yes.
_RESUME_QUESTIONS = frozenset(
    {"continue_interrupted_flow_confirmation", "resume_session_confirmation", "interrupted_flow_to_continue"}
)


def fill_slots(turn: Turn, commands: list[SetSlot], question: Question | None) -> None:
    corrected: dict[str, Any] = {}
    for command in commands:
        if command.source == "nlu" or command.name in turn.snapshot.from_nlu:
            _note_source(turn, command)
        if command.source == "trusted":
            _fill_for_host(turn, command, corrected)
        else:
            _fill_for_user(turn, command, corrected)
    if corrected:
        propose_correction(turn, corrected, [each.name for each in commands if each.source != "trusted"])
    if question and question.slot in _RESUME_QUESTIONS and _given(turn, question.slot) is None:
        _resume_if_answered(turn, question.slot)


def _fill_for_host(turn: Turn, command: SetSlot, corrected: dict[str, Any]) -> None:
    name, slots = command.name, turn.slots
    if slots[name] is not None and is_correction(turn, name):
        _correct(turn, command, corrected)
        return
    slots.put(name, _converted(turn, command, in_place=True))
    for run in turn.stack:
        if run.pending:
            run.pending = without(run.pending, name)
    turn.note_write(turn.active_run(), name, by_host=True)
    if slots.declared[name].rejections:
        queue_validation(turn, name)


def _fill_for_user(turn: Turn, command: SetSlot, corrected: dict[str, Any]) -> None:
    name = command.name
    if (found := destination(turn, command.name)) is None:
        _fill_unasked(turn, command)
        return
    run, place = found
    is_own = name in (run.pending or ()) or (name in turn.slots.held and name not in run.inherited)
    if place == "passed by":
        turn.refuse(f"set slot {name}", PASSED_BY)
    elif place == "waiting":
        value = _converted(turn, command, in_place=run is turn.stack[-1])
        if value is None or (not turn.engine.questions.is_tested(name) and run is turn.stack[-1] and not run.validates):
            run.pending = without(run.pending, name)
            if run is turn.stack[-1]:
                turn.take_answer(run, name, value)
        else:
            hold(turn, run, name, value)
    elif (
        run.number and run.status != "new" and (place == "behind" or is_own or _is_confirmed_without(turn, run, place))
    ):
        _correct(turn, command, corrected)
    elif (value := _converted(turn, command, in_place=False)) is not None or command.value is None:
        starting = (each for each in turn.stack if each.status == "new" and has_question(turn, each.flow, name))
        for each in starting if run.status == "new" else (run,):
            hold(turn, each, name, value)


def _is_confirmed_without(turn: Turn, run: Run, place: Place) -> bool:
    """A value that is volunteered after a confirmation changes what was confirmed."""
    if place == "volunteered":
        withdraw_yes(turn, run)
    return place == "volunteered" and open_confirmation(turn, run) is not None


def _fill_unasked(turn: Turn, command: SetSlot) -> None:
    """A mapping or a button may set a slot that no running flow asks for, but not past the checks of a question."""
    name, snapshot = command.name, turn.snapshot
    questions, is_mapped = turn.engine.questions, command.source == "nlu"
    if command.source not in ("nlu", "button") or questions.is_confirmed(name):
        turn.refuse(f"set slot {name}", NOT_ASKED)
    elif name not in questions.by_slot or not (questions.is_tested(name) or (is_mapped and _is_left_over(turn, name))):
        turn.take_answer(None, name, _converted(turn, command, in_place=True))
        queue_validation(turn, name)
    elif name in turn.engine.secrets.slots:
        turn.refuse(f"set slot {name}", "a secret is not kept for a flow that has not started")
    elif (value := _converted(turn, command, in_place=False)) is not None:
        snapshot.overheard = (snapshot.overheard or {}) | {name: value}
        turn.events.append(ValueHeld(name, value))


def _is_left_over(turn: Turn, name: str) -> bool:
    """Whether the slot holds what an earlier run may have left in it."""
    flows = turn.engine.call_graph.flows_leading_to(name, links=False) if name in turn.slots.held else ()
    return any(name in turn.engine.plans[flow].persisted for flow in flows)


def _correct(turn: Turn, command: SetSlot, corrected: dict[str, Any]) -> None:
    value = _converted(turn, command, in_place=False)
    if not same_value(value, given_value(turn, command.name)) or open_corrections(turn):
        corrected[command.name] = value


def _given(turn: Turn, name: str) -> Any:
    return turn.snapshot.held_values().get(name, turn.slots[name])


def _note_source(turn: Turn, command: SetSlot) -> None:
    others = excluding(turn.snapshot.from_nlu, command.name)
    turn.snapshot.from_nlu = (*others, command.name) if command.source == "nlu" else others


def _converted(turn: Turn, command: SetSlot, in_place: bool) -> Any:
    """A value that does not fit is refused with a reply, and counts as null."""
    slot = turn.program.slots[command.name]
    try:
        return storable(coerce(slot, command.value))
    except Misfit as misfit:
        if not in_place:  # What the slot holds stays for now.
            say(turn, misfit.response, misfit.arguments)
            return None
        if slot.type == "categorical" and isinstance(command.value, str):
            turn.slots[slot.name] = command.value[:_MISFIT_SHOWN]  # Rasa's tests see it before it is cleared.
        refuse(turn, slot.name, misfit.response, misfit.arguments)
    except Unstorable:
        say(turn, "utter_ask_rephrase")
    return None


def _resume_if_answered(turn: Turn, confirmation: str) -> None:
    run = turn.active_run()
    waiting = turn.question(run) if run else None
    if run and waiting and _given(turn, waiting.slot) is not None:
        turn.slots.put(confirmation, run.flow if turn.program.slots[confirmation].type == "text" else True)
