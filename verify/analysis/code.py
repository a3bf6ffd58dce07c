"""What an action's Python reads, in the terms that conditions and templates are described in."""

from collections.abc import Iterator

from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.operands import truth_operands
from flowc.compiler.analysis.uses import Uses, Variable, slot
from flowc.compiler.model.code import Access, ActionCode, Arithmetic, Copy, Term


def variable_of(access: Access | Copy) -> Variable:
    return Variable(access.scope, access.name)


def written(code: ActionCode) -> list[Variable]:
    return list(dict.fromkeys(variable_of(each) for path in code.paths for each in path.sets))


def inputs(term: Term) -> Iterator[Variable]:
    if isinstance(term, Copy):
        yield variable_of(term)
    elif isinstance(term, Arithmetic):
        yield from (*inputs(term.left), *inputs(term.right))


def deciding(code: ActionCode, expressions: Expressions) -> list[Uses]:
    """What decides which path it takes, and what it computes."""
    tests = dict.fromkeys(test for path in code.paths if path.when for test in truth_operands(path.when))
    operands = dict.fromkeys(each for path in code.paths for write in path.sets for each in inputs(write.value))
    return [*map(expressions.operand, tests), *(Uses((tuple(each),)) for each in operands)]


def required(code: ActionCode) -> list[Variable]:
    """The slots without which it cannot be called."""
    return [slot(each.name) for each in code.parameters if each.required]


def may_read(code: ActionCode | None, variable: Variable) -> bool:
    return code is None or not code.reads_exact or variable in map(variable_of, code.reads)
