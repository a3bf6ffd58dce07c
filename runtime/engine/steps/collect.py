"""The `collect` step: validate what the slot holds, and ask until it holds something."""

from collections.abc import Iterable

from flowc.compiler.model import Collect
from flowc.compiler.model.flows import SEPARATOR
from flowc.compiler.model.names import REQUESTED_SLOT, asking_action
from flowc.runtime.engine.core.compiled_flow import COLLECT_PATTERN, StepQuestion
from flowc.runtime.engine.core.requests import Request, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.choices import offer_choices
from flowc.runtime.engine.slots.pending import admit
from flowc.runtime.engine.slots.validation import describe_rejections, queue_validation, reject, reject_answer
from flowc.runtime.engine.stack.resuming import resume_prompt
from flowc.runtime.engine.stack.runs import position
from flowc.runtime.engine.state.events import FlowStarted
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Frame, Run, without
from flowc.runtime.engine.steps.actions import run_action
from flowc.runtime.engine.steps.branching import move_on, run_validator, take_tested
from flowc.runtime.engine.steps.forms import validate_form


def collect(turn: Turn, run: Run, frame: Frame, question: StepQuestion, may_skip: bool = True) -> Iterable[Request]:
    slot, slots, step = question.slot, turn.slots, question.step
    if turn.asks_again and frame.waiting and turn.lacks(run, slot) and not turn.engine.collect_is_overridden:
        return _ask(turn, run, frame, question)  # A validator could take the outside event for the answer.
    if question.validator and step.form:
        return _collect_for_form(turn, run, frame, question)
    if not frame.waiting:
        if step.skip_if is not None and may_skip:
            return _unless_skipped(turn, run, frame, question)
        if step.ask_before_filling or question.confirms:
            _ask_afresh(turn, run, question)
    if run.pending and admit(turn, run, slot) and slots.declared[slot].rejections and slots[slot] is not None:
        queue_validation(turn, slot)  # The step runs again once the pattern is through.
        return ()
    if turn.engine.collect_is_overridden and frame.flow != COLLECT_PATTERN and not step.form:
        return _go_on(turn, run, frame, question) if frame.waiting else _call_pattern(turn, run, frame, step)
    if question.tested:
        return _test(turn, run, frame, question)
    return _ask(turn, run, frame, question) if slots[slot] is None else _go_on(turn, run, frame, question)


def _unless_skipped(turn: Turn, run: Run, frame: Frame, question: StepQuestion) -> Work[None]:
    yield from take_tested(turn, run, question.step.skip_if, frame.via + frame.state)
    if turn.holds(question.step.skip_if):
        yield from _go_on(turn, run, frame, question, answered=False)
    else:
        yield from collect(turn, run, frame, question, may_skip=False)


def _test(turn: Turn, run: Run, frame: Frame, question: StepQuestion) -> Work[None]:
    answered = turn.slots[question.slot] is not None
    reject_answer(turn, frame, question.step)
    if question.validator:
        yield from run_validator(turn, run, question.slot, question.validator, question.state.span)
        if position(turn, run) < 0:
            return
    if turn.slots[question.slot] is None:
        yield from _ask(turn, run, frame, question, answered)
    else:
        yield from _go_on(turn, run, frame, question)


def _collect_for_form(turn: Turn, run: Run, frame: Frame, question: StepQuestion) -> Work[None]:
    slot = question.slot
    if question.confirms and not frame.waiting:
        _ask_afresh(turn, run, question)
    if admit(turn, run, slot):
        reject(turn, slot, turn.program.slots[slot].rejections, None)
    answered = turn.slots[slot] is not None
    yield from validate_form(turn, run, frame, question.step, question.state.span)
    if position(turn, run) < 0:
        return
    if turn.slots[REQUESTED_SLOT] == slot:
        yield from _ask(turn, run, frame, question, answered)
    else:
        yield from _go_on(turn, run, frame, question, turn.slots[slot] is not None)


def _ask(turn: Turn, run: Run, frame: Frame, question: StepQuestion, answered: bool = False) -> Work[None]:
    step, span = question.step, question.state.span
    for name in _askers_again(turn, run, question, answered) if frame.waiting else question.askers:
        yield from run_action(turn, run, name, span)
    if not question.askers:
        message = f"nothing asks for `{step.slot}`: there is no `{step.utter.name}` or `action_ask_{step.slot}`"
        raise StepFailure("collect-without-question", message, span)
    if step.choices_from:
        offer_choices(turn, step.slot, step.choices_from)
    frame.waiting = turn.halted = True


def _ask_afresh(turn: Turn, run: Run, question: StepQuestion) -> None:
    """A confirmation keeps only a value that the project, or its host, has set for it."""
    name = question.slot
    run.pending = without(run.pending, name)
    if (name in turn.snapshot.confirmed or question.step.ask_before_filling) and turn.slots[name] is not None:
        turn.slots.put(name, None)


def _askers_again(turn: Turn, run: Run, question: StepQuestion, answered: bool) -> tuple[str, ...]:
    """What asks a question that has been asked before."""
    if turn.repeated and turn.messages[-1] is turn.repeated[-1]:
        return ()
    prompt = resume_prompt(turn, run) if turn.uncovered is run and not answered else None
    return (prompt.name,) if prompt else question.askers


def _go_on(turn: Turn, run: Run, frame: Frame, question: StepQuestion, answered: bool = True) -> Iterable[Request]:
    if question.confirms and answered and question.slot not in (*turn.snapshot.confirmed, *run.inherited):
        turn.snapshot.confirmed += (question.slot,)
    if not frame.solo:
        return move_on(turn, run, frame, question.state)
    run.frames.pop()
    return ()


def _call_pattern(turn: Turn, run: Run, frame: Frame, step: Collect) -> Iterable[Request]:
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
    return ()
