"""Turns the values that an action stores into terms, and keeps the tests that say something of them."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from flowc.compiler.model.code import Arithmetic, Copy, Fixed, Relation, Term, Unknown
from flowc.compiler.python import containers
from flowc.compiler.python.execution import Execution, Test
from flowc.compiler.python.guards import Guard
from flowc.compiler.python.values import Const, Container, Held, Instance, Opaque, Sum, Value, identity, text_of

MAX_TERM_DEPTH = 6

_MISSING = object()


class Terms:
    """`stored` are the values of all the action's writes. An unknown one gets a number if it is met twice."""

    def __init__(self, run: Execution, stored: Iterable[Value]) -> None:
        self._run = run
        # A list that was tested may have been changed since.
        tests = {atom: each for atom, each in run.tests.items() if each.epoch in (None, run.epoch)}
        values = [each for each in stored if type(each) in (Opaque, Sum)]
        self._roots = {identity(each) for each in (*values, *(side for test in tests.values() for side in test.sides))}
        uses = Counter(leaf for each in values for leaf in self._leaves(each))
        self._tests: dict[Guard, Test] = {}
        for atom, test in tests.items():
            leaves = [leaf for side in test.sides for leaf in self._leaves(side)]
            if all(map(uses.__contains__, leaves)):
                self._tests[atom] = test
                uses.update(leaves)
        self._numbers = {leaf: number for number, leaf in enumerate(uses, 1) if uses[leaf] > 1}

    def relations(self) -> dict[Guard, Relation]:
        """By the atom that stands for each."""
        return {
            atom: Relation(test, self.of(left), self.of(right))
            for atom, (test, (left, right), _) in self._tests.items()
        }

    def of(self, value: Value) -> Term:
        if (fixed := self._json(value, 0)) is not _MISSING:
            return Fixed(fixed)
        if isinstance(value, Held):
            return Copy(value.scope, value.name)
        if formula := self._formula(value):
            left, right = self.of(formula.left), self.of(formula.right)
            is_decimal = type(value) is Opaque and (formula.operator, right) == ("+", Fixed(0))
            return left if is_decimal else Arithmetic(formula.operator, left, right)
        kind = value.kind if isinstance(value, Opaque | Container | Sum) else None
        return Unknown(kind, self._numbers.get(identity(value)))

    def _leaves(self, value: Value) -> Iterator[Hashable]:
        if formula := self._formula(value):
            yield from (*self._leaves(formula.left), *self._leaves(formula.right))
        elif not isinstance(value, Held) and self._json(value, 0) is _MISSING:
            yield identity(value)

    def _formula(self, value: Value, depth: int = 0) -> Sum | None:
        """None if it has an unknown part that matters nowhere else, which leaves the whole unknown."""

        def is_followed(side: Value) -> bool:
            if isinstance(side, Const):
                return side.kind == "number" and self._json(side, 0) is not _MISSING
            return isinstance(side, Held) or bool(self._formula(side, depth + 1)) or identity(side) in self._roots

        formula = value if type(value) is Sum else value.formula if type(value) is Opaque else None
        is_kept = formula and depth < MAX_TERM_DEPTH and is_followed(formula.left) and is_followed(formula.right)
        return formula if is_kept else None

    def _json(self, value: Value, depth: int) -> Any:
        if isinstance(value, Const):
            is_huge = value.kind == "number" and not abs(value.value) < math.ldexp(1, 63)
            return value.value if value.value is None or (value.kind and not is_huge) else _MISSING
        if isinstance(value, Instance) and value.fields and value.fields.frozen:  # A member of an enum.
            return self._json(value.fields.entries[0].value, depth)
        if not isinstance(value, Container) or depth > MAX_TERM_DEPTH:
            return _MISSING
        entries = containers.distinct(self._run, value)
        if entries is None or any(self._run.guards.without(self._run.guard, each.guard) for each in entries):
            return _MISSING
        items = [self._json(each.value, depth + 1) for each in entries]
        keys = [text_of(each.key) for each in entries] if value.kind == "map" else []
        if any(each is _MISSING for each in items) or None in keys:
            return _MISSING
        return dict(zip(keys, items, strict=True)) if value.kind == "map" else items
