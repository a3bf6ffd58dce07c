"""The `collect` step: validate what the slot holds, and ask until it holds something."""

from flowc.compiler.model import Collect, State
from flowc.runtime.engine.actions import run_action
from flowc.runtime.engine.events import FlowStarted
from flowc.runtime.engine.faults import StepFailure
from flowc.runtime.engine.requests import Work
from flowc.runtime.engine.resuming import resume_prompt
from flowc.runtime.engine.snapshot import SEPARATOR, Frame, Run
from flowc.runtime.engine.turn import Turn
from flowc.runtime.engine.validation import describe_rejections, reject_answer

COLLECT_PATTERN = "pattern_collect_information"


def collect(turn: Turn, run: Run, frame: Frame, state: State, step: Collect) -> Work[None]:
    slot, program = step.slot, turn.program
    if not frame.waiting:
        if step.skip_if is not None and turn.holds(step.skip_if):
            return _go_on(turn, run, frame, state)
        if step.ask_before_filling and turn.slots[slot] is not None:
            turn.slots.put(slot, None)
    if turn.engine.collect_is_overridden and frame.flow != COLLECT_PATTERN:
        return _go_on(turn, run, frame, state) if frame.waiting else _call_pattern(turn, run, frame, step)

    answered = turn.slots[slot] is not None
    if answered and step.rejections:
        reject_answer(turn, frame, step)
    if program.actions and f"validate_{slot}" in program.actions:
        yield from run_action(turn, run, f"validate_{slot}", state.span)
        if not turn.stack or turn.stack[-1] is not run:
            return None
    if turn.slots[slot] is not None:
        return _go_on(turn, run, frame, state)
    if not (frame.waiting and turn.repeated):
        prompt = resume_prompt(turn, run) if frame.waiting and not answered and turn.uncovered is run else None
        yield from _ask(turn, run, state, step, prompt.name if prompt else None)
    frame.waiting = turn.halted = True
    return None


def _ask(turn: Turn, run: Run, state: State, step: Collect, prompt: str | None) -> Work[None]:
    asked = False
    for name in (prompt,) if prompt else dict.fromkeys((step.utter.name, f"action_ask_{step.slot}")):
        if turn.program.action_kind(name):
            asked = True
            yield from run_action(turn, run, name, state.span)
    if not asked:
        message = f"nothing asks for `{step.slot}`: there is no `{step.utter.name}` or `action_ask_{step.slot}`"
        raise StepFailure("collect-without-question", message, state.span)


def _go_on(turn: Turn, run: Run, frame: Frame, state: State) -> None:
    if frame.solo:
        run.frames.pop()
        if frame.via + state.id in run.trail:
            run.trail[frame.via + state.id] = 0
    else:
        turn.advance(run, frame, state)


def _call_pattern(turn: Turn, run: Run, frame: Frame, step: Collect) -> None:
    context = {
        **(frame.context or {}),
        "collect": step.slot,
        "utter": step.utter.name,
        "collect_action": f"action_ask_{step.slot}",
        "rejections": describe_rejections(step.rejections),
    }
    frame.waiting = True
    start = turn.program.flows[COLLECT_PATTERN].start
    run.frames.append(Frame(COLLECT_PATTERN, start, via=frame.via + frame.state + SEPARATOR, context=context))
    turn.events.append(FlowStarted(COLLECT_PATTERN))
