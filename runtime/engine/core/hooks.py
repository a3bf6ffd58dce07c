"""Asks the driver to run a project's hooks, and applies what they changed."""

from collections.abc import Iterable

from flowc.compiler.model import Span
from flowc.runtime.engine.core.requests import HookCall, HookResult, Request, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import BotSaid, SlotSet, Stage
from flowc.runtime.engine.state.faults import StepFailure


def run_hook(turn: Turn, name: str) -> Iterable[Request]:
    return call_hook(turn, HookCall(name, TurnView(turn))) if name in turn.engine.hooks else ()


def run_due_hooks(turn: Turn) -> Work[None]:
    """Those of flows that came to the top or were dropped."""
    while turn.due_hooks:
        due, turn.due_hooks = turn.due_hooks[0], turn.due_hooks[1:]
        yield from call_hook(turn, HookCall(due.name, TurnView(turn), due.flow, due.slots))


def call_hook(turn: Turn, call: HookCall) -> Work[None]:
    turn.events.append(Stage(call.name.replace("_", "-")))
    result: HookResult = yield call
    _apply(turn, result)
    if result.error is not None:
        span = turn.program.flows[call.flow].span if call.flow else Span("hooks")
        raise StepFailure("hook-failed", f"the hook `{call.name}` failed: {result.error}", span)


def _apply(turn: Turn, result: HookResult) -> None:
    if result.text != turn.text:
        turn.rewrite(result.text)
    turn.output = result.output
    for write in result.writes:
        (turn.slots if isinstance(write, SlotSet) else turn.user)[write.name] = write.value
    turn.messages[:] = result.messages
    # The history keeps the trace, so that has to show what is really sent.
    sent = map(BotSaid, turn.messages)
    retold = [next(sent, None) if isinstance(each, BotSaid) else each for each in turn.events]
    turn.events[:] = [*(each for each in retold if each is not None), *sent]
