"""JSON values as Z3 terms, and the condition language's comparisons on them.

A value is a kind and a size, both numbers, so that all reasoning is linear arithmetic. The size of a text is
its rank in alphabetical order, and that of a list or a map is a serial number. Only texts that the project
or the search has named have a known rank; the solver may place any others between them.
"""

import operator
from bisect import bisect_left
from collections.abc import Hashable, Iterable, Sequence
from enum import IntEnum
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple, TypeAlias

import z3

from flowc.grammar.operators import NUMERIC_TEXT

Term: TypeAlias = Any

ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Kind(IntEnum):
    NULL = 0
    BOOL = 1
    NUMBER = 2
    TEXT = 3
    OTHER = 4


ANY_KIND = frozenset(Kind)


class Value(NamedTuple):
    """`kinds` are those that it can have at all, which keeps formulas small."""

    kind: Term
    size: Term
    kinds: frozenset[Kind]


class Verdict(NamedTuple):
    """Of a condition. It never both holds and fails."""

    holds: Term
    fails: Term


class Terms:
    """What is always true of the terms that it makes is added to `solver`."""

    def __init__(self, solver: z3.Solver) -> None:
        self.solver = solver
        self.context = context = solver.ctx
        self.true, self.false = z3.BoolVal(True, context), z3.BoolVal(False, context)
        self._names = count()
        self._kinds = {kind: z3.IntVal(int(kind), context) for kind in Kind}
        self._texts, self._ranks = [""], [Fraction(0)]
        self._others: list[Any] = []
        self._constants: dict[str, Value] = {}
        self._functions: dict[Hashable, Any] = {}
        self._real = real = z3.RealSort(context)
        self._is_numeric = z3.Function("is_numeric", real, z3.BoolSort(context))
        self._as_number = z3.Function("as_number", real, real)

    def flag(self) -> Term:
        return z3.Bool(f"b{next(self._names)}", self.context)

    def integer(self) -> Term:
        return z3.Int(f"i{next(self._names)}", self.context)

    def named(self, term: Term) -> Term:
        """Saves the solver from reading a large term again each time that it is asked about."""
        if term is self.true or term is self.false:
            return term
        name = self.flag()
        self.solver.add(self._equals(name, term))
        return name

    def all(self, terms: Iterable[Term]) -> Term:
        return self._joined(z3.Z3_mk_and, list(terms), self.true, self.false)

    def any(self, terms: Iterable[Term]) -> Term:
        return self._joined(z3.Z3_mk_or, list(terms), self.false, self.true)

    def no(self, term: Term) -> Term:
        if term is self.true or term is self.false:
            return self.false if term is self.true else self.true
        return z3.BoolRef(z3.Z3_mk_not(self.context.ref(), term.as_ast()), self.context)

    def fresh(self, kinds: frozenset[Kind] = ANY_KIND) -> Value:
        kind = self._kinds[next(iter(kinds))] if len(kinds) == 1 else self.integer()
        return self._valid(Value(kind, z3.Real(f"r{next(self._names)}", self.context), kinds))

    def _valid(self, value: Value) -> Value:
        options = (self.all([self.is_a(value, each), _sized(each, value.size, self)]) for each in sorted(value.kinds))
        self.solver.add(self.any(options))
        return value

    def constant(self, value: Any) -> Value:
        if (key := repr(value)) not in self._constants:
            kind, size = self._measure(value)
            self._constants[key] = term = Value(self._kinds[kind], self.number(size), frozenset({kind}))
            if kind is Kind.TEXT and NUMERIC_TEXT.fullmatch(value):
                self.solver.add(self._is_numeric(term.size), self._as_number(term.size) == self.number(value))
            elif kind is Kind.TEXT:
                self.solver.add(z3.Not(self._is_numeric(term.size)))
        return self._constants[key]

    def number(self, value: Any) -> Term:
        """Exactly the float that the engine would hold. A float too large to be finite stands beyond all others."""
        if isinstance(value, str | float):
            value = max(min(float(value), 2**1024), -(2**1024))
        return z3.RealVal(str(Fraction(value)), self.context)

    def decode(self, model: z3.ModelRef, value: Value) -> Any:
        """Raises `LookupError` or `ValueError` for a text, list or map that has not been made a `constant`."""
        kind = Kind(model.eval(value.kind, model_completion=True).as_long())
        size = Fraction(model.eval(value.size, model_completion=True).as_fraction())
        match kind:
            case Kind.NULL:
                return None
            case Kind.BOOL:
                return size != 0
            case Kind.NUMBER:
                return float(size)
            case Kind.TEXT:
                return self._texts[self._ranks.index(size)]
            case Kind.OTHER:
                return self._others[abs(int(size)) - 1]

    def pick(self, condition: Term, one: Value, other: Value) -> Value:
        if one is other or condition is self.true:
            return one
        if condition is self.false:
            return other
        kinds = one.kinds | other.kinds
        kind = one.kind if len(kinds) == 1 else z3.If(condition, one.kind, other.kind)
        return Value(kind, z3.If(condition, one.size, other.size), kinds)

    def is_whole(self, value: Value) -> Term:
        return self.all([self.is_a(value, Kind.NUMBER), z3.IsInt(value.size)])

    def arithmetic(self, symbol: str, one: Value, other: Value) -> Value:
        """As floats give it: a result that is not whole may be rounded, though never past a whole number."""
        is_linear = z3.is_rational_value(other.size) or (symbol == "*" and z3.is_rational_value(one.size))
        if symbol == "trunc":
            size = z3.ToReal(z3.If(one.size < 0, -z3.ToInt(-one.size), z3.ToInt(one.size)))
        elif symbol == "round":
            digits = int(other.size.as_fraction())
            size = self._near((symbol, digits), one.size, 0.51 * 10**-digits)
            self.solver.add(self.true if digits else z3.IsInt(size))
        elif symbol in "+-" or (is_linear and (symbol == "*" or other.size.as_fraction())):
            size = self._near("rounded", _ARITHMETIC[symbol](one.size, other.size))
        else:
            size = self._function(symbol, 2, self._real)(one.size, other.size)
            self.solver.add(z3.Implies(z3.And(one.size >= 0, other.size >= 0), size >= 0))
            if symbol == "*":
                for first, second in ((one.size, other.size), (other.size, one.size)):
                    self.solver.add(z3.Implies(z3.And(first >= 0, second >= 1), size >= first))
        return Value(self._kinds[Kind.NUMBER], size, frozenset({Kind.NUMBER}))

    def _near(self, name: Hashable, exact: Term, distance: float = 0.0) -> Term:
        size, below = self._function(name, 1, self._real)(exact), z3.ToReal(z3.ToInt(exact))
        error = z3.If(exact < 0, -exact, exact) * self.number(2.0**-52) + self.number(distance)
        self.solver.add(below <= size, size <= below + 1, z3.Implies(exact == below, size == exact))
        self.solver.add(exact - error <= size, size <= exact + error)
        return size

    def length(self, value: Value) -> Value:
        """Of a text, a list or a map."""
        size = z3.ToReal(self._function("length", 2, z3.IntSort(self.context))(z3.ToReal(value.kind), value.size))
        self.solver.add(size >= 0, (size > 0) == self.truthy(value))
        return Value(self._kinds[Kind.NUMBER], size, frozenset({Kind.NUMBER}))

    def sized(self, length: Term) -> Value:
        """Some list of that length."""
        value = self.fresh(frozenset({Kind.OTHER}))
        self.solver.add(self.length(value).size == length)
        return value

    def applied(self, name: Hashable, arguments: Sequence[Value]) -> tuple[Value, Term]:
        """The result of some function of the arguments, and whether it fails."""
        parts = [part for each in arguments for part in (z3.ToReal(each.kind), each.size)]
        sorts = z3.IntSort(self.context), self._real, z3.BoolSort(self.context)
        kind, size, fails = (self._function((name, n), len(parts), sort)(*parts) for n, sort in enumerate(sorts))
        return self._valid(Value(kind, size, ANY_KIND)), fails

    def _function(self, name: Hashable, arity: int, result: Any) -> Any:
        if name not in self._functions:
            self._functions[name] = z3.Function(f"f{next(self._names)}", *[self._real] * arity, result)
        return self._functions[name]

    def is_a(self, value: Value, *kinds: Kind) -> Term:
        if value.kinds.issubset(kinds):
            return self.true
        return self.any(self._equals(value.kind, self._kinds[kind]) for kind in kinds if kind in value.kinds)

    def _equals(self, one: Term, other: Term) -> Term:
        return z3.BoolRef(z3.Z3_mk_eq(self.context.ref(), one.as_ast(), other.as_ast()), self.context)

    def same(self, one: Value, other: Value) -> Term:
        """Unlike `equal`, tells `true` from 1."""
        shared = sorted(one.kinds & other.kinds)
        alike = self.any(self.all([self.is_a(one, kind), self.is_a(other, kind)]) for kind in shared)
        return alike if alike is self.false else self.all([alike, self._equals(one.size, other.size)])

    def truthy(self, value: Value) -> Term:
        return z3.If(self.is_a(value, Kind.OTHER), value.size > 0, value.size != 0)

    def is_empty(self, value: Value) -> Term:
        return self.all([self.is_a(value, Kind.TEXT, Kind.OTHER), z3.Not(self.truthy(value))])

    def equal(self, one: Value, other: Value) -> Term:
        numbers = self.all([self.is_a(each, Kind.BOOL, Kind.NUMBER) for each in (one, other)])
        mixed = Kind.BOOL in one.kinds | other.kinds and numbers is not self.false
        return self.any([self.same(one, other), self.all([numbers, one.size == other.size]) if mixed else self.false])

    def ordered(self, symbol: str, one: Value, other: Value) -> Verdict:
        compare = ORDERINGS[symbol]

        def both(left: tuple[Kind, ...], right: tuple[Kind, ...]) -> Term:
            return self.all([self.is_a(one, *left), self.is_a(other, *right)])

        numbers, number, text = (Kind.BOOL, Kind.NUMBER), (Kind.NUMBER,), (Kind.TEXT,)
        cases = [(self.any([both(numbers, numbers), both(text, text)]), compare(one.size, other.size))]
        if (pair := both(text, number)) is not self.false:
            cases.append((z3.And(pair, self._is_numeric(one.size)), compare(self._as_number(one.size), other.size)))
        if (pair := both(number, text)) is not self.false:
            cases.append((z3.And(pair, self._is_numeric(other.size)), compare(one.size, self._as_number(other.size))))
        if (pair := both((Kind.OTHER,), (Kind.OTHER,))) is not self.false:
            cases.append((z3.And(pair, self.flag()), self.flag()))
        answered = self.any([self.is_a(one, Kind.NULL), self.is_a(other, Kind.NULL), *(case for case, _ in cases)])
        return Verdict(self.any(self.all(case) for case in cases), self.no(answered))

    def _measure(self, value: Any) -> tuple[Kind, Fraction | float]:
        if value is None:
            return Kind.NULL, 0
        if isinstance(value, int | float):
            return (Kind.BOOL, int(value)) if isinstance(value, bool) else (Kind.NUMBER, value)
        if isinstance(value, str):
            return Kind.TEXT, self._rank(value)
        if value not in self._others:
            self._others.append(value)
        return Kind.OTHER, (self._others.index(value) + 1) * (1 if value else -1)

    def _rank(self, text: str) -> Fraction:
        index = bisect_left(self._texts, text)
        if self._texts[index : index + 1] != [text]:
            below = self._ranks[index - 1]
            self._texts.insert(index, text)
            self._ranks.insert(index, (below + self._ranks[index]) / 2 if index < len(self._ranks) else below + 1)
        return self._ranks[index]

    def _joined(self, join: Any, terms: list[Term], neutral: Term, decisive: Term) -> Term:
        if any(each is decisive for each in terms):
            return decisive
        terms = [each for each in terms if each is not neutral]
        if len(terms) < 2:
            return terms[0] if terms else neutral
        # `z3.And` and `z3.Or` spend most of their time on converting arguments that need none.
        parts = (z3.Ast * len(terms))(*(each.as_ast() for each in terms))
        return z3.BoolRef(join(self.context.ref(), len(terms), parts), self.context)


def _sized(kind: Kind, size: Term, terms: Terms) -> Term:
    match kind:
        case Kind.NULL:
            return size == 0
        case Kind.BOOL:
            return z3.Or(size == 0, size == 1)
        case Kind.TEXT:
            return size >= 0
    return terms.true
