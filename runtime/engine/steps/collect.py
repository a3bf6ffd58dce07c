"""The `collect` step: validate what the slot holds, and ask until it holds something."""

from collections.abc import Iterable

from flowc.compiler.model import Collect, State
from flowc.compiler.model.flows import SEPARATOR
from flowc.compiler.model.names import REQUESTED_SLOT, asking_action
from flowc.runtime.engine.core.compiled_flow import COLLECT_PATTERN, Question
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


def collect(turn: Turn, run: Run, frame: Frame, state: State, step: Collect) -> Work[None]:
    slot, slots = step.slot, turn.slots
    question = turn.engine.plans[frame.flow].questions[state.id]
    if turn.asks_again and frame.waiting and _is_unanswered(turn, run, slot):
        return (yield from _ask(turn, run, frame, state, question, answered=False))
    if step.form and question.validator:
        return (yield from _collect_for_form(turn, run, frame, state, question))
    if not frame.waiting:
        if step.skip_if is not None:
            yield from take_tested(turn, run, step.skip_if, frame.via + state.id)
            if turn.holds(step.skip_if):
                yield from _go_on(turn, run, frame, state)
                return None
        if step.ask_before_filling or question.confirms:
            _ask_afresh(turn, run, question)
    is_overridden = turn.engine.collect_is_overridden and frame.flow != COLLECT_PATTERN and not step.form
    if run.pending and admit(turn, run, slot) and slots.declared[slot].rejections and slots[slot] is not None:
        return queue_validation(turn, slot)  # The step runs again once the pattern is through.
    if is_overridden and not frame.waiting:
        return _call_pattern(turn, run, frame, step)

    answered = is_filled = slots[slot] is not None
    if question.tested and not is_overridden:
        reject_answer(turn, frame, step)
        if question.validator:
            yield from run_validator(turn, run, slot, question.validator, state.span)
            if position(turn, run) < 0:
                return None
        is_filled = slots[slot] is not None
    if is_overridden or is_filled:
        _note_confirmation(turn, run, question)
        yield from _go_on(turn, run, frame, state)
        return None
    return (yield from _ask(turn, run, frame, state, question, answered))


def _is_unanswered(turn: Turn, run: Run, slot: str) -> bool:
    """Then no validator runs, since it could take an outside event for the answer."""
    return turn.slots[slot] is None and slot not in (run.pending or ()) and not turn.engine.collect_is_overridden


def _collect_for_form(turn: Turn, run: Run, frame: Frame, state: State, question: Question) -> Work[None]:
    slot, step = question.slot, question.step
    assert step is not None
    if question.confirms and not frame.waiting:
        _ask_afresh(turn, run, question)
    if admit(turn, run, slot):
        reject(turn, slot, turn.program.slots[slot].rejections, None)
    answered = turn.slots[slot] is not None
    yield from validate_form(turn, run, frame, step, state.span)
    if position(turn, run) < 0:
        return
    if turn.slots[REQUESTED_SLOT] == slot:
        yield from _ask(turn, run, frame, state, question, answered)
        return
    if turn.slots[slot] is not None:
        _note_confirmation(turn, run, question)
    yield from _go_on(turn, run, frame, state)


def _note_confirmation(turn: Turn, run: Run, question: Question) -> None:
    if question.confirms and question.slot not in (*turn.snapshot.confirmed, *run.inherited):
        turn.snapshot.confirmed += (question.slot,)


def _ask(turn: Turn, run: Run, frame: Frame, state: State, question: Question, answered: bool) -> Work[None]:
    slot, step = question.slot, question.step
    assert step is not None
    for name in _askers_again(turn, run, question, answered) if frame.waiting else question.askers:
        yield from run_action(turn, run, name, state.span)
    if not question.askers:
        message = f"nothing asks for `{slot}`: there is no `{step.utter.name}` or `action_ask_{slot}`"
        raise StepFailure("collect-without-question", message, state.span)
    offer_choices(turn, step)
    frame.waiting = turn.halted = True


def _ask_afresh(turn: Turn, run: Run, question: Question) -> None:
    """A confirmation keeps only a value that the project, or its host, has set for it."""
    name = question.slot
    run.pending = without(run.pending, name)
    is_stale = name in turn.snapshot.confirmed or (question.step and question.step.ask_before_filling)
    if is_stale and turn.slots[name] is not None:
        turn.slots.put(name, None)


def _askers_again(turn: Turn, run: Run, question: Question, answered: bool) -> tuple[str, ...]:
    """What asks a question that has been asked before."""
    if turn.repeated and turn.messages[-1] is turn.repeated[-1]:
        return ()
    prompt = resume_prompt(turn, run) if turn.uncovered is run and not answered else None
    return (prompt.name,) if prompt else question.askers


def _go_on(turn: Turn, run: Run, frame: Frame, state: State) -> Iterable[Request]:
    if not frame.solo:
        return move_on(turn, run, frame, state)
    run.frames.pop()
    return ()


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
