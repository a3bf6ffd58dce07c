"""Starts and ends runs, and resets their slots."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from flowc.compiler.model import END, Call, Flow, Listen
from flowc.runtime.engine.events import FlowCancelled, FlowCompleted, FlowInterrupted
from flowc.runtime.engine.faults import StepFailure
from flowc.runtime.engine.requests import HookCall
from flowc.runtime.engine.snapshot import Frame, Run
from flowc.runtime.engine.turn import Turn

MAX_STACK_DEPTH = 500

# These ask what to do next, which a user who asks for something has answered.
SMALL_TALK = frozenset(
    {
        "pattern_cannot_handle",
        "pattern_chitchat",
        "pattern_clarification",
        "pattern_completed",
        "pattern_continue_interrupted",
        "pattern_customer_satisfaction",
        "pattern_resume_session",
        "pattern_search",
    }
)


def push_pattern(turn: Turn, name: str, context: dict[str, Any] | None = None, below: int = 0) -> None:
    """Puts a pattern on top of the stack, or that many runs `below` the top."""
    plan = turn.engine.plans[name]
    run = Run([Frame(name, plan.flow.start, context=context)], "new", digest=plan.digest)
    turn.stack.insert(len(turn.stack) - below, run)


def start_flow(turn: Turn, flow: Flow, origin: str | None = None, state: str | None = None) -> Run:
    """Puts a flow on top of the stack, interrupting the active one."""
    if len(turn.stack) >= MAX_STACK_DEPTH:
        raise StepFailure("limit", f"more than {MAX_STACK_DEPTH} flows are active at once", flow.span)
    plan = turn.engine.plans[flow.id]
    run = Run([Frame(flow.id, state or flow.start)], "new", digest=plan.digest, origin=origin)
    if not flow.pattern:
        turn.snapshot.runs += 1
        run.number = turn.snapshot.runs
    if not flow.pattern and turn.stack:
        interrupt(turn)
        run.kept = _shared_values(turn, plan.filled)
    turn.stack.append(run)
    if limit := turn.program.settings.max_active_flows:
        for oldest in user_runs(turn)[:-limit]:
            cancel_with_patterns(turn, oldest)
    return run


def _shared_values(turn: Turn, slots: Iterable[str]) -> dict[str, Any] | None:
    held = turn.slots.held
    return {name: held[name] for name in slots if name in held and _in_use(turn, name)} or None


def take_back_slots(turn: Turn, run: Run) -> None:
    """For a run that is about to pass those above it: each slot they share gets this run's value again."""
    above = [each for each in user_runs(turn) if each.status != "new" and position(turn, each) > position(turn, run)]
    for name in turn.engine.plans[run.flow].filled:
        if borrower := next((each for each in above if _fills(turn, each, name)), None):
            own = (borrower.kept or {}).get(name)
            borrower.kept = _with_value(borrower.kept, name, (run.kept or {}).get(name))
            run.kept = _with_value(run.kept, name, turn.slots.held.get(name))
            if own is not None:
                turn.slots.put(name, own)
            elif name not in turn.engine.plans[borrower.flow].persisted:
                turn.slots.reset(name)


def _with_value(kept: dict[str, Any] | None, name: str, value: Any) -> dict[str, Any] | None:
    return {key: each for key, each in ((kept or {}) | {name: value}).items() if each is not None} or None


def interrupt(turn: Turn) -> None:
    """Marks the active flow, so that it is resumed when it is next on top."""
    run = turn.active_run()
    if run is not None and run.status == "running":
        run.status = "interrupted"
        turn.events.append(FlowInterrupted(run.flow, run.frames[0].state))


def expire(turn: Turn, run: Run) -> None:
    """Whichever is on top next, the flow or a pattern at work for it, then decides how the flow resumes."""
    for each in (run, *patterns_of(turn, run)):
        if each.status == "new":
            each.overdue = True
        else:
            each.status = "expired"


def dismiss_small_talk(turn: Turn) -> None:
    while turn.stack and (top := turn.stack[-1]).flow in SMALL_TALK:
        cancel_run(turn, top)
        if top.flow == "pattern_resume_session" and (waiting := turn.active_run()):
            expire(turn, waiting)


