"""Truth, comparison and arithmetic on symbolic values."""

import ast
import operator
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flowc.compiler.model.code import Comparison, Fixed, Kind, Operator, Write
from flowc.compiler.python.execution import Execution, Test, looks_key_up
from flowc.compiler.python.guards import ALWAYS, NEVER, Guard
from flowc.compiler.python.values import (
    CLEAN,
    NONE,
    SCALARS,
    Choice,
    Const,
    Container,
    External,
    Held,
    Opaque,
    Sum,
    Value,
    is_numeric,
    text_of,
)
from flowc.grammar import tree

MAX_FOLDED = 200
# Of a list in which a computed number is looked for.
MAX_MEMBERS = 6
# Of the unknown values that a variable may hold, how many are each tested apart.
MAX_TESTED_OPTIONS = 3

_ORDERINGS: dict[type, tuple[tree.Operator, tree.Operator, Callable[[Any, Any], bool]]] = {
    ast.Lt: ("<", ">", operator.lt),
    ast.LtE: ("<=", ">=", operator.le),
    ast.Gt: (">", "<", operator.gt),
    ast.GtE: (">=", "<=", operator.ge),
}
_SUMS: dict[type, tuple[Operator, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
}
_COMPARISONS: dict[type, Comparison] = {ast.Eq: "=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_OPPOSITES: dict[type, type] = {ast.NotEq: ast.Eq, ast.IsNot: ast.Is, ast.NotIn: ast.In}
_SQL_STARTS = frozenset({"sele", "with", "inse", "upda", "dele"})
_TRUE, _FALSE = Const(True), Const(False)


def is_settled(run: Execution, container: Container) -> bool:
    """Whether its entries tell all. Within a loop, one from outside may have been changed by an earlier round."""
    is_current = container.frozen or container.depth >= len(run.loops)
    return is_current and not container.open and not any(each.repeated for each in container.entries)


def as_value(run: Execution, guard: Guard) -> Value:
    return run.choice([(guard, _TRUE), (run.guards.negated(guard), _FALSE)])


def wherever(run: Execution, value: Value, test: Callable[[Value], Guard]) -> Guard:
    if type(value) is not Choice:
        return test(value)
    guards, found, unknown, options = run.guards, NEVER, _shared_unknown(run), run.options(value)
    is_wide = sum(type(each) is Opaque for _, each in options) > MAX_TESTED_OPTIONS
    for guard, option in options:
        if (holds := test(option)) > ALWAYS and (guards.is_coarse or (is_wide and type(option) is Opaque)):
            holds = unknown(guards.depends_on_marked(holds))
            run.unread[holds] = run.unread.get(holds, CLEAN) | run.sources([option])
        found = guards.either(found, guards.both(guard, holds))
    return found


def _shared_unknown(run: Execution) -> Callable[[bool], Guard]:
    """Options exclude each other, so they can share an unknown. With one each, the diagram would double for each."""
    made: dict[bool, Guard] = {}
    return lambda marked: made.get(marked) or made.setdefault(marked, run.guards.unknown(marked))


def truth(run: Execution, value: Value) -> Guard:
    match value:
        case Const():
            return ALWAYS if value.value else NEVER
        case Choice():
            return wherever(run, value, lambda each: truth(run, each))
        case Held():
            run.optional.add(value.name)
            return run.guards.without(run.guards.test(_name(value)), is_null(run, value))
        case Opaque() if not run.guards.is_coarse and (value.kind in SCALARS or not run.loops):
            epoch = 0 if value.kind in SCALARS else run.epoch
            if value.truth is None or value.truth[0] != epoch:
                test = Test("true", (value, NONE), None if value.kind in SCALARS else epoch)
                value.truth = epoch, run.guards.without(run.undecided([value], test), is_null(run, value))
            return value.truth[1]
        case Container() if is_settled(run, value):
            found = NEVER
            for each in value.entries:
                found = run.guards.either(found, each.guard)
            return found
    return run.guards.without(run.undecided([value]), is_null(run, value))


def is_null(run: Execution, value: Value) -> Guard:
    match value:
        case Opaque(kind=None) if run.guards.is_coarse and value.null != NEVER:
            return run.undecided([value])
        case Const():
            return ALWAYS if value.value is None else NEVER
        case Choice():
            return wherever(run, value, lambda each: is_null(run, each))
        case Held():
            return run.guards.test(tree.Compare("=", _name(value), tree.Constant(None)))
        case Opaque(kind=None):
            value.null = run.undecided([value], Test("=", (value, NONE))) if value.null is None else value.null
            return value.null
        case External():
            return run.undecided([])
    return NEVER


def needs_value(run: Execution, *values: Value) -> None:
    """What is done with them raises for None."""
    for each in () if run.tries else values:
        for guard, value in run.options(each):
            if type(value) is Held and value.scope == "slots":
                run.crash(run.guards.both(guard, is_null(run, value)), f"`{value.name}` is empty", value)


def needs_alike(run: Execution, verb: str, left: Value, right: Value) -> None:
    """What is done with them raises for a text beside a number or a date."""
    if {left.kind, right.kind} == {"text", "number"} and run.statement and not run.tries:
        run.slip("types", verb, run.statement)
    for one, other in ((left, right), (right, left)):
        if other.kind == "number" or (
            type(other) is Opaque and other.origin.startswith("datetime.") and not other.kind
        ):
            needs_no_text(run, one)


def needs_no_text(run: Execution, value: Value) -> None:
    if type(value) is Held and value.scope == "slots" and value.kind is None and not run.tries:
        is_text = run.guards.test(tree.Matches(_name(value), ""))
        run.crash(is_text, f"`{value.name}` holds a text, which it takes for a number or a date", value)


def compare(run: Execution, kind: type, left: Value, right: Value, among: bool = False) -> Guard:
    """With `among`, `right` is one of several members or keys."""
    if opposite := _OPPOSITES.get(kind):
        return run.guards.negated(compare(run, opposite, left, right))
    unknown = _shared_unknown(run)

    def one(first: Value, second: Value) -> Guard:
        found = _member(run, first, second) if kind is ast.In else _relation(run, kind, first, second, among)
        if found is not None:
            return found
        if kind in _COMPARISONS and run.keeps_tests and _is_plain_test(kind, first, second):
            return run.undecided([first, second], Test(_COMPARISONS[kind], (first, second)))
        atom = unknown(looks_key_up(sources := run.sources([first, second])))
        run.unread[atom] = run.unread.get(atom, CLEAN) | sources
        return atom

    if kind in _ORDERINGS:
        needs_value(run, left, right)
        needs_alike(run, "compares", left, right)
    among &= type(right) is not Choice
    return wherever(run, left, lambda first: wherever(run, right, lambda second: one(first, second)))


def _is_plain_test(kind: type, left: Value, right: Value) -> bool:
    """Whether a condition would give the same answer, as it does for numbers and for equality with a fixed value."""
    sides = left, right
    is_simple = any(is_numeric(each) or (kind is ast.Eq and type(each) is Const) for each in sides)
    return is_simple and {Const} != set(map(type, sides)) <= {Const, Held, Sum, Opaque}


def _member(run: Execution, item: Value, container: Value) -> Guard | None:
    if not (isinstance(container, Container) and is_settled(run, container)):
        return None
    if not (isinstance(item, Const | Held) or (is_numeric(item) and len(container.entries) <= MAX_MEMBERS)):
        return None
    found = NEVER
    for each in container.entries:
        found = run.guards.either(
            found, run.guards.both(each.guard, compare(run, ast.Eq, item, each.key or each.value, True))
        )
    return found


def _relation(run: Execution, kind: type, left: Value, right: Value, among: bool) -> Guard | None:
    ordering = _ORDERINGS.get(kind)
    if isinstance(left, Const) and isinstance(right, Const):
        if kind is ast.Is and not (right.value is None or right.kind == "bool"):
            return None
        with suppress(TypeError):
            test = ordering[2] if ordering else operator.is_ if kind is ast.Is else operator.eq
            return ALWAYS if test(left.value, right.value) else NEVER
        return None
    sign: tree.Operator = "=" if not ordering else ordering[1] if isinstance(left, Const) else ordering[0]
    if isinstance(left, Const):
        left, right = right, left
    if not ordering and isinstance(right, Const) and right.value is None:
        run.optional.update([left.name] if isinstance(left, Held) else ())
        return is_null(run, left)
    left, right = _rearranged(left, right)
    if not isinstance(left, Held) or (kind is ast.Is and not left.kind == right.kind == "bool"):
        return None
    if ordering and not left.kind == right.kind == "number":
        return None
    if isinstance(right, Held):
        return run.guards.test(tree.Compare(sign, _name(left), _name(right)))
    if isinstance(right, Const) and right.kind and not (right.kind == "number" and abs(right.value) > 2**53):
        if sign == "=" and right.place:
            run.comparisons.append(
                Write(left.scope, left.name, right.place[0].span(right.place[1]), Fixed(right.value), not among)
            )
        constant = tree.Constant(float(right.value) if right.kind == "number" else right.value)
        return run.guards.without(run.guards.test(tree.Compare(sign, _name(left), constant)), is_null(run, left))
    return None


def _rearranged(left: Value, right: Value) -> tuple[Value, Value]:
    """`tries + 1 >= 3` is `tries >= 2`."""
    match left, right:
        case Sum(operator="+" | "-" as sign, left=rest, right=Const(value=int(step))), Const(value=int(bound)):
            return _rearranged(rest, Const(bound - step if sign == "+" else bound + step))
    return left, right


def arithmetic(run: Execution, kind: type, left: Value, right: Value) -> Value:
    """Of values that are no choices."""
    kinds = {left.kind, right.kind}
    needs_value(run, left, *([] if kind is ast.Mod else [right]))
    if kind in (ast.Add, ast.Sub, ast.Div):
        needs_alike(run, "computes with", left, right)
    if kind in (ast.Div, ast.FloorDiv) and type(right) is Held and right.kind == "number":
        run.crash(compare(run, ast.Eq, right, Const(0)), f"it divides by `{right.name}`, which is 0", right)
    if not kinds & {"text"}:
        run.updated.update(each for each in run.sources([left, right]) if isinstance(each, tuple))
    if known := _SUMS.get(kind):
        if isinstance(left, Const) and isinstance(right, Const) and (kinds == {"number"} or kind is ast.Add):
            with suppress(TypeError, OverflowError, ValueError):
                if len(str(folded := known[1](left.value, right.value))) <= MAX_FOLDED:
                    return Const(folded, left.place)
        # Only a number can be added to one, but text and lists can be multiplied by one.
        numeric = kinds == {"number"} or (kinds == {"number", None} and kind is not ast.Mult)
        if numeric and isinstance(left, Const | Held | Sum) and isinstance(right, Const | Held | Sum):
            return Sum(known[0], left, right)
    if "text" in kinds and (kind is ast.Add or (kind is ast.Mod and left.kind == "text")):
        return joined(run, [left, right])
    result: Kind | None = "number" if kinds == {"number"} and kind is not ast.Pow else None
    value = run.derived(result, [left, right], left.origin if isinstance(left, Opaque) else "")
    value.null, value.copy = NEVER, True
    sides = is_numeric(left), is_numeric(right)
    value.numeric = any(sides) if kind in (ast.Add, ast.Sub, ast.Div, ast.FloorDiv) else kind is ast.Mult and all(sides)
    if value.numeric and (known or kind is ast.Div) and not run.loops:
        value.formula = Sum(known[0] if known else "/", left, right)
    return value


def joined(run: Execution, parts: list[Value]) -> Opaque:
    """A text with unknown parts."""
    first = words_of(parts[0]) if parts else ""
    words = " ".join(map(words_of, parts)) if first.lstrip()[:4].lower() in _SQL_STARTS else ""
    return Opaque("text", run.sources(parts), CLEAN, words=words)


def words_of(value: Value) -> str:
    return value.words if isinstance(value, Opaque) else text_of(value) or ""


def _name(value: Held) -> tree.Name:
    return tree.Name((value.scope, value.name))
