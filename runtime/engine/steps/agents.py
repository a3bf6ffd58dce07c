"""A call to a sub-agent. Its action gets one message after another, until all of `exit_if` holds."""

from collections.abc import Iterable

from flowc.compiler.analysis.effects import exit_slots
from flowc.compiler.model import Action, State, Tool
from flowc.runtime.engine.core.requests import Request, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.runs import position
from flowc.runtime.engine.state.snapshot import Frame, Run, excluding
from flowc.runtime.engine.steps.actions import run_action
from flowc.runtime.engine.steps.branching import move_on


def call_agent(turn: Turn, run: Run, frame: Frame, state: State, name: str, tool: Tool) -> Work[None]:
    if not frame.waiting:
        _clear_results(turn, run, tool)
    elif turn.repeated and turn.messages[-1] is turn.repeated[-1]:
        turn.halted = True  # What it asked has just been said again.
        return
    else:  # All of its turns are one run of the step, as far as `at_most_once` goes.
        run.spent = excluding(run.spent, frame.via + name)
    heard, is_addressed = turn.text, not frame.waiting or turn.addressed is frame
    turn.addressed = None
    if not is_addressed:
        turn.rewrite("")  # Another flow or a pattern has had this message, and it is no answer to the agent.
    try:
        yield from run_action(turn, run, name, state.span, tool)
    finally:
        if not is_addressed:
            turn.rewrite(heard)
    if position(turn, run) >= 0:
        yield from leave_or_wait(turn, run, frame, state)
    code = turn.program.actions[name].code
    if frame.waiting and run.done and not (code and code.outside == "writes"):
        # So far it has only asked, which leaves nothing that a cancellation or a correction must speak of.
        run.done = tuple(each for each in run.done if each.effect or each.past or each.key != frame.via + name)


def leave_or_wait(turn: Turn, run: Run, frame: Frame, state: State) -> Iterable[Request]:
    """For a step whose action has run."""
    tool = state.step.tool if isinstance(state.step, Action) else None
    if tool is None or not tool.takes_turns or all(map(turn.holds, tool.exit_if)):
        return move_on(turn, run, frame, state)
    frame.waiting = turn.halted = turn.owes_reply = True
    return ()


def _clear_results(turn: Turn, run: Run, tool: Tool) -> None:
    """What an earlier run left would end this one at once. What the flow itself fills is the agent's input."""
    own = turn.engine.plans[run.flow].filled
    for name in (each.name for each in exit_slots(tool)):
        if name in turn.slots.held and name not in own:
            turn.slots.reset(name)
