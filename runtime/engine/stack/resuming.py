"""What happens when a run comes to the top of the stack, and when none is left."""

from collections.abc import Iterable
from typing import Any

from flowc.compiler.model import Reference
from flowc.runtime.engine.core.turn import DueHook, Turn
from flowc.runtime.engine.stack.permissions import may_resume, refuse_to_go_on
from flowc.runtime.engine.stack.rewinding import step_back_in
from flowc.runtime.engine.stack.runs import (
    cancel_run,
    interrupt,
    is_over,
    patterns_of,
    position,
    push_pattern,
    start_flow,
    user_runs,
)
from flowc.runtime.engine.stack.sharing import take_back_slots
from flowc.runtime.engine.state.events import FlowResumed, FlowStarted, Stage
from flowc.runtime.engine.state.snapshot import Run

_PROMPT_TRIGGERS = Stage("prompt-triggers")


def come_to_top(turn: Turn, run: Run) -> None:
    status, run.status = run.status, "running"
    if status == "blocked":
        if turn.snapshot.begun is not None:
            run.status, turn.halted = status, True
        else:
            step_back_in(turn, run)
    elif status == "new" and run.overdue and not may_resume(turn, run):
        refuse_to_go_on(turn, run)
    elif status == "new":
        run.entering = 0 if turn.engine.has_guards else None
        turn.events.append(FlowStarted(run.flow))
        _on_top(turn, run)
    elif status == "interrupted":
        _return_from_digression(turn, run)
    elif (waiting := turn.active_run()) is not None:
        if waiting.status == "new":  # A pattern had a question before its first step.
            turn.events.append(FlowStarted(waiting.flow))
        for each in (waiting, *patterns_of(turn, waiting)):
            each.status = "running"
        _return_from_timeout(turn, waiting)


def resume(turn: Turn, run: Run) -> None:
    run.status = "running"
    run.entering = 0 if turn.engine.has_guards else None
    step_back_in(turn, run)
    turn.events.append(FlowResumed(run.flow, run.frames[0].state))
    _on_top(turn, run)


def bring_to_top(turn: Turn, run: Run, below: int = 0) -> None:
    """Resumes a flow from further down the stack, with the patterns that are under way on its behalf."""
    interrupt(turn)
    take_back_slots(turn, run, position(turn, run))
    # The validation of another flow's slot stays below whichever run has borrowed the untested value.
    filled = turn.engine.plans[run.flow].filled
    for each in (run, *(each for each in patterns_of(turn, run) if not each.validates or each.validates in filled)):
        del turn.stack[position(turn, each)]
        turn.stack.insert(len(turn.stack) - below, each)
    if run.status == "interrupted":
        resume(turn, run)


def resume_if_allowed(turn: Turn, run: Run, asker: Run | None = None) -> None:
    """After a timeout, the guard that let the user in must hold again, if need be after a new sign-in."""
    if may_resume(turn, run):
        run.overdue = turn.engine.has_guards
        resume(turn, run)
    else:
        refuse_to_go_on(turn, run, asker)


def resume_prompt(turn: Turn, run: Run) -> Reference | None:
    """The waiting step's, else its flow's, else that of a flow which called it."""
    question = turn.question(run)
    prompts = (turn.program.flows[frame.flow].resume_prompt for frame in reversed(run.frames))
    return (question and question.step and question.step.resume_prompt) or next(filter(None, prompts), None)


def follow_last_flow(turn: Turn) -> bool:
    """With the stack empty, starts a prompted flow or `pattern_completed`. False if there is nothing to start."""
    snapshot = turn.snapshot
    if snapshot.finished is None:
        return False
    finished, snapshot.finished = turn.program.flows.get(snapshot.finished), None
    turn.events.append(_PROMPT_TRIGGERS)
    if turn.engine.prompted_flows and _start_prompted_flow(turn, finished.id if finished else None):
        return True
    if finished is None or not finished.run_pattern_completed or "pattern_completed" not in turn.program.flows:
        return False
    push_pattern(turn, "pattern_completed", {"previous_flow_name": finished.display_name(turn.language)})
    return True


def _start_prompted_flow(turn: Turn, finished: str | None) -> bool:
    snapshot = turn.snapshot
    for flow in turn.engine.prompted_flows:
        trigger = flow.prompt_trigger
        # A trigger that stays true fires neither twice in a turn nor straight after its own flow.
        if trigger is None or flow.id == finished or flow.id in turn.prompted or flow.id in snapshot.prompted:
            continue
        if turn.holds(trigger.condition):
            turn.prompted += (flow.id,)
            snapshot.prompted += (flow.id,) if trigger.once else ()
            start_flow(turn, flow)
            return True
    return False


def _on_top(turn: Turn, run: Run) -> None:
    if "on_top" in turn.engine.hooks and not turn.flow_of(run).pattern:
        turn.due_hooks += (DueHook("on_top", run.flow),)


def _return_from_digression(turn: Turn, run: Run) -> None:
    question = turn.question(run)
    step = question.step if question and turn.lacks(run, question.slot) else None
    run.revisits += 1
    turn.repeated = ()  # The last reply was another flow's.
    if step and step.max_revisits is not None and run.revisits > step.max_revisits:
        cancel_run(turn, run)
        return
    resume(turn, run)
    pattern = turn.program.flows.get("pattern_continue_interrupted")
    if pattern is None or is_over(turn, run):
        return
    # The author's resume prompt replaces a built-in announcement, but not a question.
    prompted = step and not turn.engine.collect_is_overridden and resume_prompt(turn, run)
    if not (prompted and pattern.span.built_in and not any(pattern.collects())):
        push_pattern(turn, pattern.id, _describe_interrupted(turn))


def _describe_interrupted(turn: Turn) -> dict[str, Any]:
    unfinished = (
        run for run in reversed(user_runs(turn)) if run.status not in ("new", "blocked") and not is_over(turn, run)
    )
    waiting = list(map(turn.flow_of, unfinished))
    names = [flow.display_name(turn.language) for flow in waiting]
    return {
        "previous_flow_name": names[0],
        "interrupted_flow_names": names,
        "interrupted_flow_ids": [flow.id for flow in waiting],
        "interrupted_flow_options": in_words(names),
        "multiple_flows_interrupted": len(waiting) > 1,
    }


def _return_from_timeout(turn: Turn, run: Run) -> None:
    flow = turn.flow_of(run)
    if flow.resume == "ask":
        push_pattern(turn, "pattern_resume_session", {"previous_flow_name": flow.display_name(turn.language)})
    else:
        resume_if_allowed(turn, run)


def in_words(options: list[str], joiner: str = "or") -> str:
    return f" {joiner} ".join(filter(None, (", ".join(options[:-1]), *options[-1:])))


def actions_in_words(names: Iterable[str]) -> str:
    words = (name.removeprefix("action_").replace("_", " ") for name in names)
    return in_words(list(dict.fromkeys(words)), "and")
