"""Drops the commands that may not apply, whoever issued them."""

from collections.abc import Sequence
from functools import partial

from flowc.compiler.analysis.questions import means_yes
from flowc.compiler.model import Slot
from flowc.grammar.commands import (
    CancelFlow,
    CannotHandle,
    Clarify,
    Command,
    Failure,
    Repeat,
    SetSlot,
    SkipQuestion,
    StartFlow,
)
from flowc.runtime.engine.commands.mappings import active_flows, in_scope
from flowc.runtime.engine.core.compiled_flow import Question
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.slots.corrections import open_corrections
from flowc.runtime.engine.slots.pending import NOT_ASKED, PASSED_BY
from flowc.runtime.engine.slots.routing import destination, has_question
from flowc.runtime.engine.stack.confirmations import withdraw_yes

_NOT_STARTABLE = "a user cannot start it"


def filter_commands(turn: Turn, commands: Sequence[Command], question: Question | None) -> list[Command]:
    """If nothing is left, the result is cannot-handle."""
    if question and question.step and question.step.force_slot_filling:
        # Nothing left means only that the question is asked again. Restarting is never locked out.
        return list(filter(partial(_passes_forced_question, turn, question.slot), commands))
    starts: list[StartFlow] = []
    kept: list[Command] = []
    for command in commands:
        if type(command) is StartFlow and _may_start(turn, command):
            starts.append(command)
    fallback: Clarify | CannotHandle | None = None
    for command in commands:
        if type(command) is SetSlot:
            allowed = _may_set(turn, command, starts, question)
        elif type(command) is StartFlow:
            allowed = command in starts
        elif isinstance(command, Clarify | CannotHandle):
            allowed, fallback = False, fallback or command
        else:
            allowed = not isinstance(command, SkipQuestion) or not (question is None or _answers(commands, question))
        if allowed and command not in kept:
            kept.append(command)
    if len(kept) > 1 and Repeat() in kept and not all(each == Repeat() or _is_overheard(each) for each in kept):
        kept.remove(Repeat())  # The rest of the message makes the last reply out of date.
    # A value that a mapping overheard does not answer a message which was otherwise not understood.
    if kept and not (fallback and all(map(_is_overheard, kept))):
        return kept
    return [*kept, _clarification(turn, fallback) if isinstance(fallback, Clarify) else fallback or CannotHandle()]


def _is_overheard(command: Command) -> bool:
    return isinstance(command, SetSlot) and command.source == "nlu"


def new_requests_only(turn: Turn, commands: Sequence[Command]) -> list[Command]:
    """What counts of a message that may answer a question which no longer stands as it was asked."""
    under_way = TurnView(turn).active_flows
    starts = [each for each in commands if isinstance(each, StartFlow) and each.flow not in under_way]
    wanted = {slot for each in starts for slot in turn.engine.plans[each.flow].collected}
    return [
        each
        for each in commands
        if each in starts
        or (isinstance(each, SetSlot) and each.name in wanted)
        or (isinstance(each, CancelFlow) and under_way)
        or not isinstance(each, StartFlow | SetSlot | CancelFlow | CannotHandle | Repeat | SkipQuestion | Failure)
    ]


def _answers(commands: Sequence[Command], question: Question) -> bool:
    return any(isinstance(each, SetSlot) and each.name == question.slot and each.value is not None for each in commands)


def _passes_forced_question(turn: Turn, slot: str, command: Command) -> bool:
    if isinstance(command, SetSlot) and command.name == slot:
        return _may_set(turn, command, [], turn.question())
    is_pattern = isinstance(command, StartFlow) and command.ignore_guard and turn.program.flows[command.flow].pattern
    if not (passes := is_pattern or isinstance(command, Failure)):
        turn.refuse("a command", f"the question for `{slot}` has `force_slot_filling`")
    return passes


def _clarification(turn: Turn, command: Clarify) -> Command:
    flows = [flow for flow in dict.fromkeys(command.flows) if _may_start(turn, StartFlow(flow))]
    if len(flows) == 1:
        return StartFlow(flows[0])
    if not turn.program.conventions.limit_clarification:
        return Clarify(tuple(flows)) if flows else CannotHandle()
    limit = turn.slots["max_clarification_options"]
    return Clarify(tuple(flows[: int(limit)] if isinstance(limit, int | float) else flows))


def _may_start(turn: Turn, command: StartFlow) -> bool:
    flow = turn.program.flows.get(command.flow)
    if flow is not None and (command.ignore_guard or turn.may_start(flow)):
        return True
    reason = (
        "there is no such flow" if flow is None else "its guard does not hold" if flow.startable else _NOT_STARTABLE
    )
    turn.refuse(f"start flow {command.flow}" if flow else "start flow", reason)
    return False


def _may_set(turn: Turn, command: SetSlot, starts: list[StartFlow], question: Question | None) -> bool:
    if command.name not in turn.program.slots:
        turn.refuse("set slot", "there is no such slot")
        return False
    if command.source != "trusted" and (reason := _objection(turn, command, starts, question)):
        turn.refuse(f"set slot {command.name}", reason)
        return False
    return True


def _objection(turn: Turn, command: SetSlot, starts: list[StartFlow], question: Question | None) -> str | None:
    """Why a user may not give this value now."""
    name, source, slot = command.name, command.source, turn.program.slots[command.name]
    if source == "payload" and slot.mappings and all(each.type == "controlled" for each in slot.mappings):
        return "it is controlled, and no button offers this value"
    if source == "llm" and slot.mappings and not _llm_may_fill(turn, slot, active_flows(TurnView(turn), starts)):
        return "its mappings do not let free text fill it"
    if question and question.slot == name:
        return None
    run, place = destination(turn, name) or (None, None)
    if turn.engine.questions.is_confirmed(name):
        is_back = place == "waiting" and run is turn.active_run() and not open_corrections(turn)
        if run and place == "waiting" and not is_back and not means_yes(command.value):
            withdraw_yes(turn, run)  # Out of turn it answers nothing, but it does take back a yes that still waits.
        return None if is_back or place == "behind" else "a confirmation is answered only when it is asked"
    under_way = {each.flow for each in turn.stack}
    if any(each.flow not in under_way and has_question(turn, each.flow, name) for each in starts):
        return None
    if place is None:
        return None if source in ("nlu", "button") else NOT_ASKED
    return PASSED_BY if place == "passed by" and not starts else None


def _llm_may_fill(turn: Turn, slot: Slot, active: set[str]) -> bool:
    protected = slot.name in turn.snapshot.from_nlu and turn.slots[slot.name] is not None
    mappings = (each for each in slot.mappings if each.type == "from_llm" and in_scope(each, active))
    return any(each.allow_nlu_correction or not protected for each in mappings)
