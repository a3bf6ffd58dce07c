"""What each operator of the condition language does to values.

The answers are pypred's. Where pypred raises, ordering against null and a path through null are
false, numeric text orders against a number as a number, and the rest raise `ConditionError`.
"""

import operator
import re
from collections.abc import Callable, Iterable, Sized
from typing import Any

from flowc.grammar.regexps import RegexpError, compile_regexp
from flowc.grammar.tree import Operator

REGEX_SECONDS = 0.1

NUMERIC_TEXT = re.compile(r"\s*[-+]?(\d+(\.\d*)?|\.\d+)\s*")


class ConditionError(Exception):
    """A valid condition met values for which it has no answer."""


class Absent:
    """A false value that is not null."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return self.name


UNDEFINED = Absent("undefined")
EMPTY = Absent("empty")
THROUGH_NULL = Absent("a path through null")


def follow(value: Any, path: Iterable[str]) -> Any:
    for segment in path:
        try:
            value = value[segment]
        except KeyError:
            return UNDEFINED
        except TypeError:
            if value is None:
                return THROUGH_NULL
            if isinstance(value, str | list) and segment not in value:
                return UNDEFINED
            raise ConditionError(f"{describe(value)} has no field `{segment}`") from None
    return value


def describe(value: object) -> str:
    """The kind of a value. Never the value itself, which may be a user's and would reach the log."""
    if value is None:
        return "null"
    if isinstance(value, Absent):
        return value.name
    kinds = {bool: "a boolean", int: "a number", float: "a number", str: "text", list: "a list"}
    return kinds.get(type(value), "a set" if isinstance(value, frozenset) else "a map")


def equal(left: object, right: object) -> bool:
    if left is EMPTY or right is EMPTY:
        other = right if left is EMPTY else left
        return other is EMPTY or other is UNDEFINED or (isinstance(other, Sized) and len(other) == 0)
    return left is not THROUGH_NULL and left == right


def unequal(left: object, right: object) -> bool:
    if left is THROUGH_NULL or right is THROUGH_NULL:
        return False
    return (left is UNDEFINED and right is EMPTY) or not equal(left, right)


def _ordering(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], bool]:
    def ordered(left: Any, right: Any) -> bool:
        try:
            return bool(compare(left, right))
        except TypeError:
            if any(side is None or isinstance(side, Absent) for side in (left, right)):
                return False
            if _is_numeric(left) and _is_numeric(right):
                return bool(compare(float(left), float(right)))
            raise ConditionError(f"cannot order {describe(left)} against {describe(right)}") from None

    return ordered


def _is_numeric(value: object) -> bool:
    if isinstance(value, str):
        return NUMERIC_TEXT.fullmatch(value) is not None
    return isinstance(value, int | float) and not isinstance(value, bool)


def contains(container: Any, member: object) -> bool:
    if member is THROUGH_NULL:
        return False
    try:
        return member in container
    except TypeError:
        raise ConditionError(f"cannot look for {describe(member)} in {describe(container)}") from None


def members(values: list[Any]) -> frozenset[Any]:
    try:
        return frozenset(values)
    except TypeError:
        raise ConditionError("a set cannot hold a list or a map") from None


def matches(subject: object, pattern: str) -> bool:
    try:
        return isinstance(subject, str) and compile_regexp(pattern).search(subject, timeout=REGEX_SECONDS) is not None
    except TimeoutError:
        raise ConditionError(f"the regular expression ran for more than {REGEX_SECONDS} s") from None
    except RegexpError as error:
        raise ConditionError(f"the regular expression is not valid: {error}") from None


COMPARISONS: dict[Operator, Callable[[Any, Any], bool]] = {
    "=": equal,
    "!=": unequal,
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "contains": contains,
}
