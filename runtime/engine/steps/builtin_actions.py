"""The actions that patterns are made of. Each gets the turn and the run whose step it is, and may name a follow-up.

One that needs the driver is a generator.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from flowc.compiler.model import END
from flowc.compiler.model.builtins import SESSION_START, SILENCE_SLOT
from flowc.compiler.model.domain import ROUTING_SLOT
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.responses import say
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.corrections import apply_correction
from flowc.runtime.engine.slots.validation import queue_validation, reject, reject_answer
from flowc.runtime.engine.stack.permissions import as_undoable, may_resume
from flowc.runtime.engine.stack.repeats import forbids_repeat, irreversible
from flowc.runtime.engine.stack.resuming import bring_to_top, in_words, resume_if_allowed
from flowc.runtime.engine.stack.runs import (
    cancel_run,
    cancel_target,
    cancel_with_patterns,
    complete_run,
    guard_holds,
    position,
    start_flow,
    user_runs,
)
from flowc.runtime.engine.stack.sessions import end_session, restart, start_afresh
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.steps.generated import search, small_talk
from flowc.runtime.engine.steps.undoing import undo_effects


def _context(run: Run) -> dict[str, Any]:
    return run.frames[-1].context or {}


def _run_slot_rejections(turn: Turn, own: Run) -> None:
    if (name := _context(own).get("validate")) in turn.program.slots:
        reject(turn, name, turn.program.slots[name].rejections, _context(own).get("refill_utter"))
    elif len(own.frames) > 1:
        asking = own.frames[-2]
        if question := turn.engine.plans[asking.flow].questions.get(asking.state):
            reject_answer(turn, asking, question.step)


def _correct_flow_slot(turn: Turn, own: Run) -> None:
    for name in apply_correction(turn, _context(own).get("corrected_slots", {}), _context(own).get("untested", ())):
        queue_validation(turn, name, below=1)  # A rejection follows the acknowledgement.


def _clarify_flows(turn: Turn, own: Run) -> None:
    context = _context(own)
    own.frames[-1].context = context | {"clarification_options": in_words(context.get("names", []))}


def _continue_interrupted_flow(turn: Turn, own: Run) -> None:
    """Brings the chosen flow to the top. The others go on waiting."""
    choice = str(turn.slots["interrupted_flow_to_continue"]).casefold()
    active = turn.active_run()
    for run in user_runs(turn):
        if run is not active and choice in (
            run.flow.casefold(),
            turn.flow_of(run).display_name(turn.language).casefold(),
        ):
            bring_to_top(turn, run, below=1)
            return


def _cancel_interrupted_flows(turn: Turn, own: Run) -> None:
    turn.owes_reply = True
    for run in reversed(user_runs(turn)):
        if run.status != "new":
            turn.snapshot.finished = run.flow
            cancel_with_patterns(turn, run, spare=own)


def _resume_session(turn: Turn, own: Run) -> None:
    if run := turn.active_run():
        resume_if_allowed(turn, run, asker=own)


def _start_over(turn: Turn, own: Run) -> None:
    """What has been done stands in the way as it does of a correction, until the user has agreed to go on."""
    run = turn.active_run()
    if run is None:
        return
    done = run.done or ()
    is_final = bool(irreversible(turn, as_undoable(turn, run, done)) or set(run.spent) - {each.key for each in done})
    may_start = may_resume(turn, run) and not is_final
    if may_start and "done" not in _context(own) and forbids_repeat(turn, done, {}):
        return
    run.done = () if may_start else done
    cancel_with_patterns(turn, run, spare=own)
    if not may_start:
        turn.snapshot.finished = run.flow
        return
    fresh = start_flow(turn, turn.flow_of(run), run.origin)
    turn.stack.insert(position(turn, own), turn.stack.pop())
    fresh.undone, fresh.overdue, fresh.lapsed = tuple(run.ran or ()), True, not guard_holds(turn, run)
    fresh.done = tuple(replace(each, after="", past=True) for each in done)


def _clean_stack(turn: Turn, own: Run) -> None:
    """Winds up all but the flow whose step this is. In a pattern, what the user has just asked for still starts."""
    for run in turn.stack[::-1]:
        if run is own or (run.status == "new" and turn.flow_of(own).pattern):
            continue
        if turn.flow_of(run).pattern:
            cancel_run(turn, run)
        else:
            complete_run(turn, run)
            turn.snapshot.finished = run.flow
    for caller in own.frames[:-1]:
        caller.state = END


def _repeat_bot_messages(turn: Turn, own: Run) -> None:
    turn.repeated = tuple(turn.snapshot.said)
    for message in turn.repeated:
        turn.send(message)
    if not turn.repeated and len(turn.stack) == 1:
        say(turn, "utter_capabilities")


def _restart(turn: Turn, own: Run) -> str | None:
    if "utter_restart" in turn.program.responses:
        say(turn, "utter_restart")
    restart(turn)
    return SESSION_START if SESSION_START in turn.program.actions else None


def _hang_up(turn: Turn, own: Run) -> None:
    if position(turn, own) >= 0:
        complete_run(turn, own)
    end_session(turn)


def _reset_routing(turn: Turn, own: Run) -> None:
    for name in list(turn.slots.held):
        slot = turn.program.slots.get(name)
        if slot is None or name == ROUTING_SLOT or not slot.shared_for_coexistence:
            turn.slots.reset(name)


def _default_fallback(turn: Turn, own: Run) -> None:
    say(turn, "utter_default" if "utter_default" in turn.program.responses else "utter_ask_rephrase")


def _listen(turn: Turn, own: Run) -> None:
    turn.halted = True


def _count_silence(turn: Turn, own: Run) -> None:
    count = turn.slots[SILENCE_SLOT]
    turn.slots.put(SILENCE_SLOT, (count if isinstance(count, int | float) else 0.0) + 1)


BUILT_INS: dict[str, Callable[[Turn, Run], Work[str | None] | str | None]] = {
    "action_cancel_flow": cancel_target,
    "action_cancel_interrupted_flows": _cancel_interrupted_flows,
    "action_clarify_flows": _clarify_flows,
    "action_clean_stack": _clean_stack,
    "action_continue_interrupted_flow": _continue_interrupted_flow,
    "action_correct_flow_slot": _correct_flow_slot,
    "action_count_silence": _count_silence,
    "action_default_fallback": _default_fallback,
    "action_handoff_metric": lambda turn, own: None,
    "action_hangup": _hang_up,
    "action_listen": _listen,
    "action_repeat_bot_messages": _repeat_bot_messages,
    "action_reset_routing": _reset_routing,
    "action_restart": _restart,
    "action_resume_session": _resume_session,
    "action_run_slot_rejections": _run_slot_rejections,
    SESSION_START: lambda turn, own: start_afresh(turn, own, turn.program.settings.carry_over_slots is not False),
    "action_start_over": _start_over,
    "action_undo_effects": undo_effects,
    "action_send_text": lambda turn, own: None,
    "action_trigger_chitchat": small_talk,
    "action_trigger_search": search,
}
