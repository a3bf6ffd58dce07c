"""Jinja that does not compile, or that misspells a namespace."""

from collections.abc import Collection, Iterator

from flowc.compiler.checks.context import CheckContext
from flowc.compiler.model import Expression, Template
from flowc.compiler.model.builtins import NAMESPACES
from flowc.compiler.yaml.places import line_of
from flowc.grammar import tree


def check_templates(context: CheckContext) -> None:
    responses = {span for texts in context.index.texts.values() for _, _, span in texts}
    for source in jinja_sources(context):
        uses = context.uses(source)
        if uses.fault:
            noun = "expression" if isinstance(source, Expression) else "template"
            span = line_of(source.span, source.source, uses.fault.line)
            context.report.error("template-syntax", f"this {noun} is not valid: {uses.fault}", span)
        _check_names(context, source, "filter", uses.filters, context.index.expressions.templates.filters)
        _check_names(context, source, "test", uses.tests, context.index.expressions.templates.tests)
        if source.span not in responses:
            _check_namespaces(context, source)


def jinja_sources(context: CheckContext) -> Iterator[Template | Expression]:
    """All of the project's Jinja, with the `{{ }}` holes of its conditions."""
    yield from context.index.jinja
    for each in context.index.predicates:
        if "{{" in each.condition.source:
            yield from (Expression(hole, each.condition.span) for hole in tree.hole_expressions(each.root))


def _check_names(
    context: CheckContext, source: Template | Expression, noun: str, used: dict[str, int], known: Collection[str]
) -> None:
    for name, line in used.items():
        if name not in known:
            span = line_of(source.span, source.source, line)
            hint = context.report.suggest(name, known)
            context.report.error("template-syntax", f"there is no Jinja {noun} `{name}`", span, hint)


def _check_namespaces(context: CheckContext, source: Template | Expression) -> None:
    """A template can get names from outside, such as a tool's `result`, so only a near miss is reported."""
    for (name, *fields), line in context.uses(source).names.items():
        is_unknown = fields and name not in NAMESPACES and name not in context.program.slots
        if is_unknown and (hint := context.report.suggest(name, NAMESPACES)):
            message = f"`{name}` is undefined, so reading `{name}.{fields[0]}` fails"
            context.report.warning("unknown-name", message, line_of(source.span, source.source, line), hint)
