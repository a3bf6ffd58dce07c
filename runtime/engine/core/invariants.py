"""Tests a project's `before` and `always` invariants as a conversation runs."""

from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.events import Fault


def check_invariants(turn: Turn, action: str | None = None) -> None:
    """Those that must hold before this action or, with none, after every turn."""
    when = f"when `{action}` runs" if action else "after this turn"
    for each in turn.program.invariants:
        applies = each.kind != "at_most_once" and (each.subject and each.subject.name) == action
        if applies and not turn.holds(each.condition):
            turn.report(Fault("invariant", f"`{each.name}` does not hold {when}", each.span))
