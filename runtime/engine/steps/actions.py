"""Runs an action by its name: a response, a built-in, or a custom action that the driver is asked for."""

from collections.abc import Iterable

from flowc.compiler.model import Span, Tool
from flowc.runtime.engine.core.invariants import check_invariants
from flowc.runtime.engine.core.requests import Request, Work
from flowc.runtime.engine.core.responses import say
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.events import ActionRan
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.steps.builtin_actions import BUILT_INS
from flowc.runtime.engine.steps.custom_actions import run_custom

MAX_FOLLOWUPS = 100


def run_action(turn: Turn, run: Run | None, name: str, span: Span, tool: Tool | None = None) -> Iterable[Request]:
    """A name that the program lacks is skipped: patterns and questions try names that may not exist."""
    program = turn.program
    if program.invariants:
        _keep_invariants(turn, run, name)
    kind = program.action_kind(name)
    if kind == "response":
        say(turn, name)
    elif kind == "custom":
        return _followed_up(turn, run, run_custom(turn, run, name, span, tool), span)
    elif kind == "built-in" and run is not None:
        turn.events.append(ActionRan(name))
        return _followed_up(turn, run, BUILT_INS[name](turn, run), span)
    return ()


def _followed_up(turn: Turn, run: Run | None, outcome: Work[str | None] | str | None, span: Span) -> Work[None]:
    yield from follow_up(turn, run, outcome if isinstance(outcome, str | None) else (yield from outcome), span)


def follow_up(turn: Turn, run: Run | None, name: str | None, span: Span) -> Work[None]:
    if name is not None:
        turn.followups += 1
        if turn.followups > MAX_FOLLOWUPS:
            raise StepFailure("endless-loop", f"more than {MAX_FOLLOWUPS} follow-up actions in one turn", span)
        yield from run_action(turn, run, name, span)


def _keep_invariants(turn: Turn, run: Run | None, name: str) -> None:
    if run is not None and (once := turn.engine.at_most_once.get(name)):
        key = run.frames[-1].via + name
        if key in run.spent:
            raise StepFailure("invariant", f"`{once.name}` forbids running `{name}` a second time", once.span)
        run.spent += (key,)
    if turn.engine.check_invariants:
        check_invariants(turn, name)
