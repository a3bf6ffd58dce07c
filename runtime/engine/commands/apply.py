"""Applies a message's commands: they set slots and push runs, and the walk does the rest."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from flowc.compiler.model.builtins import SILENCE_SLOT
from flowc.compiler.model.domain import ROUTING_SLOT
from flowc.grammar import commands as c
from flowc.runtime.engine.core.compiled_flow import Question
from flowc.runtime.engine.core.responses import say
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.answers import fill_slots
from flowc.runtime.engine.slots.validation import passes_validation
from flowc.runtime.engine.stack.resuming import bring_to_top, in_words
from flowc.runtime.engine.stack.runs import (
    cancel_all,
    cancel_run,
    cancel_target,
    complete_run,
    dismiss_small_talk,
    guard_holds,
    interrupt,
    is_over,
    position,
    push_pattern,
    start_flow,
)
from flowc.runtime.engine.state.events import Clarified, FlowCancelled
from flowc.runtime.engine.state.snapshot import Run

_PATTERNS: dict[type, str] = {
    c.ProvideInfo: "pattern_search",
    c.Chitchat: "pattern_chitchat",
    c.HandOver: "pattern_human_handoff",
    c.Repeat: "pattern_repeat_bot_messages",
    c.SkipQuestion: "pattern_skip_question",
}


def apply_commands(turn: Turn, commands: Sequence[c.Command], question: Question | None) -> None:
    if ROUTING_SLOT in turn.program.slots and turn.slots[ROUTING_SLOT] is not True:
        turn.slots.put(ROUTING_SLOT, True)
    if SILENCE_SLOT in turn.slots.held and c.StartFlow("pattern_user_silence", True) not in commands:
        turn.slots.reset(SILENCE_SLOT)
    values = []
    for command in commands:
        if isinstance(command, c.SetSlot):
            values.append(command)
    if len(values) < len(commands):
        _apply_requests(turn, commands, values, question)
    else:
        turn.owes_reply = question is None or question.step is None
        fill_slots(turn, values, question)


def _apply_requests(
    turn: Turn, commands: Sequence[c.Command], values: list[c.SetSlot], question: Question | None
) -> None:
    """From the top down, the stack then holds: a cancellation, other patterns, repairs of values, new flows."""
    starts, others = [], []
    for command in commands:
        if isinstance(command, c.StartFlow):
            starts.append(command)
        elif not isinstance(command, c.SetSlot):
            others.append(command)
    if values and question:
        _answer_first(turn, values, question, leads=values[0] is commands[0])
        if question.confirms and any(question.slot in turn.engine.plans[each.flow].collected for each in starts):
            _drop_doubtful_answer(turn, values, question)
    cancels = others and c.CancelFlow() in others
    doomed = _flow_to_cancel(turn, alone=not starts and len(others) == 1) if cancels else None
    started = _start_flows(turn, starts, doomed) if starts else []
    if values:
        fill_slots(turn, values, turn.question())
        _keep_for_new_flows(turn, [each for each in values if each.source == "trusted"], started, doomed)
    for run in started if turn.engine.has_guards else ():
        run.lapsed = not guard_holds(turn, run)
    for command in reversed(others):
        _push_pattern_for(turn, command)
    if doomed is not None and position(turn, doomed) >= 0:
        name = turn.flow_of(doomed).display_name(turn.language)
        frames = [frame.flow for frame in doomed.frames]
        push_pattern(turn, "pattern_cancel_flow", {"canceled_name": name, "canceled_frames": frames})


def _flow_to_cancel(turn: Turn, alone: bool) -> Run | None:
    top = turn.stack[-1] if turn.stack else None
    if top is not None and top.flow == "pattern_cancel_flow":
        # Cancelling while a cancellation asks something settles it, and is not asked about in turn.
        cancel_target(turn, top)
        say(turn, "utter_flow_cancelled_rasa")
        cancel_run(turn, top)
        return None
    doomed = turn.active_run()
    if doomed is None:
        cancel_all(turn)
        if alone:
            say(turn, "utter_nothing_to_cancel")
    return doomed


def _answer_first(turn: Turn, values: list[c.SetSlot], question: Question, leads: bool) -> None:
    """An answer belongs to whatever asked for it, if that is a pattern or the answer comes before the request."""
    candidates = values if turn.program.flows[question.flow].pattern else values[:1] if leads else []
    answers = [each for each in candidates if each.name == question.slot]
    values[:] = [each for each in values if each not in answers]
    fill_slots(turn, answers, question)


def _drop_doubtful_answer(turn: Turn, values: list[c.SetSlot], question: Question) -> None:
    """After a request for a flow that asks with the same slot, a yes may be meant for that one."""
    for each in [each for each in values if each.name == question.slot and each.source != "trusted"]:
        values.remove(each)
        turn.refuse(f"set slot {each.name}", "it may be meant for the flow that the message starts")


def _start_flows(turn: Turn, starts: list[c.StartFlow], doomed: Run | None) -> list[Run]:
    """The flow asked for first runs first, but not before an answer to "shall we go back?" has taken effect."""
    answered = [turn.stack.pop()] if turn.stack and _has_decided_on_resuming(turn) else []
    started = []
    for command in reversed(starts):
        flow = turn.program.flows[command.flow]
        running = _run_of(turn, flow.id, doomed) if turn.stack and not flow.pattern else None
        if running is None:
            if not flow.pattern:
                dismiss_small_talk(turn)
            bypassed = command.ignore_guard and not turn.holds(flow.guard)
            started.append(start_flow(turn, flow, origin=None if bypassed else flow.id))
        elif running is turn.active_run():
            if turn.stack[-1].flow == "pattern_continue_interrupted":
                dismiss_small_talk(turn)
        elif turn.program.conventions.start_resumes:
            dismiss_small_talk(turn)
            bring_to_top(turn, running)
        else:
            turn.owes_reply = True  # The flow on top goes on, and may only be listening.
    turn.stack += answered
    return started


def _has_decided_on_resuming(turn: Turn) -> bool:
    question = turn.question()
    if question is None or question.flow != "pattern_continue_interrupted":
        return False
    return turn.slots[question.slot] is not None or bool(turn.stack[-1].pending)


def _run_of(turn: Turn, flow_id: str, doomed: Run | None) -> Run | None:
    """The run in which the flow is under way, if only as a called flow. One that is over makes way."""
    for run in turn.stack[::-1]:
        if run is not doomed and any(frame.flow == flow_id for frame in run.frames):
            if not is_over(turn, run):
                return run
            complete_run(turn, run)
    return None


def _keep_for_new_flows(turn: Turn, values: list[c.SetSlot], started: list[Run], doomed: Run | None) -> None:
    """A value given for a flow that has yet to start survives the end of the flows that go before it."""
    for index, waiting in enumerate(started):
        collected = turn.engine.plans[waiting.flow].collected
        names = (each.name for each in values if each.name in collected)
        given = {name: turn.slots[name] for name in names if passes_validation(turn, name)}
        for earlier in (*started[index + 1 :], doomed) if given else ():
            if earlier is not None:
                earlier.kept = (earlier.kept or {}) | given


def _push_pattern_for(turn: Turn, command: c.Command) -> None:
    match command:
        case c.Clarify():
            turn.events.append(Clarified(command.flows))
            _run_once(turn, "pattern_clarification", {"names": _names(turn, command.flows)})
        case c.CannotHandle():
            suggestions = in_words(_names(turn, command.suggestions))
            _run_once(turn, "pattern_cannot_handle", {"reason": command.reason, "suggestions": suggestions})
        case c.Failure():
            _run_once(turn, "pattern_internal_error", {"error_type": command.error_type, "info": command.info})
        case _ if type(command) in _PATTERNS:
            if isinstance(command, c.ProvideInfo) and turn.program.conventions.search_interrupts:
                _interrupt_open_question(turn)
            _run_once(turn, _PATTERNS[type(command)])


def _run_once(turn: Turn, name: str, context: dict[str, Any] | None = None) -> None:
    """A pattern that waits at a question is started again with its answers so far, so that none piles up."""
    for run in takewhile(lambda each: turn.flow_of(each).pattern, turn.stack[::-1]):
        if run.flow == name and run.status != "new":
            del turn.stack[position(turn, run)]
            turn.events.append(FlowCancelled(name, run.frames[0].state))
    push_pattern(turn, name, context)


def _names(turn: Turn, flow_ids: Sequence[str]) -> list[str]:
    flows = turn.program.flows
    return [flows[each].display_name(turn.language) for each in flow_ids if each in flows]


def _interrupt_open_question(turn: Turn) -> None:
    question = turn.question()
    if question and turn.stack[-1] is turn.active_run() and turn.lacks(turn.stack[-1], question.slot):
        interrupt(turn)
