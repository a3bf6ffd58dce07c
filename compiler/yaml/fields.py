"""Reads a node by its declared shape, reporting what does not fit and carrying on with the rest."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.model import Reference
from flowc.compiler.yaml import shapes
from flowc.compiler.yaml.nodes import Items, Node, Pairs, Scalar, as_list, is_null
from flowc.compiler.yaml.places import holds_secrets
from flowc.compiler.yaml.shapes import Record, Shape

# Text in YAML 1.2, but where only a flag can stand they have one meaning.
LOOSE_FLAGS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_FEW_KEYS = 8
_NODE_TYPES: dict[type, type] = {shapes.Text: Scalar, shapes.ListOf: Items, shapes.MapOf: Pairs, Record: Pairs}


class Fields:
    """The keys of one record whose values have the declared shape."""

    __slots__ = ("keys", "nodes", "record", "report", "span")

    def __init__(self, pairs: Pairs, record: Record, report: Report) -> None:
        self.keys = pairs.keys
        self.span = pairs.span
        self.record = record
        self.report = report
        self.nodes: dict[str, Node] = {}
        declared = record.keys
        for name, node in pairs.values.items():
            key = declared.get(name)
            if key is None:
                hint = did_you_mean(name, record.keys) or _other_key(name, record)
                message = f"`{name}` is not a key of {record.title}, and has no effect"
                report.warning("unknown-key", message, pairs.keys[name].span, hint)
            elif is_null(node) and key.shape is not shapes.ANYTHING:
                tell = report.error if key.required or key.filled else report.warning
                tell("empty-value", f"`{name}` has no value", pairs.keys[name].span, key.doc)
            elif type(node) is _NODE_TYPES.get(type(key.shape)):
                self.nodes[name] = node
            elif (fitted := fit(node, key.shape, name, report)) is not None:
                self.nodes[name] = fitted

    def __contains__(self, name: str) -> bool:
        return name in self.nodes

    def scalar(self, name: str) -> Scalar | None:
        node = self.nodes.get(name)
        return node if type(node) is Scalar else None

    def text(self, name: str) -> str | None:
        node = self.nodes.get(name)
        return node.text if type(node) is Scalar else None

    def reference(self, name: str) -> Reference | None:
        node = self.nodes.get(name)
        return Reference(node.text, node.span) if type(node) is Scalar else None

    def flag(self, name: str, default: bool = False) -> bool:
        node = self.nodes.get(name)
        return LOOSE_FLAGS[node.text.lower()] if type(node) is Scalar else default

    def number(self, name: str) -> float | None:
        node = self.nodes.get(name)
        return float(node.text) if type(node) is Scalar else None

    def value(self, name: str) -> Any:
        node = self.nodes.get(name)
        return None if node is None else node.value()

    def items(self, name: str) -> list[Node]:
        """A list's items. A lone value, where the shape allows one, is a list of one."""
        node = self.nodes.get(name)
        return [] if node is None else as_list(node)

    def references(self, name: str) -> tuple[Reference, ...]:
        if name not in self.nodes:
            return ()
        nodes = (fit(node, shapes.TEXT, f"an item of `{name}`", self.report) for node in self.items(name))
        return tuple(Reference(node.text, node.span) for node in nodes if isinstance(node, Scalar))

    def texts(self, name: str) -> tuple[str, ...]:
        return tuple(reference.name for reference in self.references(name))

    def entries(self, name: str) -> Iterator[tuple[Scalar, Node]]:
        """The keys and values of a map, or of a list of maps."""
        for item in self.items(name):
            pairs = fit(item, _ANY_MAP, f"an item of `{name}`", self.report)
            if isinstance(pairs, Pairs):
                yield from ((pairs.keys[key], node) for key, node in pairs.values.items())

    def child(self, name: str, record: Record) -> Fields | None:
        node = self.nodes.get(name)
        return None if node is None else read(node, record, self.report)

    def children(self, name: str, record: Record) -> list[Fields]:
        if name not in self.nodes:
            return []
        found = [read(node, record, self.report) for node in self.items(name)]
        return [fields for fields in found if fields is not None]


