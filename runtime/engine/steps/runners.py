"""What each kind of step does."""

from collections.abc import Iterable
from typing import assert_never

from flowc.compiler.analysis.effects import asked_each_round
from flowc.compiler.model import State, Template, steps, topics
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.core.dialogue import Dialogue
from flowc.runtime.engine.core.requests import Request, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.runs import (
    MAX_STACK_DEPTH,
    position,
)
from flowc.runtime.engine.state.events import FlowStarted
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Frame, Run, without
from flowc.runtime.engine.steps.actions import run_action
from flowc.runtime.engine.steps.agents import call_agent
from flowc.runtime.engine.steps.branching import move_on
from flowc.runtime.engine.steps.collect import collect
from flowc.runtime.engine.steps.links import link


def run_step(turn: Turn, dialogue: Dialogue, run: Run, frame: Frame) -> Iterable[Request]:
    """Moves the frame on, or leaves it waiting. A step that may need the driver gives back its work, to be driven."""
    plan = turn.engine.plans[frame.flow]
    step = (state := plan.states[frame.state]).step
    if isinstance(step, steps.Collect):  # The commonest, and `match` is several times slower.
        return collect(turn, run, frame, plan.questions[state.id])
    match step:
        case steps.Action():
            if step.tool and step.tool.takes_turns:
                return call_agent(turn, run, frame, state, step.name, step.tool)
            return _action(turn, run, frame, state, step)
        case steps.SetSlots():
            return _set_slots(turn, run, frame, state, step)
        case steps.ForEach():
            return _for_each(turn, run, frame, state, step)
        case steps.NextRound():
            turn.advance(run, frame, state)
            frame.waiting = True  # The loop has begun its work.
        case steps.Noop():
            return move_on(turn, run, frame, state)
        case steps.Call():
            return _call(turn, run, frame, state, step)
        case steps.Link():
            link(turn, run, frame, state, step)
        case steps.Listen() | topics.Scan() | topics.SlotFilling() | topics.TreeReply():
            return dialogue.converse(run, frame, state, step) or ()
        case steps.Broken():
            raise AssertionError("a program with errors cannot run")
        case _:
            assert_never(step)
    return ()


def _action(turn: Turn, run: Run, frame: Frame, state: State, step: steps.Action) -> Work[None]:
    name = turn.render(Template(step.name, state.span)) if "{{" in step.name else step.name
    yield from run_action(turn, run, name, state.span, step.tool)
    if position(turn, run) >= 0:
        yield from move_on(turn, run, frame, state)


def _set_slots(turn: Turn, run: Run, frame: Frame, state: State, step: steps.SetSlots) -> Iterable[Request]:
    for assignment in step.assignments:
        turn.assign(assignment)
    return move_on(turn, run, frame, state)


def _for_each(turn: Turn, run: Run, frame: Frame, state: State, step: steps.ForEach) -> Iterable[Request]:
    """The list is read once, so changing it in a round does not change the rounds."""
    key = frame.via + state.id
    items = (run.rounds or {}).get(key, []) if frame.waiting else turn.list_of(step.items)
    run.rounds = (run.rounds or {}) | {key: items[1:]} if items else without(run.rounds, key)
    for name in asked_each_round(turn.program, step) if items else ():
        if name in turn.slots.held and (frame.waiting or name in (*run.inherited, *run.rewound)):
            turn.slots.reset(name)
    turn.overwrite(step.slot.name, items[0] if items else None)
    return move_on(turn, run, frame, state)


def _call(turn: Turn, run: Run, frame: Frame, state: State, step: steps.Call) -> Iterable[Request]:
    if frame.waiting:
        return move_on(turn, run, frame, state)
    if len(run.frames) >= MAX_STACK_DEPTH:
        raise StepFailure("endless-loop", f"calls nest more than {MAX_STACK_DEPTH} deep", state.span)
    key = frame.via + state.id
    frame.waiting = True
    run.trail[key] = 0
    # Each call is a new run of the called flow, as far as `at_most_once` goes.
    run.spent = tuple(each for each in run.spent if not each.startswith(key + SEPARATOR))
    start = turn.program.flows[step.flow].start
    run.frames.append(Frame(step.flow, start, via=key + SEPARATOR, context=frame.context))
    turn.events.append(FlowStarted(step.flow))
    if turn.engine.has_guards:
        run.entering = len(run.frames) - 1
    return ()
