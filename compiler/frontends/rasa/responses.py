"""Reads a response and its variations."""

import re
from typing import Any

from flowc.compiler.frontends.common.environment import variable
from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.rasa.format import BUTTON, CONTENT, SLOT_TEST, VARIATION
from flowc.compiler.model import Button, Predicate, Response, Variation
from flowc.compiler.yaml.fields import Fields, fit, read
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar, is_null, list_items
from flowc.compiler.yaml.shapes import ListOf
from flowc.grammar import tree
from flowc.grammar.printing import print_condition

_VARIATIONS = ListOf(VARIATION)
_ENVIRONMENT_VARIABLE = re.compile(r"\$\{([A-Z_][A-Z0-9_]*)\}")


def read_response(key: Scalar, node: Node, rules: Rules) -> Response:
    report = rules.report
    listed = node if is_null(node) else fit(node, _VARIATIONS, key.text, report)
    items = list_items(listed)
    if listed is not None and not items:
        message = f"the response `{key.text}` has no variations, so sending it is an internal error"
        report.warning("empty-response", message, key.span, "add `- text: ...` below it")
    variations = [_variation(fields, rules) for item in items if (fields := read(item, VARIATION, report))]
    return Response(key.text, key.span, tuple(variations))


def _variation(fields: Fields, rules: Rules) -> Variation:
    text = fields.scalar("text")
    if text and len(fields.nodes) == 1:
        return Variation(text.span, _with_environment(text, rules))
    metadata = fields.value("metadata") or {}
    return Variation(
        span=text.span if text else fields.span,
        text=_with_environment(text, rules) if text else None,
        buttons=tuple(map(_button, fields.children("buttons", BUTTON))) if "buttons" in fields else (),
        content={key: _content(node, rules) for key, node in fields.nodes.items() if key in CONTENT},
        jinja=metadata.get("template") == "jinja",
        condition=_condition(fields, rules) if "condition" in fields else None,
        channel=fields.text("channel"),
        translations=_texts(fields.nodes.get("translation")),
        metadata=metadata,
    )


def _content(node: Node, rules: Rules) -> Any:
    return _with_environment(node, rules) if isinstance(node, Scalar) and "${" in node.text else node.value()


def _with_environment(scalar: Scalar, rules: Rules) -> str:
    """Rasa fills in `${NAME}` in unquoted text. In quotes it is a dollar sign and a slot."""
    if scalar.style or "${" not in scalar.text:
        return scalar.text

    def value(match: re.Match[str]) -> str:
        if match[1] in rules.slots:
            return match[0]
        if (found := variable(match[1])) is None:
            message = f"the environment variable `{match[1]}` is not set"
            span = scalar.part(match.start(), len(match[0]))
            rules.report.warning("missing-variable", message, span, "set it, or put the text in quotes")
        return match[0] if found is None else found

    return _ENVIRONMENT_VARIABLE.sub(value, scalar.text)


def _texts(node: Node | None) -> dict[str, str]:
    values = node.values if isinstance(node, Pairs) else {}
    return {key: value.text for key, value in values.items() if isinstance(value, Scalar)}


def _button(fields: Fields) -> Button:
    title = fields.text("title") or ""
    payload = fields.scalar("payload")
    translations = {language.text: _texts(node) for language, node in fields.entries("translation")}
    return Button(title, payload.text if payload else title, (payload or fields).span, translations)


def _condition(fields: Fields, rules: Rules) -> Predicate | None:
    if condition := rules.condition(fields, "condition"):
        return condition
    tests = tuple(map(_slot_test, fields.children("condition", SLOT_TEST)))
    if not tests:
        return None
    whole = tests[0] if len(tests) == 1 else tree.And(tests)
    return Predicate(print_condition(whole), whole, fields.nodes["condition"].span)


def _slot_test(fields: Fields) -> tree.Node:
    """The older form of a condition: plain equality, except that texts compare ignoring case."""
    slot, value = tree.Name(("slots", fields.text("name") or "")), fields.value("value")
    if isinstance(value, str):
        return tree.Matches(slot, rf"(?i)^{re.escape(value)}\Z")
    if isinstance(value, list | dict):
        return tree.Compare("=", slot, tree.Hole(repr(value)))
    return tree.Compare("=", slot, tree.Constant(float(value) if type(value) is int else value))
