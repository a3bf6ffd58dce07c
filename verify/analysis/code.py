"""What an action's Python reads, in the terms that conditions and templates are described in."""

from typing import Any

from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.operands import truth_operands
from flowc.compiler.analysis.uses import Uses, Variable, slot
from flowc.compiler.model.code import Access, ActionCode, Copy, Fixed, Relation, Term, leaves


def variable_of(access: Access | Copy) -> Variable:
    return Variable(access.scope, access.name)


def written(code: ActionCode) -> list[Variable]:
    return list(dict.fromkeys(variable_of(each) for path in code.paths for each in path.sets))


def inputs(term: Term | Relation) -> list[Variable]:
    return [variable_of(each) for each in leaves(term) if isinstance(each, Copy)]


def constants(term: Term | Relation) -> tuple[Any, ...]:
    """Whole numbers are given as floats, as those of a condition are."""
    values = (each.value for each in leaves(term) if isinstance(each, Fixed))
    return tuple(float(each) if type(each) is int else each for each in values)


def deciding(code: ActionCode, expressions: Expressions) -> list[Uses]:
    """What decides which path it takes, whether it raises, and what it computes."""
    conditions = [*(each.when for each in code.paths if each.when), *(each.when for each in code.crashes)]
    tests = dict.fromkeys(test for each in conditions for test in truth_operands(each))
    relations = {repr(each): each for path in code.paths for each in path.relations if inputs(each)}
    operands = dict.fromkeys(each for path in code.paths for write in path.sets for each in inputs(write.value))
    return [
        *map(expressions.operand, tests),
        *(Uses(tuple(map(tuple, inputs(each))), constants(each)) for each in relations.values()),
        *(Uses((tuple(each),)) for each in operands),
    ]


def required(code: ActionCode) -> list[Variable]:
    """The slots without which it cannot be called."""
    return [slot(each.name) for each in code.parameters if each.required]


def may_read(code: ActionCode | None, variable: Variable) -> bool:
    return code is None or not code.reads_exact or variable in map(variable_of, code.reads)
