"""The syntax tree of a condition."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, Literal, TypeAlias

from msgspec import Struct

Operator: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">=", "contains"]


class _Node(Struct, frozen=True, tag_field="node", tag=str.lower):
    pass


class Constant(_Node, frozen=True):
    value: bool | float | str | None


class Special(_Node, frozen=True):
    word: Literal["undefined", "empty"]


class Name(_Node, frozen=True):
    path: tuple[str, ...]


class Hole(_Node, frozen=True):
    """`{{ expression }}`: a Jinja value."""

    expression: str


class Spliced(_Node, frozen=True):
    """A name or a text with holes in it. `parts` alternates plain text and hole expressions."""

    into: Literal["name", "text"]
    parts: tuple[str, ...]


class Members(_Node, frozen=True):
    items: tuple[Node, ...]


class Not(_Node, frozen=True):
    operand: Node


class And(_Node, frozen=True):
    operands: tuple[Node, ...]


class Or(_Node, frozen=True):
    operands: tuple[Node, ...]


class Compare(_Node, frozen=True):
    operator: Operator
    left: Node
    right: Node


class Matches(_Node, frozen=True):
    subject: Node
    pattern: str | Spliced


Node: TypeAlias = Constant | Special | Name | Hole | Spliced | Members | Not | And | Or | Compare | Matches

_CHILDREN: dict[type, Callable[[Any], tuple[Node, ...]]] = {
    Compare: attrgetter("left", "right"),
    And: attrgetter("operands"),
    Or: attrgetter("operands"),
    Members: attrgetter("items"),
    Not: lambda node: (node.operand,),
    Matches: lambda node: (node.subject,) if isinstance(node.pattern, str) else (node.subject, node.pattern),
}


def children(node: Node) -> tuple[Node, ...]:
    return _CHILDREN[type(node)](node) if type(node) in _CHILDREN else ()


def walk(node: Node) -> list[Node]:
    """The node and everything below it, left to right."""
    found, pending = [], [node]
    while pending:
        found.append(node := pending.pop())
        if below := _CHILDREN.get(type(node)):
            pending += below(node)[::-1]
    return found


def hole_expressions(node: Node) -> Iterator[str]:
    for part in walk(node):
        if isinstance(part, Hole):
            yield part.expression
        elif isinstance(part, Spliced):
            yield from part.parts[1::2]
