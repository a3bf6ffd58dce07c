"""What a Jinja template or expression reads and writes, found from its syntax tree."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct

from flowc.compiler.model import Conventions, Expression, Template
from flowc.compiler.templates.faults import TemplateFault

if TYPE_CHECKING:
    from jinja2 import nodes

    from flowc.compiler.templates.environment import Templates

_DEFAULTING_FILTERS = ("default", "d")


class Usage(Struct):
    """`reads` gives each dotted name its first line. `null_safe` means that it may cope with a missing value."""

    reads: dict[tuple[str, ...], int] = {}
    writes: set[tuple[str, str]] = set()
    filters: dict[str, int] = {}
    tests: dict[str, int] = {}
    null_safe: bool = False
    fault: TemplateFault | None = None


class Usages:
    """Jinja is slow to import, so it is loaded only for a project that has a template of its own."""

    def __init__(self, conventions: Conventions) -> None:
        self._conventions = conventions
        self._found: dict[tuple[type, str], Usage] = {}

    @cached_property
    def templates(self) -> Templates:
        from flowc.compiler.templates.environment import Templates

        return Templates(self._conventions)

    def of(self, source: Template | Expression) -> Usage:
        key = type(source), source.source
        if key not in self._found:
            try:
                self._found[key] = _usage(self._parse(source))
            except TemplateFault as fault:
                self._found[key] = Usage(fault=fault)
        return self._found[key]

    def _parse(self, source: Template | Expression) -> nodes.Node:
        if isinstance(source, Expression):
            return self.templates.parse_expression(source.source)
        return self.templates.parse(source.source, source.markup)


def _usage(root: nodes.Node) -> Usage:
    from jinja2 import nodes

    usage, local = Usage(), {"loop", "caller", "varargs", "kwargs"}
    pending = [root]
    while pending:
        node = pending.pop()
        if path := _path(node):
            usage.reads.setdefault(path, node.lineno)
            continue
        children = list(node.iter_child_nodes())
        match node:
            case nodes.Assign(target=nodes.NSRef(), node=nodes.Const(value=None)):
                children = []  # Deleting a variable does not set it.
            case nodes.NSRef():
                usage.writes.add((node.name, node.attr))
            case nodes.Name() | nodes.Macro():
                local.add(node.name)
            case nodes.Call(node=nodes.Name()):
                children = children[1:]
            case nodes.Call(node=nodes.Getattr() as method):
                children[0] = method.node
            case nodes.Filter():
                usage.filters.setdefault(node.name, node.lineno)
                usage.null_safe |= node.name in _DEFAULTING_FILTERS
            case nodes.Test():
                usage.tests.setdefault(node.name, node.lineno)
                usage.null_safe = True
            case nodes.If() | nodes.CondExpr() | nodes.Or() | nodes.And():
                usage.null_safe = True
            case nodes.Import() | nodes.FromImport():
                local.update(_imported(node))
        pending += reversed(children)
    usage.reads = {path: line for path, line in usage.reads.items() if path[0] not in local}
    return usage


def _path(node: nodes.Node) -> tuple[str, ...] | None:
    """`a.b["c"]` as its three names, if the node is such a lookup."""
    from jinja2 import nodes

    names: list[str] = []
    while len(names) < 8:
        match node:
            case nodes.Name(ctx="load"):
                return node.name, *reversed(names)
            case nodes.Getattr(attr=name) | nodes.Getitem(arg=nodes.Const(value=str(name))):
                names.append(name)
                node = node.node
            case _:
                break
    return None


def _imported(node: nodes.Import | nodes.FromImport) -> Iterator[str]:
    yield from (name if isinstance(name, str) else name[1] for name in getattr(node, "names", ()))
    yield getattr(node, "target", "")
