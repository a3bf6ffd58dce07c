"""Jinja expressions as Z3 terms. Sums and lengths are followed. Anything else only gives one result twice."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from jinja2 import nodes

from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.jinja import dotted_name, jinja_uses
from flowc.compiler.analysis.uses import Variable, whole_variable
from flowc.compiler.model import Template
from flowc.compiler.templates.faults import TemplateFault
from flowc.verify.proof.terms import Kind, Term, Terms, Value

Lookup: TypeAlias = Callable[[Variable], Value]

_COUNTABLE = frozenset({Kind.NULL, Kind.BOOL, Kind.NUMBER})


class Result(NamedTuple):
    """Where it `fails`, the value means nothing."""

    value: Value
    fails: Term


class JinjaValues:
    """`known` lists the values of a variable that a witness may use, for which the real result is looked up."""

    def __init__(self, terms: Terms, expressions: Expressions, known: Callable[[Variable], Iterable[Any]]) -> None:
        self._terms, self._expressions, self._known = terms, expressions, known
        self._tabulated: set[Hashable] = set()

    def of_hole(self, source: str, lookup: Lookup) -> Result | None:
        """None if it reads more than variables."""
        root = self._expressions.templates.parse_expression(source)
        if not jinja_uses(root).only_variables:
            return None
        if followed := self._followed(root, lookup):
            return followed
        self._tabulate(root, source)
        return self._applied(root, lookup)

    def of_template(self, template: Template, lookup: Lookup) -> Value:
        """What an assignment stores, if it does not fail."""
        match self._expressions.templates.parse(template.source.strip()).body:
            case [nodes.Output(nodes=[only])] if jinja_uses(only).only_variables:
                return self._result(only, lookup).value
        return self._terms.fresh()

    def _result(self, node: nodes.Node, lookup: Lookup) -> Result:
        return self._followed(node, lookup) or self._applied(node, lookup)

    def _followed(self, node: nodes.Node, lookup: Lookup) -> Result | None:
        terms = self._terms
        if variable := whole_variable(dotted_name(node)):
            return Result(lookup(variable), terms.false)
        match node:
            case nodes.Const():
                return Result(terms.constant(node.value), terms.false)
            case nodes.Or():
                one, other = self._result(node.left, lookup), self._result(node.right, lookup)
                is_first = terms.truthy(one.value)
                fails = terms.any([one.fails, terms.all([terms.no(is_first), other.fails])])
                return Result(terms.pick(is_first, one.value, other.value), fails)
            case nodes.List():
                fails = terms.any(self._result(each, lookup).fails for each in node.items)
                return Result(terms.sized(len(node.items)), fails)
            case nodes.Filter(name="length" | "count", node=nodes.Node() as subject):
                return self._length(subject, lookup)
            case nodes.Add(right=nodes.List()):
                one, other = self._result(node.left, lookup), self._result(node.right, lookup)
                length = terms.length(one.value).size + terms.length(other.value).size
                return Result(terms.sized(length), self._applied(node, lookup).fails)
            case nodes.Add() | nodes.Sub() | nodes.Mul():
                return self._arithmetic(node, self._result(node.left, lookup), self._result(node.right, lookup))
            case nodes.Filter(name="int" | "float", node=nodes.Node() as subject, args=[], kwargs=[]):
                inner, rest = self._result(subject, lookup), self._applied(node, lookup)
                is_same = terms.is_whole(inner.value) if node.name == "int" else terms.is_a(inner.value, Kind.NUMBER)
                fails = terms.any([inner.fails, terms.all([terms.no(is_same), rest.fails])])
                return Result(terms.pick(is_same, inner.value, rest.value), fails)
        return None

    def _length(self, subject: nodes.Node, lookup: Lookup) -> Result:
        terms, inner = self._terms, self._result(subject, lookup)
        if (variable := whole_variable(dotted_name(subject))) and variable not in self._tabulated:
            self._tabulated.add(variable)
            for known in (each for each in self._known(variable) if isinstance(each, str | list | dict)):
                terms.solver.add(terms.length(terms.constant(known)).size == len(known))
        # A user variable that is not set has no length or a length of 0, as the template's dialect has it.
        is_unsized = terms.all(
            [
                terms.no(terms.is_a(inner.value, Kind.TEXT, Kind.OTHER)),
                terms.flag() if variable and variable.scope == "user" else terms.true,
            ]
        )
        return Result(terms.length(inner.value), terms.any([inner.fails, is_unsized]))

    def _arithmetic(self, node: nodes.BinExpr, one: Result, other: Result) -> Result | None:
        """With a number on one side, a sum is a number or it fails. A product may also repeat a text."""
        terms, sides = self._terms, (one.value, other.value)
        countable = [each.kinds <= _COUNTABLE for each in sides]
        if not (all(countable) if isinstance(node, nodes.Mul) else any(countable)):
            return None
        numbers = terms.all(terms.is_a(each, Kind.BOOL, Kind.NUMBER) for each in sides)
        return Result(terms.arithmetic(node.operator, *sides), terms.any([one.fails, other.fails, terms.no(numbers)]))

    def _applied(self, node: nodes.Node, lookup: Lookup) -> Result:
        return Result(*self._terms.applied(_name(node), [lookup(each) for each in jinja_uses(node).variables]))

    def _tabulate(self, node: nodes.Node, source: str) -> None:
        terms, variables = self._terms, jinja_uses(node).variables
        if len(variables) != 1 or source in self._tabulated:
            return
        self._tabulated.add(source)
        evaluate = self._expressions.templates.expression(source)
        for known in (None, *self._known(variables[0])):
            value, fails = terms.applied(_name(node), [terms.constant(known)])
            with suppress(TemplateFault):
                result, *others = (evaluate(scope_with(variables[0], each)) for each in spellings(known))
                if (result is None or type(result) in (bool, int, float, str)) and all(
                    each == result for each in others
                ):
                    terms.solver.add(terms.same(value, terms.constant(result)), terms.no(fails))


def spellings(value: Any) -> list[Any]:
    """The solver takes 1 and 1.0 for one value. A template can tell them apart, and two facts about it would clash."""
    return [int(value), float(value)] if type(value) in (int, float) and value == int(value) else [value]


def scope_with(variable: Variable, value: Any) -> dict[str, Any]:
    held = {} if value is None and variable.scope == "user" else {variable.name: value}
    return {"slots": {}, "user": {}, variable.scope: held}


def _name(node: nodes.Node) -> Hashable:
    return repr(node)
