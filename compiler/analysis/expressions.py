"""What each condition, template and response of a program uses, worked out once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.operands import truth_operands
from flowc.compiler.analysis.uses import JinjaUses, Uses, Variable, merged, variables_in
from flowc.compiler.model import Condition, Expression, Program, Span, Template, Variation
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.placeholders import placeholder_names
from flowc.grammar import tree

if TYPE_CHECKING:
    from flowc.compiler.templates.environment import Templates


class Expressions:
    """Jinja is slow to import, so it is loaded only when a template or a Jinja expression is asked about."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._jinja: dict[tuple[str, bool | None], JinjaUses] = {}
        self._conditions: dict[str, list[Uses]] = {}
        self._variables: dict[tuple[type, str], list[Variable]] = {}
        self._responses: dict[str, list[Uses]] = {}

    @cached_property
    def templates(self) -> Templates:
        from flowc.compiler.templates.environment import Templates

        return Templates(self._program.conventions)

    def uses(self, source: Template | Expression) -> JinjaUses:
        return self._parsed(source.source, source.markup if isinstance(source, Template) else None)

    def condition(self, condition: Condition) -> list[Uses]:
        """One entry for each part that is tested by itself."""
        if isinstance(condition, Expression):
            return [self.uses(condition)]
        if condition.source not in self._conditions:
            parts = truth_operands(condition.tree) if condition.tree else ()
            self._conditions[condition.source] = list(map(self.operand, parts))
        return self._conditions[condition.source]

    def conditions(self, conditions: Iterable[Condition | None]) -> list[Uses]:
        return [part for each in conditions if each for part in self.condition(each)]

    def variables(self, conditions: Iterable[Condition | None]) -> list[Variable]:
        return variables_in(self.conditions(conditions))

    def read_by(self, condition: Condition | None) -> list[Variable]:
        if condition is None:
            return []
        if (key := (type(condition), condition.source)) not in self._variables:
            self._variables[key] = self.variables([condition])
        return self._variables[key]

    def operand(self, test: tree.Node) -> Uses:
        """Of one of a condition's `truth_operands`."""
        paths, patterns, fragments = [], [], []
        constants: list[object] = []
        tests_truth, computed, has_holes = isinstance(test, tree.Name), False, False
        for node in tree.walk(test):
            match node:
                case tree.Name():
                    paths.append(node.path)
                case tree.Constant():
                    constants.append(node.value)
                case tree.Compare(operator="contains", right=tree.Constant(value=str(fragment))):
                    fragments.append(fragment)
                case tree.Matches(pattern=str(pattern)):
                    patterns.append(pattern)
                case tree.Special():
                    tests_truth = True
                case tree.Hole() | tree.Spliced():
                    has_holes = True
                    # There is no telling what a computed name reads.
                    computed |= isinstance(node, tree.Spliced) and node.into == "name"
        if tests_truth:
            constants.append("")  # An empty value matters.
        own = Uses(tuple(paths), tuple(constants), tuple(patterns), tuple(fragments), computed)
        return merged([own, *(self._parsed(each, None) for each in tree.hole_expressions(test))]) if has_holes else own

    def response(self, name: str) -> list[Uses]:
        if name not in self._responses:
            found = self._responses[name] = []
            response = self._program.responses.get(name)
            for variation in response.variations if response else ():
                found += self.condition(variation.condition) if variation.condition else ()
                for text, _ in filled_texts(variation):
                    found.append(self._printed(text, variation))
        return self._responses[name]

    def output(self, does: Effects) -> list[Uses]:
        """What a step says and computes, less its conditions."""
        found = [*self.response(does.runs)] if does.runs else []
        for each in does.rejections:
            found += self.response(each.response.name)
        return [*found, *map(self.uses, does.templates)]

    def _printed(self, text: str, variation: Variation) -> Uses:
        if variation.jinja:
            return self._parsed(text, False)
        names = placeholder_names(text)
        paths = [("slots", name) for name in names if name in self._program.slots]
        return Uses((*paths, *(tuple(name.split(".")) for name in names if name.startswith("user."))))

    def _parsed(self, source: str, markup: bool | None) -> JinjaUses:
        """`markup` is None for an expression."""
        if (source, markup) not in self._jinja:
            from flowc.compiler.analysis.jinja import jinja_uses

            templates = self.templates
            try:
                root = templates.parse_expression(source) if markup is None else templates.parse(source, markup)
                self._jinja[source, markup] = jinja_uses(root, self._program.slots)
            except TemplateFault as fault:
                self._jinja[source, markup] = JinjaUses(fault=fault)
        return self._jinja[source, markup]


def filled_texts(variation: Variation) -> list[tuple[str, Span]]:
    """The texts in which something is filled in."""
    found = [(variation.text, variation.span)] if variation.text and "{" in variation.text else []
    if variation.translations or variation.content:
        found += ((text, variation.span) for text in _with_braces([variation.translations, variation.content]))
    for each in variation.buttons:
        found += ((text, each.span) for text in _with_braces([each.title, each.payload, each.translations]))
    return found


def _with_braces(values: list[Any]) -> Iterator[str]:
    for value in values:
        if isinstance(value, list | dict):
            values += value.values() if isinstance(value, dict) else value
        elif isinstance(value, str) and "{" in value:
            yield value
