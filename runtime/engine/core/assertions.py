"""What the engine reports only under `check_invariants`: conditions that run, but not as the author meant."""

from flowc.compiler.model import Condition, Predicate
from flowc.grammar import tree
from flowc.grammar.evaluation import Scope, orders_null
from flowc.runtime.engine.core.compiled import Engine


def orders_empty_slot(engine: Engine, condition: Condition, scope: Scope) -> bool:
    """A condition that mentions null has allowed for it."""
    if not isinstance(condition, Predicate) or condition.tree is None or {"<", ">"}.isdisjoint(condition.source):
        return False
    meets_null = orders_null(condition.tree, scope, lambda source: engine.templates.expression(source))
    return meets_null and tree.Constant(None) not in tree.walk(condition.tree)
