"""The `collect` step: validate what the slot holds, and ask until it holds something."""

from flowc.compiler.model import Collect, State
from flowc.compiler.model.flows import SEPARATOR
from flowc.compiler.model.names import asking_action
from flowc.runtime.engine.core.compiled_flow import COLLECT_PATTERN, Question
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.validation import describe_rejections, reject_answer
from flowc.runtime.engine.stack.resuming import resume_prompt
from flowc.runtime.engine.stack.runs import position
from flowc.runtime.engine.state.events import FlowStarted
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Frame, Run
from flowc.runtime.engine.steps.actions import run_action


def collect(turn: Turn, run: Run, frame: Frame, state: State, step: Collect) -> Work[None]:
    slot, slots = step.slot, turn.slots
    if not frame.waiting:
        if step.skip_if is not None and turn.holds(step.skip_if):
            return _go_on(turn, run, frame, state)
        if step.ask_before_filling and slots[slot] is not None:
            slots.put(slot, None)
    if turn.engine.collect_is_overridden and frame.flow != COLLECT_PATTERN:
        return _go_on(turn, run, frame, state) if frame.waiting else _call_pattern(turn, run, frame, step)

    question = turn.engine.plans[frame.flow].questions[state.id]
    answered = filled = slots[slot] is not None
    if question.tested:
        reject_answer(turn, frame, step)
        if question.validator:
            yield from run_action(turn, run, question.validator, state.span)
            if position(turn, run) < 0:
                return None
        filled = slots[slot] is not None
    if filled:
        return _go_on(turn, run, frame, state)

    for name in _askers_again(turn, run, question, answered) if frame.waiting else question.askers:
        yield from run_action(turn, run, name, state.span)
    if not question.askers:
        message = f"nothing asks for `{slot}`: there is no `{step.utter.name}` or `action_ask_{slot}`"
        raise StepFailure("collect-without-question", message, state.span)
    frame.waiting = turn.halted = True
    return None


def _askers_again(turn: Turn, run: Run, question: Question, answered: bool) -> tuple[str, ...]:
    """What asks a question that has been asked before."""
    if turn.repeated and turn.messages[-1] is turn.repeated[-1]:
        return ()
    prompt = resume_prompt(turn, run) if turn.uncovered is run and not answered else None
    return (prompt.name,) if prompt else question.askers


def _go_on(turn: Turn, run: Run, frame: Frame, state: State) -> None:
    if frame.solo:
        run.frames.pop()
    else:
        turn.advance(run, frame, state)


def _call_pattern(turn: Turn, run: Run, frame: Frame, step: Collect) -> None:
    context = {
        **(frame.context or {}),
        "collect": step.slot,
        "utter": step.utter.name,
        "collect_action": asking_action(step.slot),
        "rejections": describe_rejections(step.rejections),
    }
    frame.waiting = True
    start = turn.program.flows[COLLECT_PATTERN].start
    run.frames.append(Frame(COLLECT_PATTERN, start, via=frame.via + frame.state + SEPARATOR, context=context))
    turn.events.append(FlowStarted(COLLECT_PATTERN))
