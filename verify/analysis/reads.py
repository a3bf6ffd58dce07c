"""What a condition, a template or a step reads, and the constants that it compares them with."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from jinja2 import nodes
from msgspec import Struct
from msgspec.structs import astuple

from flowc.compiler.model import Condition, Expression, Program, Template, Variation
from flowc.compiler.templates.environment import Templates
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.placeholders import placeholder_names
from flowc.grammar import tree

SCOPES = ("slots", "user")


class Variable(NamedTuple):
    scope: str
    name: str

    def __str__(self) -> str:
        return f"{self.scope}.{self.name}"


def slot(name: str) -> Variable:
    return Variable("slots", name)


class Reads(Struct, frozen=True):
    """`paths` are whole dotted names, such as `entities.city.value`. A `patterns` entry is a regular expression.

    `fragments` are what a value is tested to contain.
    """

    paths: tuple[tuple[str, ...], ...] = ()
    constants: tuple[Any, ...] = ()
    patterns: tuple[str, ...] = ()
    assigns: tuple[Variable, ...] = ()
    fragments: tuple[str, ...] = ()

    @property
    def variables(self) -> list[Variable]:
        named = (Variable(*path[:2]) for path in self.paths if path[0] in SCOPES and len(path) > 1)
        return list(dict.fromkeys(named))

    @property
    def only_variables(self) -> bool:
        """Whether the result depends on `variables` alone."""
        return all(path[0] in SCOPES and len(path) > 1 for path in self.paths)


def merged(parts: Iterable[Reads]) -> Reads:
    columns = zip(*map(astuple, parts), strict=True)
    return Reads(*(tuple(item for items in column for item in items) for column in columns))


def atoms(node: tree.Node) -> Iterator[tree.Node]:
    """The parts of a condition that `and`, `or` and `not` join."""
    if isinstance(node, tree.And | tree.Or | tree.Not):
        for child in tree.children(node):
            yield from atoms(child)
    else:
        yield node


class Reader:
    """Reads each piece of one program's source once."""

    def __init__(self, program: Program, templates: Templates) -> None:
        self._program = program
        self.templates = templates
        self._conditions: dict[str, list[Reads]] = {}
        self.expression = cache(self._expression)
        self.response = cache(self._response)
        self._text = cache(self._template_text)

    def condition(self, condition: Condition) -> list[Reads]:
        """One entry for each part that is tested by itself."""
        if isinstance(condition, Expression):
            return [self.expression(condition.source)]
        if condition.source not in self._conditions:
            self._conditions[condition.source] = list(map(self.atom, atoms(condition.tree))) if condition.tree else []
        return self._conditions[condition.source]

    def variables(self, conditions: Iterable[Condition | None]) -> list[Variable]:
        return merged(part for each in conditions if each for part in self.condition(each)).variables

    def atom(self, atom: tree.Node) -> Reads:
        parts = list(tree.walk(atom))
        constants = [each.value for each in parts if isinstance(each, tree.Constant)]
        if isinstance(atom, tree.Name) or any(isinstance(each, tree.Special) for each in parts):
            constants.append("")  # Tested for truth, so an empty value matters.
        paths = [each.path for each in parts if isinstance(each, tree.Name)]
        paths += [("?",) for each in parts if isinstance(each, tree.Spliced) and each.into == "name"]
        patterns = [each.pattern for each in parts if isinstance(each, tree.Matches) and isinstance(each.pattern, str)]
        sought = (each.right for each in parts if isinstance(each, tree.Compare) and each.operator == "contains")
        fragments = [each.value for each in sought if isinstance(each, tree.Constant) and isinstance(each.value, str)]
        own = Reads(tuple(paths), tuple(constants), tuple(patterns), fragments=tuple(fragments))
        return merged([own, *map(self.expression, tree.hole_expressions(atom))])

    def template(self, template: Template) -> Reads:
        return self._text(template.source, template.markup)

    def copied(self, template: Template) -> Variable | None:
        """The variable that the template is no more than, as in `{{ slots.age }}`."""
        match self.templates.parse(template.source.strip()).body:
            case [nodes.Output(nodes=[only])]:
                return whole_variable(dotted_name(only))
        return None

    def _response(self, name: str) -> list[Reads]:
        found: list[Reads] = []
        response = self._program.responses.get(name)
        for variation in response.variations if response else ():
            found += self.condition(variation.condition) if variation.condition else ()
            found += (self._printed(text, variation) for text in _texts(variation) if "{" in text)
        return found

    def _printed(self, text: str, variation: Variation) -> Reads:
        if variation.jinja:
            return self._text(text, False)
        names = placeholder_names(text)
        paths = [("slots", name) for name in names if name in self._program.slots]
        return Reads((*paths, *(tuple(name.split(".")) for name in names if name.startswith("user."))))

    def _expression(self, source: str) -> Reads:
        return self._jinja(self.templates.parse_expression(source))

    def _template_text(self, source: str, markup: bool) -> Reads:
        try:
            return self._jinja(self.templates.parse(source, markup))
        except TemplateFault:
            return Reads()  # Rendering it will fail, which the search then reports.

    def _jinja(self, root: nodes.Node) -> Reads:
        paths, constants, assigns = [], [], []
        pending = [root]
        while pending:
            node = pending.pop()
            if path := dotted_name(node):
                paths.append(("slots", *path) if path[0] in self._program.slots and path[0] not in SCOPES else path)
            elif isinstance(node, nodes.NSRef):
                assigns.append(Variable(node.name, node.attr))
            elif isinstance(node, nodes.Const):
                constants.append(node.value)
            else:
                paths += [("?",)] if isinstance(node, nodes.Filter) and node.name == "random" else []
                # A method's name is no field of the value that it is called on.
                is_method = isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr)
                children = [*node.iter_child_nodes()]
                pending += reversed([*children[0].iter_child_nodes(), *children[1:]] if is_method else children)
        return Reads(tuple(paths), tuple(constants), assigns=tuple(assigns))


def whole_variable(path: tuple[str, ...] | None) -> Variable | None:
    return Variable(*path) if path and len(path) == 2 and path[0] in SCOPES else None


def dotted_name(node: nodes.Node) -> tuple[str, ...] | None:
    match node:
        case nodes.Name(ctx="load"):
            return (node.name,)
        case nodes.Getattr(attr=field) | nodes.Getitem(arg=nodes.Const(value=str(field))):
            start = dotted_name(node.node)
            return start and (*start, field)
    return None


def _texts(variation: Variation) -> Iterator[str]:
    pending: list[Any] = [variation.text, variation.content, *([b.title, b.payload] for b in variation.buttons)]
    for item in pending:
        if isinstance(item, str):
            yield item
        elif isinstance(item, list | dict):
            pending += item.values() if isinstance(item, dict) else item
