"""Reads the custom actions that a domain lists, and what it says of each."""

from collections.abc import Iterator

from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.rasa.format import ACTION
from flowc.compiler.frontends.rasa.vocabulary import declared_names
from flowc.compiler.model import CustomAction
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Pairs, Scalar


def read_actions(documents: list[Fields], rules: Rules) -> Iterator[CustomAction]:
    for document in documents:
        for name, node in declared_names(document, "actions"):
            options = read(node, ACTION, document.report) if isinstance(node, Pairs) else None
            if not name.text.startswith("utter_"):
                yield _action(name, options, rules) if options else CustomAction(name.text, name.span)


def _action(name: Scalar, options: Fields, rules: Rules) -> CustomAction:
    """Only an effect can succeed or be undone, so either key declares one."""
    implied = next((key for key in ("succeeded_if", "undo") if key in options), None)
    effect = options.flag("effect") if "effect" in options else True if implied else None
    if implied and not effect:
        message = f"`{name.text}` has `effect: false`, so `{implied}` does nothing"
        options.report.warning("no-effect", message, options.keys[implied].span, "remove one of the two")
    return CustomAction(
        name.text,
        name.span,
        sets=options.references("sets") if "sets" in options else None,
        effect=effect,
        succeeded_if=rules.condition(options, "succeeded_if"),
        undo=options.reference("undo"),
        idempotent=options.flag("idempotent"),
    )
