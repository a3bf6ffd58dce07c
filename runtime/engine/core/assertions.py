"""What only a watchful engine reports: things that run, but are probably not what the author meant."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flowc.compiler.model import Condition, Predicate
from flowc.grammar import tree
from flowc.grammar.evaluation import orders_null
from flowc.runtime.engine.core.scope import TurnScope
from flowc.runtime.engine.state.events import Fault

if TYPE_CHECKING:
    from flowc.runtime.engine.core.turn import Turn


def watch_for_null(turn: Turn, condition: Condition) -> None:
    """For a condition that has just been evaluated without error. One that mentions null has allowed for it."""
    if not isinstance(condition, Predicate) or condition.tree is None or {"<", ">"}.isdisjoint(condition.source):
        return
    meets_null = orders_null(condition.tree, TurnScope(turn), lambda source: turn.engine.templates.expression(source))
    if meets_null and tree.Constant(None) not in tree.walk(condition.tree):
        message = f"the condition `{condition.source.strip()}` orders null, which is always false"
        turn.report(Fault("condition-error", message, condition.span))


def watch_invariants(turn: Turn, action: str | None = None) -> None:
    """Those that must hold before this action or, with none, after every turn."""
    when = f"when `{action}` runs" if action else "after this turn"
    for each in turn.program.invariants:
        applies = each.kind != "at_most_once" and (each.subject and each.subject.name) == action
        if applies and not turn.holds(each.condition):
            turn.report(Fault("invariant", f"`{each.name}` does not hold {when}", each.span))
