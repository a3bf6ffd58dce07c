"""Reads the nodes of a dialog tree, with each subtree in the place where it is used."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.maxbot.commands import Commands, Outcomes
from flowc.compiler.frontends.maxbot.format import FIELD, HANDLER, NODE, NODE_SETTINGS, SUBTREE_USE
from flowc.compiler.model import Expression, Field, Handler, Reference, Span, Template
from flowc.compiler.model.source import literal_truth
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Node, child

MAX_TREE_DEPTH = 100


class TreeNode(Struct, eq=False):
    condition: Expression
    response: Template
    outcomes: Outcomes
    extent: Span
    label: Reference | None
    children: list[Entry]
    fields: tuple[Field, ...]
    handlers: tuple[Handler, ...]
    never_return: bool

    @property
    def catches_all(self) -> bool:
        return literal_truth(self.condition) is True

    @property
    def catches_nothing(self) -> bool:
        return literal_truth(self.condition) is False


class Subtree(Struct, eq=False):
    name: Reference
    guard: Expression | None
    entries: list[Entry]


Entry: TypeAlias = TreeNode | Subtree


def nodes_in(entries: list[Entry]) -> Iterator[tuple[TreeNode, list[Entry], int]]:
    """The nodes of one level, each with the list that it is written in, and its index there."""
    for index, entry in enumerate(entries):
        yield from nodes_in(entry.entries) if isinstance(entry, Subtree) else [(entry, entries, index)]


class TreeReader:
    def __init__(self, subtrees: list[Fields], commands: Commands, report: Report) -> None:
        self._commands = commands
        self._report = report
        self._labels: dict[str, Span] = {}
        self._used: dict[str, Span] = {}
        self._subtrees: dict[str, Fields] = {}
        for subtree in subtrees:
            name = subtree.text("name") or ""
            if (first := self._subtrees.setdefault(name, subtree)) is not subtree:
                message = f"the subtree `{name}` is already defined at {first.span}"
                report.error("duplicate-name", message, subtree.nodes["name"].span, "rename one of them")

    def read(self, roots: list[Node]) -> list[Entry]:
        entries = self._entries(roots, 0)
        for name, subtree in self._subtrees.items():
            if name not in self._used:
                message, hint = f"the subtree `{name}` is never used", f"add `- subtree: {name}` to a list of nodes"
                self._report.warning("unused-subtree", message, subtree.nodes["name"].span, hint)
        self._commands.check_labels(self._labels)
        return entries

    def _entries(self, items: list[Node], depth: int) -> list[Entry]:
        if items and depth >= MAX_TREE_DEPTH:
            message = f"followups and subtrees nest more than {MAX_TREE_DEPTH} levels deep"
            self._report.error("limit", message, items[0].span, "give a node a label and jump to it")
            return []
        found = (self._subtree(item, depth) if child(item, "subtree") else self._node(item, depth) for item in items)
        return [entry for entry in found if entry is not None]

    def _subtree(self, item: Node, depth: int) -> Subtree | None:
        use = read(item, SUBTREE_USE, self._report)
        if use is None or (name := use.reference("subtree")) is None:
            return None
        if (subtree := self._subtrees.get(name.name)) is None:
            hint = self._report.suggest(name.name, self._subtrees) or "define it in a file under `dialog/`"
            self._report.error("unknown-subtree", f"there is no subtree `{name.name}`", name.span, hint)
        elif name.name in self._used:
            message = f"the subtree `{name.name}` is already used at {self._used[name.name]}"
            self._report.error("duplicate-name", message, name.span, "jump to one of its nodes instead")
        else:
            self._used[name.name] = name.span
            return Subtree(name, _optional(subtree, "guard"), self._entries(subtree.items("nodes"), depth + 1))
        return None

    def _node(self, item: Node, depth: int) -> TreeNode | None:
        node = read(item, NODE, self._report)
        if node is None:
            # Its label still counts, or each jump to it would be reported too.
            if label := child(item, "label"):
                self._labels.setdefault(str(label.value()), item.span)
            return None
        response, settings = _template(node, "response"), node.child("settings", NODE_SETTINGS)
        found = TreeNode(
            condition=_expression(node, "condition"),
            response=response,
            outcomes=self._commands.read(response, "response"),
            extent=node.span,
            label=self._label(node),
            children=self._entries(node.items("followup"), depth + 1),
            fields=tuple(map(self._field, node.children("slot_filling", FIELD))),
            handlers=tuple(map(self._handler, node.children("slot_handlers", HANDLER))),
            never_return=settings is not None and settings.text("after_digression_followup") == "never_return",
        )
        self._warn_of_idle_parts(node, found)
        return found

    def _label(self, node: Fields) -> Reference | None:
        label = node.reference("label")
        if label is None:
            if key := next((key for key in ("followup", "slot_filling") if node.items(key)), None):
                hint = "a stored conversation finds its place by the label"
                self._report.error("schema", f"a node with `{key}` needs a `label`", node.span, hint)
        elif label.name in self._labels:
            message = f"the label `{label.name}` is already given at {self._labels[label.name]}"
            self._report.error("duplicate-label", message, label.span, "rename one of them")
            return None
        else:
            self._labels[label.name] = label.span
        return label

    def _warn_of_idle_parts(self, node: Fields, found: TreeNode) -> None:
        if found.handlers and not node.items("slot_filling"):
            message = "`slot_handlers` has no effect without `slot_filling`"
            self._report.warning("untidy", message, node.keys["slot_handlers"].span, "remove it")
        for command, span in found.outcomes.written.items():
            if command.name == "followup" and not node.items("followup"):
                message = "this node has no `followup`, so `<followup />` acts as `<listen />`"
                self._report.warning("misplaced-command", message, span, "give it child nodes, or remove the command")

    def _field(self, slot: Fields) -> Field:
        templates = {key: self._checked(slot, key, key) for key in ("prompt", "found", "not_found") if key in slot}
        value, condition = _optional(slot, "value"), _optional(slot, "condition")
        check_for = _expression(slot, "check_for")
        sensitive = slot.flag("sensitive") if "sensitive" in slot else None
        name, span = slot.text("name") or "", slot.nodes["name"].span
        return Field(name, check_for, span, value, condition, sensitive=sensitive, **templates)

    def _handler(self, handler: Fields) -> Handler:
        return Handler(_expression(handler, "condition"), self._checked(handler, "response", "handler"))

    def _checked(self, fields: Fields, key: str, kind: str) -> Template:
        template = _template(fields, key)
        self._commands.read(template, kind)
        return template


def _expression(fields: Fields, key: str) -> Expression:
    return Expression(fields.text(key) or "", fields.nodes[key].span)


def _optional(fields: Fields, key: str) -> Expression | None:
    return _expression(fields, key) if key in fields else None


def _template(fields: Fields, key: str) -> Template:
    return Template(fields.text(key) or "", fields.nodes[key].span, markup=True)