def _other_key(name: str, record: Record) -> str:
    """Authors also write a part of a key, or the word by which the manual speaks of it."""
    for key, each in record.keys.items():
        if key.startswith(f"{name}_") or each.doc.startswith(f"The {name}:"):
            return f"you may mean `{key}`. {each.doc}"
    return (
        "its keys are " + ", ".join(f"`{key}`" for key in record.keys)
        if len(record.keys) <= _FEW_KEYS
        else "rename it, or remove it"
    )


_ANY_MAP = shapes.MapOf(shapes.ANYTHING)


def read(node: Node, record: Record, report: Report) -> Fields | None:
    """The record's fields, or None if it lacks what it needs."""
    if not isinstance(node, Pairs):
        hint = "its keys are " + ", ".join(f"`{name}`" for name in record.keys)
        report.error("schema", f"{record.title} must be a map, not {_kind(node)}", node.span, hint)
        return None
    fields = Fields(node, record, report)
    complete = True
    for name in _required(record):
        if name not in fields.nodes:
            complete = False
            if name not in node.values:
                report.error("schema", f"{record.title} needs `{name}`", node.span, record.keys[name].doc)
    return fields if complete else None


def read_optional(node: Node, record: Record, report: Report) -> Fields | None:
    """Where a key with no value is no mistake."""
    return None if is_null(node) else read(node, record, report)


@cache
def _required(record: Record) -> list[str]:
    return [name for name, key in record.keys.items() if key.required]


def fit(node: Node, shape: Shape, what: str, report: Report) -> Node | None:
    """`node` if its outermost level has the shape. A lone item stands for a list of one, with a warning."""
    if _fits(node, shape):
        return node
    what = what if " " in what else f"`{what}`"
    if isinstance(shape, shapes.ListOf) and _fits(node, shape.item):
        report.warning("untidy", f"{what} should be a list", node.span, "start each item with `- `")
        return Items([node], node.span)
    hint = None
    if isinstance(shape, shapes.Choice) and isinstance(node, Scalar):
        hint = did_you_mean(node.text, shape.words)
    elif isinstance(shape, shapes.Text) and isinstance(node, Pairs):
        hint = "put quotes around text that holds `: ` or starts with `{`"
    report.error("schema", f"{what} must be {_expected(shape)}, not {_kind(node)}", node.span, hint)
    return None


def _fits(node: Node, shape: Shape) -> bool:
    if node_type := _NODE_TYPES.get(type(shape)):
        return type(node) is node_type
    match shape:
        case shapes.Either():
            return _fits(node, shape.shapes[0]) or any(_fits(node, each) for each in shape.shapes[1:])
        case shapes.Flag():
            return isinstance(node, Scalar) and node.text.lower() in LOOSE_FLAGS
        case shapes.Number():
            return isinstance(node, Scalar) and type(Scalar(node.text, node.span).value()) in (int, float)
        case shapes.Choice():
            return isinstance(node, Scalar) and node.text in shape.words
    return True


def _expected(shape: Shape) -> str:
    match shape:
        case shapes.Choice():
            return "one of " + ", ".join(f"`{word}`" for word in shape.words)
        case shapes.Either():
            return " or ".join(dict.fromkeys(map(_expected, shape.shapes)))
        case shapes.ListOf():
            return "a list"
        case shapes.MapOf() | Record():
            return "a map"
        case shapes.Flag():
            return "true or false"
        case shapes.Number():
            return "a number"
        case shapes.Text() | shapes.Anything():
            return "text"


def _kind(node: Node) -> str:
    if isinstance(node, Scalar):
        return "nothing" if is_null(node) else "this text" if holds_secrets(node.span.file) else f"`{node.text[:40]}`"
    return "a list" if isinstance(node, Items) else "a map"
