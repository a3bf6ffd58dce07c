"""The syntax tree of a condition."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypeAlias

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


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Name() | Constant() | Special() | Hole() | Spliced():
            return ()
        case Compare():
            return node.left, node.right
        case And() | Or():
            return node.operands
        case Not():
            return (node.operand,)
        case Members():
            return node.items
        case Matches():
            return (node.subject,) if isinstance(node.pattern, str) else (node.subject, node.pattern)


def walk(node: Node) -> Iterator[Node]:
    """The node and everything below it, left to right."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(children(node)))


def hole_expressions(node: Node) -> Iterator[str]:
    for part in walk(node):
        if isinstance(part, Hole):
            yield part.expression
        elif isinstance(part, Spliced):
            yield from part.parts[1::2]
