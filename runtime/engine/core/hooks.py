"""Asks the driver to run a project's hooks."""

from flowc.compiler.model import Span
from flowc.runtime.engine.core.requests import HookCall, RequestError, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.events import Stage
from flowc.runtime.engine.state.faults import StepFailure


def run_hook(call: HookCall) -> Work[None]:
    turn = call.turn
    if call.name in turn.engine.hooks:
        turn.events.append(Stage(call.name.replace("_", "-")))
        try:
            yield call
        except RequestError as error:
            span = turn.program.flows[call.flow].span if call.flow else Span("hooks")
            raise StepFailure("hook-failed", f"the hook `{call.name}` failed: {error}", span) from None


def run_due_hooks(turn: Turn) -> Work[None]:
    """Those of flows that came to the top or were dropped, in code that cannot yield."""
    while turn.due_hooks:
        call, turn.due_hooks = turn.due_hooks[0], turn.due_hooks[1:]
        yield from run_hook(call)
