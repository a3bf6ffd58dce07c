"""Jinja that does not compile."""

from collections.abc import Collection, Iterator

from flowc.compiler.checks.survey import Survey
from flowc.compiler.model import Expression, Span, Template
from flowc.compiler.reading.places import line_of
from flowc.grammar import tree


def check_templates(survey: Survey) -> None:
    for source in jinja_sources(survey):
        usage = survey.usages.of(source)
        if usage.fault:
            noun = "expression" if isinstance(source, Expression) else "template"
            span = line_of(source.span, source.source, usage.fault.line)
            survey.report.error("template-syntax", f"this {noun} is not valid: {usage.fault}", span)
        _check_names(survey, source, "filter", usage.filters, survey.usages.templates.filters)
        _check_names(survey, source, "test", usage.tests, survey.usages.templates.tests)


def jinja_sources(survey: Survey) -> Iterator[Template | Expression]:
    """All of the project's Jinja, with the `{{ }}` holes of its conditions and the files that it includes."""
    yield from survey.sites.jinja
    for _, condition, root in survey.sites.predicates:
        if "{{" in condition.source:
            yield from (Expression(hole, condition.span) for hole in tree.hole_expressions(root))
    for file, text in survey.program.conventions.includes.items():
        # Placed like a block whose text starts on line 1.
        yield Template(text, Span(file, 0, 1, text.rstrip("\n").count("\n") + 2, 1), markup=True)


def _check_names(
    survey: Survey, source: Template | Expression, noun: str, used: dict[str, int], known: Collection[str]
) -> None:
    for name, line in used.items():
        if name not in known:
            span = line_of(source.span, source.source, line)
            hint = survey.report.suggest(name, known)
            survey.report.error("template-syntax", f"there is no Jinja {noun} `{name}`", span, hint)
