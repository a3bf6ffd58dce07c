"""Renders a template of markup, and sends its messages."""

from collections.abc import Mapping
from typing import Any

from flowc.compiler.model import Template
from flowc.compiler.templates.maxml import COMMANDS, Command, MarkupError, parse_markup
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.messages import Message


def reply_with(turn: Turn, template: Template, kind: str, extra: Mapping[str, Any] | None = None) -> str | None:
    """Sends what comes before the first command, and gives that command's outcome. `kind` is a key of `COMMANDS`."""
    try:
        parts = parse_markup(turn.render(template, extra))
    except MarkupError as error:
        raise StepFailure("template-error", f"the reply is not valid MaxML: {error}", template.span) from None
    for part in parts:
        if not isinstance(part, Command):
            turn.send(Message(part.text, image=part.image))
        elif part.name in COMMANDS[kind]:
            return part.outcome
        else:
            raise StepFailure("template-error", f"`<{part.name}>` cannot be used in a {kind}", template.span)
    return None
