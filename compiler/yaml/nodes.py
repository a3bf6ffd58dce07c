"""YAML as a tree that remembers where everything was written."""

from __future__ import annotations

import math
import re
from typing import Any, TypeAlias

from msgspec import Struct

from flowc.compiler.model import Span
from flowc.compiler.yaml.places import part_of

NULL_WORDS = frozenset({"", "~", "null", "Null", "NULL"})
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(NULL_WORDS),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,300}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


class Scalar(Struct, gc=False):
    """`style` is "" if it is plain, else the quote, `|` or `>` that opens it."""

    text: str
    span: Span
    style: str = ""
    tag: str | None = None

    def value(self) -> Any:
        """The value by YAML 1.2's rules: `yes`, `12:30` and dates stay text."""
        text = self.text
        if self.style or self.tag == "tag:yaml.org,2002:str":
            return text
        if text in _WORDS:
            return _WORDS[text]
        if _INTEGER.fullmatch(text):
            return int(text)
        return float(text) if _FLOAT.fullmatch(text) and math.isfinite(float(text)) else text

    def part(self, offset: int, length: int) -> Span:
        return part_of(self.span, self.text, offset, length)


class Items(Struct):
    items: list[Node]
    span: Span

    def value(self) -> list[Any]:
        return [item.value() for item in self.items]


class Pairs(Struct):
    """`keys` holds each key's own node, for its position."""

    values: dict[str, Node]
    keys: dict[str, Scalar]
    span: Span

    def value(self) -> dict[str, Any]:
        return {key: node.value() for key, node in self.values.items()}


Node: TypeAlias = Scalar | Items | Pairs


def is_null(node: Node) -> bool:
    return type(node) is Scalar and node.text in NULL_WORDS and not node.style


def child(node: Node | None, *keys: str) -> Node | None:
    """What the keys lead to, if they lead through maps."""
    for key in keys:
        node = node.values.get(key) if isinstance(node, Pairs) else None
    return node


def list_items(node: Node | None) -> list[Node]:
    """Nothing, unless it is a list."""
    return node.items if type(node) is Items else []


def as_list(node: Node) -> list[Node]:
    """A lone value stands for a list of one."""
    return node.items if type(node) is Items else [node]
