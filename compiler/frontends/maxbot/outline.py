"""The markup that a template may yield, as far as can be told without running it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from jinja2 import nodes

from flowc.compiler.frontends.maxbot.extensions import IncludedFiles
from flowc.compiler.model import Span, Template
from flowc.compiler.templates.environment import Templates
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.maxml import HOLE
from flowc.compiler.templates.rest import calls_in
from flowc.compiler.yaml.places import line_of

MAX_INCLUDED_TEMPLATES = 1000  # In the outline of one template. Past it, includes are only skimmed.

# Literal text with a `HOLE` for each printed value, or a choice between outlines.
Outline: TypeAlias = list["str | list[Outline]"]


class TemplateOutline:
    """`loose` is markup that a hole may bring: that of macros and the like. `quoted` is the text of strings.

    With `trusting`, the template uses `safe`, so that a string can act as markup. Raises `TemplateFault`.
    """

    def __init__(self, template: Template, templates: Templates, files: IncludedFiles) -> None:
        self._template = template
        self._templates = templates
        self._files = files
        self._open: list[str] = []
        self._skimmed: set[str] = set()
        self._included = 0
        self.loose: list[str] = []
        self.quoted: list[str] = []
        self.calls: list[tuple[nodes.Call, Span]] = []
        self.trusting = False
        self.pieces = self._source(template.source)

    def _source(self, source: str) -> Outline:
        tree = self._templates.parse(source, markup=True)
        self.quoted += (each.value for each in tree.find_all(nodes.Const) if isinstance(each.value, str))
        self.trusting |= any(each.name == "safe" for each in tree.find_all(nodes.Filter))
        self.trusting |= tree.find(nodes.ScopedEvalContextModifier) is not None
        self.calls += ((each, self._place(each)) for each in calls_in(tree))
        return self._body(tree.body)

    def _place(self, node: nodes.Node) -> Span:
        return line_of(self._template.span, self._template.source, 1 if self._open else node.lineno)

    def _body(self, statements: Iterable[nodes.Node]) -> Outline:
        outline: Outline = []
        for piece in (piece for statement in statements for piece in self._statement(statement)):
            if isinstance(piece, str) and outline and isinstance(outline[-1], str):
                outline[-1] += piece
            else:
                outline.append(piece)
        return outline

    def _statement(self, node: nodes.Node) -> Outline:
        match node:
            case nodes.Output():
                return ["".join(each.data if isinstance(each, nodes.TemplateData) else HOLE for each in node.nodes)]
            case nodes.If():
                return [[*(self._body(each.body) for each in (node, *node.elif_)), self._body(node.else_)]]
            case nodes.For():
                # A loop may not run, or be left before it has said anything.
                return [[self._body(node.body), self._body(node.else_), []]]
            case nodes.With() | nodes.Scope() | nodes.ScopedEvalContextModifier() | nodes.Block():
                return self._body(node.body)
            case nodes.Macro() | nodes.AssignBlock() | nodes.CallBlock() | nodes.FilterBlock():
                self.loose += texts_of(self._body(node.body))
                return [HOLE] if isinstance(node, nodes.CallBlock | nodes.FilterBlock) else []
            case nodes.Include(template=nodes.Const(value=str(name))) if name not in self._open:
                self._included += 1
                if self._included <= MAX_INCLUDED_TEMPLATES:
                    return self._file(name, node, node.ignore_missing)
        if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
            self._skim(node.template, node)
            return [HOLE] if isinstance(node, nodes.Include | nodes.Extends) else []
        return []

    def _skim(self, name: nodes.Expr, node: nodes.Node) -> None:
        for each in self._possible_names(name):
            if each not in self._skimmed:
                self._skimmed.add(each)
                self.loose += texts_of(self._file(each, node, optional=not isinstance(name, nodes.Const)))

    def _possible_names(self, name: nodes.Expr | None) -> Iterator[str]:
        match name:
            case nodes.Const():
                yield str(name.value)
            case nodes.List() | nodes.Tuple():
                yield from (each for item in name.items for each in self._possible_names(item))
            case nodes.CondExpr():
                yield from (*self._possible_names(name.expr1), *self._possible_names(name.expr2))
            case nodes.Expr():
                yield from self._files.template_names()

    def _file(self, name: str, node: nodes.Node, optional: bool) -> Outline:
        source = self._files.load(name, self._place(node), optional)
        self._open.append(name)
        try:
            return self._source(source or "")
        except TemplateFault as fault:
            self._files.refuse(name, fault)
            return [HOLE]
        finally:
            self._open.pop()


def texts_of(outline: Outline) -> Iterator[str]:
    for piece in outline:
        if isinstance(piece, str):
            yield piece
        else:
            yield from (text for branch in piece for text in texts_of(branch))


def sample(outline: Outline, branch: int) -> str:
    """The markup that comes of taking this branch of every choice, or the last where there are fewer."""
    return "".join(
        piece if isinstance(piece, str) else sample(piece[min(branch, len(piece) - 1)], branch) for piece in outline
    )