def is_over(turn: Turn, run: Run) -> bool:
    """Whether it is on the stack only because its last step listened."""
    return all(frame.state == END or _waits_to_end(turn, frame) for frame in run.frames)


def _waits_to_end(turn: Turn, frame: Frame) -> bool:
    state = turn.program.flows[frame.flow].states[frame.state]
    ends = all(edge.target == END for edge in state.edges)
    return frame.waiting and ends and isinstance(state.step, Listen | Call)


def user_runs(turn: Turn) -> list[Run]:
    return [run for run in turn.stack if not turn.flow_of(run).pattern]


def position(turn: Turn, run: Run) -> int:
    """Where this very run is on the stack, or -1."""
    index = len(turn.stack) - 1
    while index >= 0 and turn.stack[index] is not run:
        index -= 1
    return index


def complete_run(turn: Turn, run: Run) -> None:
    """Ends a run where it stands, as finished."""
    if run.status != "new":
        turn.events.extend(FlowCompleted(frame.flow, frame.state) for frame in reversed(run.frames))
    end_run(turn, run)


def cancel_run(turn: Turn, run: Run) -> None:
    if run.status != "new":
        turn.events.extend(FlowCancelled(frame.flow, frame.state) for frame in reversed(run.frames))
    end_run(turn, run)
    if (untested := validated_slot(run)) in turn.slots.held:
        turn.slots.reset(untested)


def cancel_with_patterns(turn: Turn, run: Run, spare: Run | None = None) -> None:
    """Cancels a flow and the patterns that were under way on its behalf, such as a correction."""
    for pattern in patterns_of(turn, run):
        if pattern is not spare:
            cancel_run(turn, pattern)
    cancel_run(turn, run)
    # A repair that has yet to start may lie anywhere above, and would put the flow's values back.
    unused = {name for name in turn.engine.plans[run.flow].collected if not _in_use(turn, name)}
    for repair in turn.stack[::-1]:
        if repair is not spare and (slots := _repaired_slots(repair)) and unused.issuperset(slots):
            cancel_run(turn, repair)


def _repaired_slots(run: Run) -> list[str]:
    """Those that a correction holds, or the one that `pattern_validate_slot` tests."""
    return [name] if (name := validated_slot(run)) else list((run.frames[0].context or {}).get("corrected_slots", ()))


def validated_slot(run: Run) -> str:
    """Empty unless it is a run of `pattern_validate_slot`."""
    return str((run.frames[0].context or {}).get("validate", ""))


def patterns_of(turn: Turn, run: Run) -> list[Run]:
    above = takewhile(lambda each: turn.flow_of(each).pattern, turn.stack[position(turn, run) + 1 :])
    return [pattern for pattern in above if pattern.status != "new"]


def end_run(turn: Turn, run: Run) -> None:
    """Takes a run off the stack and resets the slots that it fills."""
    stack, plan = turn.stack, turn.engine.plans[run.frames[0].flow]
    index = len(stack) - 1 if stack[-1] is run else position(turn, run)
    del stack[index]
    turn.uncovered = stack[-1] if stack else None
    if "on_drop" in turn.engine.hooks and not plan.flow.pattern:
        turn.due_hooks += (HookCall("on_drop", turn, run.flow, dict(turn.slots.held)),)
    for name in plan.filled:
        if stack and _in_use_above(turn, index, name):
            continue
        if run.kept and name in run.kept and _in_use(turn, name):
            turn.slots.put(name, run.kept[name])
        elif name not in plan.persisted:
            turn.slots.reset(name)
    for name in run.leftover:
        if not _in_use(turn, name):
            turn.slots.reset(name)


def _in_use(turn: Turn, slot: str) -> bool:
    return any(_fills(turn, run, slot) for run in turn.stack)


def _in_use_above(turn: Turn, index: int, slot: str) -> bool:
    return any(run.status != "new" and _fills(turn, run, slot) for run in turn.stack[index:])


def _fills(turn: Turn, run: Run, slot: str) -> bool:
    return slot in turn.engine.plans[run.frames[0].flow].filled
