"""The engine, with an eye on what its conditions read."""

import operator
from collections.abc import Callable, Hashable
from random import Random
from typing import Any, cast

from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.operands import truth_operands
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Condition, Predicate, Program
from flowc.compiler.templates.faults import TemplateFault
from flowc.grammar import tree
from flowc.grammar.evaluation import Scope, compile_condition
from flowc.grammar.operators import ConditionError
from flowc.runtime.engine import Engine
from flowc.runtime.engine.core.scope import TurnScope
from flowc.runtime.understanding.entities import Recognisers

# Each ordering, and the one that differs from it only on the boundary.
_TWINS: dict[tree.Operator, tree.Operator] = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


class _FirstChoice(Random):
    """A response's variations do not change the dialogue, and a replay must give the same transcript."""

    choice = staticmethod(operator.itemgetter(0))  # type: ignore[assignment]


class Probe(Engine):
    """`outcomes` tell apart the ways a condition can come out: by each of its parts, and on or off a boundary."""

    def __init__(self, program: Program) -> None:
        super().__init__(program, recogniser=Recognisers(program), random=_FirstChoice(), check_invariants=True)
        self.index = ProgramIndex(program)
        self.read: dict[str, dict[Variable, Any]] = {}
        self.outcomes: dict[Hashable, None] = {}
        self._watched: dict[int, Callable[[Scope], Any]] = {}

    def compiled(self, condition: Condition) -> Callable[[Scope], Any]:
        if id(condition) not in self._watched:
            test = super().compiled(condition)
            self._watched[id(condition)] = test if condition.span.built_in else self._watching(condition, test)
        return self._watched[id(condition)]

    def _watching(self, condition: Condition, test: Callable[[Scope], Any]) -> Callable[[Scope], Any]:
        variables = self.index.expressions.variables([condition])
        parts = [compile_condition(each, self.templates.expression) for each in _telling_parts(condition)]

        def watched(scope: Scope) -> Any:
            turn = cast(TurnScope, scope).turn
            self.read[condition.source] = {
                each: (turn.slots if each.scope == "slots" else turn.user).get(each.name) for each in variables
            }
            if parts:
                self.outcomes[condition.span, *(_outcome(part, scope) for part in parts)] = None
            return test(scope)

        return watched


def _telling_parts(condition: Condition) -> list[tree.Node]:
    """None where the edge that is taken says it all."""
    parts = truth_operands(condition.tree) if isinstance(condition, Predicate) and condition.tree else []
    orderings = [each for each in parts if isinstance(each, tree.Compare) and each.operator in _TWINS]
    boundaries = [tree.Compare(_TWINS[each.operator], each.left, each.right) for each in orderings]
    return [*parts, *boundaries] if boundaries or len(parts) > 1 else []


def _outcome(part: Callable[[Scope], bool], scope: Scope) -> bool | None:
    try:
        return part(scope)
    except (ConditionError, TemplateFault):
        return None
