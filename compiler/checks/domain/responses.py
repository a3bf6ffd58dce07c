"""Responses that do not print what they seem to, or that have nothing to say in some case or language."""

import re

from flowc.compiler.analysis.cases import Cases, answer
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.model import Response, Span, Template
from flowc.compiler.model.builtins import NAMESPACES
from flowc.compiler.templates.placeholders import placeholder_names
from flowc.compiler.yaml.places import line_of, part_of

_JINJA = re.compile(r"\{\{\s*[A-Za-z_][^{}:]*\}\}|\{%[^{}]*%\}")
_LEADING_NAME = re.compile(r"\s*(?:slots\.)?(\w+)")
# What the assistant passes to a response that refuses a value.
_REFUSAL_ARGUMENTS = frozenset({"value", "choices", "expected"})
_JSON_STARTS = ("'", '"', "\\")
_USE_JINJA = "add `metadata: {template: jinja}` to the variation"


def check_responses(context: CheckContext) -> None:
    program = context.program
    refusals = {each.name for each in context.index.replies}
    for name, texts in context.index.texts.items():
        # A custom action that sends a response can pass it any name.
        gets_arguments = bool(program.actions) and name not in context.index.sent_by_steps
        given = _REFUSAL_ARGUMENTS if name in refusals or name.endswith("_slot_rejection") else frozenset()
        for variation, text, span in texts:
            if not variation.jinja:
                _check_placeholders(context, text, span, None if gets_arguments else given)
            elif not gets_arguments:
                _check_bare_names(context, Template(text, span), given)
    for response in program.responses.values():
        variations = response.variations
        for each in variations:
            is_empty = each.text is None and not (each.buttons or each.content)
            if is_empty and response.name in context.index.sent_by_steps and not response.span.built_in:
                message = f"this variation of `{response.name}` has no text, so the user is sent nothing"
                context.report.warning("empty-response", message, each.span, "add `text:`")
        if variations and variations[-1].condition and all(each.condition for each in variations):
            _check_default(context, response)
    _check_translations(context)


def _check_placeholders(context: CheckContext, text: str, span: Span, given: frozenset[str] | None) -> None:
    """`given` is None if an action may pass any name; then only one that is nearly a slot's is reported."""
    slots, report = context.program.slots, context.report
    if jinja := _JINJA.search(text):
        message = f"`{jinja[0]}` is sent as text, because this variation is not a Jinja template"
        hint = f"write `{{slot}}` with single braces, or {_USE_JINJA}"
        report.warning("not-jinja", message, part_of(span, text, jinja.start(), len(jinja[0])), hint)
        return
    offset = 0
    for name in dict.fromkeys(placeholder_names(text)):
        if (
            name in slots
            or name.lstrip().startswith(_JSON_STARTS)
            or (name.startswith("user.") and "user" not in slots)
        ):
            continue
        offset = text.find(f"{{{name}}}", offset)
        place = part_of(span, text, offset, len(name) + 2)
        leading = _LEADING_NAME.match(name)
        if not name:
            message = "`{}` names no slot, so it is printed as it stands"
            report.warning("unknown-placeholder", message, place, "name a slot, or write `{{}}` for plain braces")
        elif leading and leading[1] in slots:
            message = f"`{{{name}}}` is more than a slot's name, so it is printed as it stands"
            hint = f"write `{{{leading[1]}}}`; for formats and fields, double the braces and {_USE_JINJA}"
            report.warning("unknown-placeholder", message, place, hint)
        elif name not in (given or ()) and name not in context.unread_names:
            guess = report.suggest(name, slots)
            message = f"there is no slot `{name}`, so it is printed as it stands"
            if given is not None:
                hint = guess or "declare the slot, or double the braces to print them"
                report.warning("unknown-placeholder", message, place, hint)
            elif guess:
                report.warning("unknown-placeholder", f"{message} unless an action passes it", place, guess)


def _check_bare_names(context: CheckContext, template: Template, given: frozenset[str]) -> None:
    slots = context.program.slots
    for (name, *_), line in context.uses(template).names.items():
        if name not in slots and name not in NAMESPACES and name not in given and name not in context.unread_names:
            span = line_of(template.span, template.source, line)
            hint = context.report.suggest(name, slots) or context.report.suggest(name, NAMESPACES) or "declare the slot"
            context.report.warning(
                "unknown-placeholder", f"there is no slot `{name}`, so it prints nothing", span, hint
            )


def _check_default(context: CheckContext, response: Response) -> None:
    """A response with a condition on every variation is mostly sent once its slots are filled, so null is let off."""
    cases = Cases([each.condition for each in response.variations if each.condition], context.writers, lambda _: False)
    gaps = (case for case in cases if not any(answer(test, case) for test in cases.tests))
    if cases.too_many or next(gaps, None) is not None:
        message = f"every variation of `{response.name}` has a condition; when none holds, sending it is an error"
        context.report.warning("no-default-variation", message, response.span, "add one without a `condition`")


def _check_translations(context: CheckContext) -> None:
    """One finding for each language, since a translation that is under way lacks many."""
    for language in context.program.settings.additional_languages:
        responses = [each for each in context.program.responses.values() if not each.span.built_in]
        lacking = [
            response
            for response in responses
            if any(
                each.text and not each.condition and language not in each.translations for each in response.variations
            )
        ]
        if lacking and language != context.program.settings.language:
            others = f" and {len(lacking) - 1} more" * (len(lacking) > 1)
            message = f"there is no translation into `{language}` for `{lacking[0].name}`{others}"
            hint = f"add `translation: {{{language}: ...}}`; until then the main text is sent"
            context.report.warning("missing-translation", message, lacking[0].span, hint)
