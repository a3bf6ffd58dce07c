"""Bounds the time and memory of one run of a template, whatever a user's text makes it loop over or multiply."""

import re
import time
from collections.abc import Iterable, Iterator, MappingView, Sized
from contextvars import ContextVar
from typing import Any, TypeVar

from flowc.compiler.templates.faults import TemplateFault

MAX_TEMPLATE_SECONDS = 1.0
MAX_TEMPLATE_VALUE = 2_000_000  # Characters in its output, and in each value that it makes.
MAX_TEMPLATE_MEMORY = 50_000_000  # The same, summed over all of those.
MAX_WIDTH = 10_000  # Of padding or precision, and the bits of a whole number.

T = TypeVar("T")

_ITEM_WEIGHT = 4

# Filters and methods whose result can be as large as their subject times an argument.
_MULTIPLYING = frozenset(
    {"batch", "center", "expandtabs", "indent", "join", "ljust", "replace", "rjust", "round", "slice", "sum"}
    | {"to_bytes", "tojson", "translate", "urlize", "wordwrap", "zfill"}
)
_FORMAT_FIELD = re.compile(r"%(?:\([^()]*\))?[-+ #\d.*]*|\{[^{}:]*(?::[^}]*)?")


class Budget:
    """The clock is the thread's own, so that a busy machine fails no template. It starts at the first charge."""

    deadline = 0.0
    spent = 0


BUDGET: ContextVar[Budget] = ContextVar("budget")


def charge(size: int = 0) -> None:
    budget, now = BUDGET.get(), time.thread_time()
    budget.spent += size
    budget.deadline = budget.deadline or now + MAX_TEMPLATE_SECONDS
    if now > budget.deadline:
        raise TemplateFault(f"it ran for more than {MAX_TEMPLATE_SECONDS:g} s")
    if size > MAX_TEMPLATE_VALUE or budget.spent > MAX_TEMPLATE_MEMORY:
        raise _too_large()


def charged(value: T) -> T:
    charge(weigh(value))
    return value


def paced(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        charge()
        yield item


def joined(pieces: Iterable[str]) -> str:
    pieces = list(pieces)
    if sum(map(len, pieces)) > MAX_TEMPLATE_VALUE:
        raise _too_large()
    return "".join(pieces)


def weigh(value: Any) -> int:
    """About the length of the value in print. Counting stops at the limit, since shared parts can be vast."""
    if isinstance(value, str):
        return len(value)
    weight, pending = 0, [value]
    while pending and weight <= MAX_TEMPLATE_VALUE:
        item = pending.pop()
        if isinstance(item, int):
            weight += item.bit_length() // 8
        elif isinstance(item, list | tuple | set | dict | MappingView):
            weight += len(item) * _ITEM_WEIGHT
            pending += item.items() if isinstance(item, dict) else item  # type: ignore[arg-type]
        elif isinstance(item, Sized):
            weight += len(item)
    return weight


def foresee_operator(operator: str, left: Any, right: Any) -> None:
    """Refuses what would be too large before it is made."""
    if operator == "%" and isinstance(left, str | bytes):
        _foresee_format(str(left), (right,))
    elif isinstance(left, int) and isinstance(right, int):
        bits = left.bit_length() + right.bit_length() if operator != "**" else (abs(left).bit_length() - 1) * right
        if bits > MAX_WIDTH:
            raise TemplateFault(f"it makes a number of more than {MAX_WIDTH:,} bits")
    elif operator == "*":
        count, items = (left, right) if isinstance(left, int) else (right, left)
        if isinstance(count, int) and count * weigh(items) > MAX_TEMPLATE_VALUE:
            raise _too_large()


def foresee_call(name: str, subject: Any, arguments: tuple[Any, ...]) -> None:
    """The same for a filter or a method."""
    if name in ("format", "format_map") and isinstance(subject, str):
        _foresee_format(subject, arguments)
    elif name in _MULTIPLYING:
        factor = max((abs(each) if isinstance(each, int) else weigh(each) for each in arguments), default=0)
        too_wide = any(isinstance(each, int) and abs(each) > MAX_WIDTH for each in arguments)
        if too_wide or factor * weigh(subject) > MAX_TEMPLATE_MEMORY:
            raise _too_large()


def _foresee_format(pattern: str, arguments: tuple[Any, ...]) -> None:
    fields = _FORMAT_FIELD.findall(pattern)
    if any("*" in field if field[0] == "%" else "{" in field[1:] for field in fields):
        raise TemplateFault("a format cannot take its width from a value")
    widths = sum(int(digits[:20]) for field in fields for digits in re.findall(r"[1-9]\d*", field))
    if widths + len(fields) * weigh(arguments) > MAX_TEMPLATE_MEMORY:
        raise _too_large()


def _too_large() -> TemplateFault:
    return TemplateFault(f"it makes too much: one value may have {MAX_TEMPLATE_VALUE:,} characters")
