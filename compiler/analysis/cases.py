"""Tries conditions on a few values that stand for all the others.

`slots.age < 18` and `slots.age > 65` tell apart only 18, 65, and the stretches below, between and above them, so
five numbers and null show all that the two can do together. A test that is not a variable against a constant, such
as `matches`, becomes a free variable of its own. Every real situation is thus like one of the cases, and a branch
that no case takes is dead.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise, product
from typing import Any, TypeAlias

from flowc.compiler.analysis.operands import slot_named
from flowc.compiler.analysis.writers import BOOLEAN, NUMBER, TEXT, Writers
from flowc.compiler.model import Condition, Expression, Predicate, Slot
from flowc.compiler.model.source import literal_truth
from flowc.grammar import operators, tree
from flowc.grammar.evaluation import compile_condition
from flowc.grammar.operators import ConditionError
from flowc.grammar.printing import print_condition, print_constant
from flowc.grammar.tree import Node

MAX_TRIALS = 5000

Case: TypeAlias = dict[str, Any]

_OTHER_TEXT = "\0"
_ORDERINGS = ("<", "<=", ">", ">=")
_RELATIONS = {-1.0: "is less than", 0.0: "equals", 1.0: "is more than", None: "cannot be compared with"}


class Cases:
    """`may_be_empty` says that of a slot. `tests` has a function of a case for each condition."""

    def __init__(self, conditions: Sequence[Condition], writers: Writers, may_be_empty: Callable[[str], bool]) -> None:
        self._writers = writers
        self._may_be_empty = may_be_empty
        self._constants: dict[str, dict[Any, None]] = {}
        self._free: dict[str, Sequence[Any]] = {}
        self.tests = [compile_condition(self._abstract(each)) for each in conditions]
        self._domains = {name: self._samples(name, list(seen)) for name, seen in self._constants.items()} | self._free

    @property
    def too_many(self) -> bool:
        return math.prod(map(len, self._domains.values())) * len(self.tests) > MAX_TRIALS

    def __iter__(self) -> Iterator[Case]:
        return (dict(zip(self._domains, values, strict=True)) for values in product(*self._domains.values()))

    def in_words(self, case: Case) -> str:
        return " and ".join(self._clause(name, value) for name, value in case.items())

    def _clause(self, name: str, value: Any) -> str:
        if "\0" in name:
            left, right = name.split("\0", 1)
            return f"`{left}` {_RELATIONS[value]} `{right}`"
        return f"`{name}` is {'any other text' if value == _OTHER_TEXT else _printed(value)}"

    def _abstract(self, condition: Condition) -> Node:
        if (truth := literal_truth(condition)) is not None:
            return tree.Constant(truth)
        if isinstance(condition, Predicate) and condition.tree is not None:
            return self._test(condition.tree)
        text = " ".join(condition.source.split())
        if isinstance(condition, Expression) and self._writers.index.expressions.uses(condition).random:
            text += f" (draw {len(self._free) + 1})"  # The same text may come out otherwise the next time.
        return self._unknown(text)

    def _test(self, node: Node) -> Node:
        """The same test over the variables of a case, each of which is one flat name."""
        match node:
            case tree.Compare() if node.operator != "contains":
                return self._comparison(node)
            case tree.Name():
                return self._variable(node, ())
            case tree.Constant():
                return node
            case tree.Not():
                return tree.Not(self._test(node.operand))
            case tree.And() | tree.Or():
                return type(node)(tuple(map(self._test, node.operands)))
            case tree.Compare(operator="contains", left=tree.Members(items=items), right=tree.Name() as name):
                values = [each.value for each in items if isinstance(each, tree.Constant)]
                if len(values) == len(items):
                    return tree.Compare("contains", node.left, self._variable(name, values))
        return self._unknown(print_condition(node))

    def _comparison(self, node: tree.Compare) -> Node:
        match node.left, node.right:
            case tree.Name() as name, tree.Constant() as constant if _is_plain(node, constant):
                return tree.Compare(node.operator, self._variable(name, [constant.value]), constant)
            case tree.Constant() as constant, tree.Name() as name if _is_plain(node, constant):
                return tree.Compare(node.operator, constant, self._variable(name, [constant.value]))
            case tree.Constant(), tree.Constant():
                return node
        if isinstance(node.right, tree.Special) or isinstance(node.left, tree.Special):
            return self._unknown(print_condition(node))
        sides = [print_condition(node.left), print_condition(node.right)]
        nullable = any(self._is_nullable(side) for side in (node.left, node.right))
        key = "\0".join(sorted(sides))
        self._free[key] = [0.0, -1.0, 1.0, None][: 3 + nullable]
        relation, zero = tree.Name((key,)), tree.Constant(0.0)
        return tree.Compare(node.operator, *((relation, zero) if sides[0] <= sides[1] else (zero, relation)))

    def _is_nullable(self, node: Node) -> bool:
        slot = slot_named(node)
        return self._may_be_empty(slot) if slot else isinstance(node, tree.Name)

    def _variable(self, node: tree.Name, constants: Sequence[Any]) -> Node:
        name = ".".join(node.path)
        self._constants.setdefault(name, {}).update(dict.fromkeys(constants))
        return tree.Name((name,))

    def _unknown(self, text: str) -> Node:
        self._free[text] = (False, True)
        return tree.Name((text,))

    def _samples(self, name: str, constants: list[Any]) -> list[Any]:
        """The constants come first, since the boundary is the most telling witness."""
        slot = self._writers.program.slots.get(name.removeprefix("slots.")) if name.startswith("slots.") else None
        kinds = (self._writers.kinds(slot) if slot else None) or frozenset({TEXT, NUMBER, BOOLEAN})
        samples: list[Any] = []
        if slot and slot.values:
            samples += _categories(constants, slot.values)
        elif kinds <= {TEXT, NUMBER, BOOLEAN}:
            numbers = [float(each) for each in constants if isinstance(each, float)]
            if NUMBER in kinds or numbers:
                samples += _numbers(numbers, slot)
            if TEXT in kinds:
                samples += dict.fromkeys([*(each for each in constants if isinstance(each, str)), _OTHER_TEXT, ""])
            if BOOLEAN in kinds:
                samples += (True, False)
        else:
            samples += (*(each for each in constants if each is not None), ["..."], [])
        if slot is None:
            return [*samples, None, operators.THROUGH_NULL] if name.count(".") > 1 else [*samples, None]
        return [*samples, None] if self._may_be_empty(slot.name) else samples


def answer(test: Callable[[Case], bool], case: Case) -> bool | None:
    """None if the condition has no answer for the case."""
    try:
        return test(case)
    except ConditionError:
        return None


def outcome(condition: Predicate, slot: str, value: Any) -> bool | None:
    """What a condition says of a slot's value, if it reads nothing else and has no pattern to run."""
    if condition.tree is None:
        return None
    for node in tree.walk(condition.tree):
        if isinstance(node, tree.Hole | tree.Spliced | tree.Matches) or (
            isinstance(node, tree.Name) and slot_named(node) != slot
        ):
            return None
    return answer(compile_condition(condition.tree), {"slots": {slot: value}})


