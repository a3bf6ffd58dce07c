"""Starts, interrupts and ends runs."""

from itertools import takewhile
from typing import Any

from flowc.compiler.model import END, Call, Flow, Listen
from flowc.compiler.model.builtins import PATTERNS, SMALL_TALK
from flowc.runtime.engine.core.turn import DueHook, Turn
from flowc.runtime.engine.stack.confirmations import step_aside
from flowc.runtime.engine.stack.sharing import in_use, is_untested, release_slots, shared_values
from flowc.runtime.engine.state.events import FlowCancelled, FlowCompleted, FlowInterrupted
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Frame, Run, without

MAX_STACK_DEPTH = 500


def push_pattern(turn: Turn, name: str, context: dict[str, Any] | None = None, below: int = 0) -> None:
    """Puts a pattern on top of the stack, or that many runs `below` the top."""
    assert not context or context.keys() <= set(PATTERNS[name].context), "`check` would not know this key"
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
        run.kept = shared_values(turn, plan)
    if turn.slots.held:
        run.inherited = tuple(sorted(plan.collected.intersection(turn.slots.held)))
    if overheard := turn.snapshot.overheard:
        run.pending = {name: value for name, value in overheard.items() if name in plan.collected} or None
        turn.snapshot.overheard = without(overheard, *plan.collected)
    turn.stack.append(run)
    if limit := turn.program.settings.max_active_flows:
        for oldest in user_runs(turn)[:-limit]:
            cancel_with_patterns(turn, oldest)
    return run


def interrupt(turn: Turn) -> None:
    """Marks the active flow, so that it is resumed when it is next on top."""
    run = turn.active_run()
    if run is not None and run.status == "running":
        run.status = "interrupted"
        run.lapsed = not guard_holds(turn, run)
        step_aside(turn, run)
        turn.events.append(FlowInterrupted(run.flow, run.frames[0].state))


def guard_holds(turn: Turn, run: Run) -> bool:
    return turn.holds(turn.guard_of(run))


def expire(turn: Turn, run: Run) -> None:
    """Whichever is on top next, the flow or a pattern at work for it, then decides how the flow resumes."""
    run.lapsed, run.tried = not guard_holds(turn, run), None
    step_aside(turn, run)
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
    state = turn.state_of(frame)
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
    for name in _untested_slots(turn, run):  # First, since the run's end may give another's value back.
        if name in turn.slots.held:
            turn.slots.reset(name)
    end_run(turn, run)
    turn.stands += run.actions_done


def _untested_slots(turn: Turn, run: Run) -> list[str]:
    """Those in which it has a value that nothing has vouched for yet. A run that is below another has none there."""
    if run.validates:
        return [run.validates] if is_untested(turn, run.validates) else []
    unsettled = run.unsettled if run.unsettled and run is turn.active_run() else {}
    return [name for name, value in unsettled.items() if value is None]


def cancel_all(turn: Turn, spare: Run | None = None) -> None:
    for run in turn.stack[::-1]:
        if run is not spare:
            cancel_run(turn, run)


def cancel_with_patterns(turn: Turn, run: Run, spare: Run | None = None) -> None:
    """Cancels a flow and the patterns that were under way on its behalf, such as a correction."""
    for pattern in patterns_of(turn, run):
        if pattern is not spare:
            cancel_run(turn, pattern)
    cancel_run(turn, run)
    # A repair that has yet to start may lie anywhere above, and would put the flow's values back.
    unused = {name for name in turn.engine.plans[run.flow].collected if not in_use(turn, name)}
    for repair in turn.stack[::-1]:
        if repair is not spare and (slots := _repaired_slots(repair)) and unused.issuperset(slots):
            cancel_run(turn, repair)


def _repaired_slots(run: Run) -> list[str]:
    """Those that a correction holds, or the one that `pattern_validate_slot` tests."""
    return [run.validates] if run.validates else list((run.frames[0].context or {}).get("corrected_slots", ()))


def patterns_of(turn: Turn, run: Run) -> list[Run]:
    above = takewhile(lambda each: turn.flow_of(each).pattern, turn.stack[position(turn, run) + 1 :])
    return [pattern for pattern in above if pattern.status != "new"]


def end_frame(turn: Turn, run: Run) -> None:
    """A frame has reached `END`: back to its caller, or the run is over."""
    frame = run.frames[-1]
    moved = turn.taken.moved if turn.taken else None
    turn.events.append(FlowCompleted(frame.flow, moved.state if moved and moved.flow == frame.flow else END))
    if len(run.frames) > 1:
        run.frames.pop()
        return
    end_run(turn, run)
    if not turn.program.flows[frame.flow].pattern:
        turn.snapshot.finished = frame.flow


def end_run(turn: Turn, run: Run) -> None:
    """Takes a run off the stack and resets the slots that it fills."""
    stack = turn.stack
    index = len(stack) - 1 if stack[-1] is run else position(turn, run)
    del stack[index]
    turn.uncovered = stack[-1] if stack else None
    if "on_drop" in turn.engine.hooks and not turn.flow_of(run).pattern:
        turn.due_hooks += (DueHook("on_drop", run.flow, dict(turn.slots.held)),)
    release_slots(turn, run, index)


def cancel_target(turn: Turn, own: Run) -> None:
    """Cancels the flow that `pattern_cancel_flow` was started for, or else the active one."""
    wanted = (own.frames[-1].context or {}).get("canceled_frames")
    runs = [run for run in reversed(user_runs(turn)) if (run.flow == wanted[0] if wanted else run.status != "new")]
    if runs:
        run = min(runs, key=lambda run: run.status == "new")  # Spares a fresh start of the same flow.
        turn.snapshot.finished = run.flow
        cancel_with_patterns(turn, run, spare=own)
