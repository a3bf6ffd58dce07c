"""Jinja that does not compile, or that misspells a namespace."""

from collections.abc import Collection, Iterator

from flowc.compiler.checks.provided import NAMESPACES
from flowc.compiler.checks.survey import Survey
from flowc.compiler.model import Expression, Template
from flowc.compiler.reading.places import line_of
from flowc.grammar import tree


def check_templates(survey: Survey) -> None:
    responses = {span for texts in survey.sites.texts.values() for _, _, span in texts}
    for source in jinja_sources(survey):
        usage = survey.usages.of(source)
        if usage.fault:
            noun = "expression" if isinstance(source, Expression) else "template"
            span = line_of(source.span, source.source, usage.fault.line)
            survey.report.error("template-syntax", f"this {noun} is not valid: {usage.fault}", span)
        _check_names(survey, source, "filter", usage.filters, survey.usages.templates.filters)
        _check_names(survey, source, "test", usage.tests, survey.usages.templates.tests)
        if source.span not in responses:
            _check_namespaces(survey, source)


def jinja_sources(survey: Survey) -> Iterator[Template | Expression]:
    """All of the project's Jinja, with the `{{ }}` holes of its conditions."""
    yield from survey.sites.jinja
    for each in survey.sites.predicates:
        if "{{" in each.condition.source:
            yield from (Expression(hole, each.condition.span) for hole in tree.hole_expressions(each.root))


def _check_names(
    survey: Survey, source: Template | Expression, noun: str, used: dict[str, int], known: Collection[str]
) -> None:
    for name, line in used.items():
        if name not in known:
            span = line_of(source.span, source.source, line)
            hint = survey.report.suggest(name, known)
            survey.report.error("template-syntax", f"there is no Jinja {noun} `{name}`", span, hint)


def _check_namespaces(survey: Survey, source: Template | Expression) -> None:
    """A template can get names from outside, such as a tool's `result`, so only a near miss is reported."""
    for (name, *fields), line in survey.usages.of(source).reads.items():
        is_unknown = fields and name not in NAMESPACES and name not in survey.program.slots
        if is_unknown and (hint := survey.report.suggest(name, NAMESPACES)):
            message = f"`{name}` is undefined, so reading `{name}.{fields[0]}` fails"
            survey.report.warning("unknown-name", message, line_of(source.span, source.source, line), hint)