def _is_plain(node: tree.Compare, constant: tree.Constant) -> bool:
    """Text has no handy neighbours, so ordering against it is left to a free variable."""
    return node.operator not in _ORDERINGS or not isinstance(constant.value, str)


def _categories(constants: list[Any], values: tuple[Any, ...]) -> Sequence[Any]:
    """Tests against texts cannot tell apart the values that they do not name, except by their truth."""
    if not all(isinstance(each, str) for each in constants):
        return values
    named = [each for each in (*constants, "", False) if each in values]
    return [*named, *islice((each for each in values if each not in named), 1)]


def _numbers(constants: list[float], slot: Slot | None) -> list[float]:
    bounds = [each for each in (slot.min_value, slot.max_value) if each is not None] if slot else []
    marks = sorted({*constants, *bounds, 0.0})
    between = [low + 1 if high - low > 1 else (low + high) / 2 for low, high in pairwise(marks)]
    beyond = [max(marks[-1] + 1, marks[-1] * (1 + 1e-9)), min(marks[0] - 1, marks[0] * (1 + 1e-9))]
    samples = dict.fromkeys([*constants, *between, *marks, *beyond])
    return [each for each in samples if slot is None or slot.in_range(each)]


def _printed(value: Any) -> str:
    if isinstance(value, list | dict):
        return "not empty" if value else "empty"
    if isinstance(value, operators.Absent):
        return "missing"
    return print_constant(float(value) if type(value) is int else value)
