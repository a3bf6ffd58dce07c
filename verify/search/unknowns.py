"""Values for what a path of an action stores, such that the tests on that path come out as they must."""

import math
import operator
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import islice, product
from typing import Any, NamedTuple, TypeAlias

from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model.code import ActionPath, Copy, Fixed, Relation, Term, Unknown, Write, leaves
from flowc.verify.analysis.code import constants, inputs, variable_of
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.analysis.values import around, distinct, is_of_kind

# How many mixes of values are tried for unknowns that depend on each other.
MAX_MIXES = 200

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "round": lambda value, digits: round(value, digits or None),
    "trunc": lambda value, _: math.trunc(float(value)),
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "true": lambda value, _: bool(value),
}
_ERRORS = TypeError, ValueError, ArithmeticError

Values: TypeAlias = dict[Variable, Any]
# By the number of an unknown, or by the variable that is read.
_Operands: TypeAlias = dict[Any, Any]


class Group:
    """Writes and relations that share unknown values. `made_up` are the variables that get such a value."""

    def __init__(self, members: list[Write | Relation]) -> None:
        writes = (each for each in members if isinstance(each, Write))
        self._writes = sorted(writes, key=lambda each: not isinstance(each.value, Unknown))
        self._relations = [each for each in members if isinstance(each, Relation)]
        self.variables = list(map(variable_of, self._writes))
        self.made_up = [variable_of(each) for each in self._writes if _unknowns(each.value)]
        read = [each for member in members for each in inputs(_term(member))]
        self.inputs = [*read, *(variable_of(each) for each in self._writes if not each.sure)]
        self._found: dict[Hashable, list[Values]] = {}

    def options(self, flow: FlowAnalysis, held: Values, first: Values, last: Values) -> list[Values]:
        """The usual one comes first. `held` has the `inputs`; `first` and `last` go with the flow's samples."""
        if (key := (flow, repr((held, first, last)))) not in self._found:
            samples, found = self._samples(flow, held, first, last), []
            for mix in islice(product(*samples.values()), MAX_MIXES):
                operands: _Operands = {**held, **dict(zip(samples, mix, strict=True))}
                with suppress(*_ERRORS):
                    if all(_may_hold(each, operands) for each in self._relations):
                        found.append({variable_of(each): _computed(each.value, operands) for each in self._writes})
            kept = {variable_of(each): held[variable_of(each)] for each in self._writes if not each.sure}
            self._found[key] = distinct([*found, *(each | kept for each in found[:1])])
        return self._found[key]

    def _samples(self, flow: FlowAnalysis, held: Values, first: Values, last: Values) -> dict[Hashable, list[Any]]:
        samples: dict[Hashable, list[Any]] = {}
        for variable, write in zip(self.variables, self._writes, strict=True):
            for unknown in (each for each in _unknowns(write.value) if each.number not in samples):
                usual = flow.values_of_kind(variable, unknown.kind) if unknown.kind else flow.values(variable, False)
                before, after = ([each[variable]] if variable in each else [] for each in (first, last))
                offered = [*before, *usual, *after, *self._limits(unknown, held), None]
                samples[unknown.number] = distinct(
                    each for each in offered if unknown.kind is None or is_of_kind(unknown.kind, each)
                )
        for relation in self._relations:
            for number in _numbers(relation) & samples.keys():
                samples[number] = [each for each in samples[number] if _may_hold(relation, {**held, number: each})]
        return samples

    def _limits(self, unknown: Unknown, held: Values) -> list[Any]:
        """The values on each side of what it is compared with."""
        relations = [each for each in self._relations if unknown.number in _numbers(each)]
        limits = [limit for each in relations for limit in (*constants(each), *map(held.get, inputs(each)))]
        empty: list[Any] = ["", 0.0, []] if any(each.operator == "true" for each in relations) else []
        return [*(each for each in limits if isinstance(each, str | bool)), *around(limits), *empty]


def groups_of(path: ActionPath, variables: list[Variable]) -> list[Group]:
    """Only the writes to `variables` count."""
    groups: list[_Sharing] = []
    parts: list[Write | Relation] = [*(each for each in path.sets if variable_of(each) in variables), *path.relations]
    for member in parts:
        numbers = _numbers(_term(member))
        joined = [each for each in groups if not numbers.isdisjoint(each.numbers)]
        members = [other for each in joined for other in each.members]
        groups = [each for each in groups if numbers.isdisjoint(each.numbers)]
        groups.append(_Sharing(numbers.union(*(each.numbers for each in joined)), [*members, member]))
    return [Group(each.members) for each in groups]


class _Sharing(NamedTuple):
    numbers: set[int]
    members: list[Write | Relation]


def _may_hold(relation: Relation, operands: _Operands) -> bool:
    try:
        return bool(_computed(relation, operands)) == relation.holds
    except KeyError:
        return True  # It is also about a value that is not chosen here.
    except _ERRORS:
        return not relation.holds


def _computed(term: Term | Relation, operands: _Operands) -> Any:
    if isinstance(term, Fixed):
        return term.value
    if isinstance(term, Copy | Unknown):
        return operands[variable_of(term) if isinstance(term, Copy) else term.number]
    return OPERATORS[term.operator](_computed(term.left, operands), _computed(term.right, operands))


def _term(member: Write | Relation) -> Term | Relation:
    return member.value if isinstance(member, Write) else member


def _unknowns(term: Term | Relation) -> list[Unknown]:
    return [each for each in leaves(term) if isinstance(each, Unknown)]


def _numbers(term: Term | Relation) -> set[int]:
    return {each.number for each in _unknowns(term) if each.number}
