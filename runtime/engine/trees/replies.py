"""Sends the messages of a template's markup."""

from collections.abc import Iterator
from typing import Any

import msgspec

from flowc.compiler.model import Span
from flowc.compiler.templates.maxml import COMMANDS, Command, MarkupError, Said, parse_markup
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.messages import Message


def reply_with(turn: Turn, markup: str, span: Span, kind: str) -> str | None:
    """Sends what comes before the first command, and gives that command's outcome. `kind` is a key of `COMMANDS`."""
    try:
        parts = parse_markup(markup, turn.program.conventions.sent_types)
    except MarkupError as error:
        raise StepFailure("template-error", f"the reply is not valid MaxML: {error}", span) from None
    for part in parts:
        if not isinstance(part, Command):
            turn.send(_message(part))
        elif part.name in COMMANDS[kind]:
            return part.outcome
        else:
            raise StepFailure("template-error", f"`<{part.name}>` cannot be used in a {kind}", span)
    return None


def _message(said: Said) -> Message:
    """One of the bot's own types also has its text and buttons where every channel can show them."""
    if said.custom is None:
        return Message(said.text, image=said.image)
    return Message(said.text, buttons=tuple(_buttons(said.custom)), custom=said.custom)


def _buttons(element: Any) -> Iterator[dict[str, str]]:
    for name, held in element.items() if isinstance(element, dict) else ():
        for child in held if isinstance(held, list) else [held]:
            if name not in ("button", "buttons"):
                yield from _buttons(child)
            elif isinstance(child, str):
                yield {"title": child, "payload": child}
            elif title := next((child[key] for key in ("caption", "title", "text") if key in child), None):
                data = child.get("callback_data")
                pressed = data and "/callback_query" + msgspec.json.encode({"data": data}).decode()
                yield {"title": str(title), "payload": pressed or str(title)}
