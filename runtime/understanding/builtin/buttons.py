"""Presses one of the buttons on offer for a user who types instead."""

from flowc.runtime.engine.core.requests import ButtonPress
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext
from flowc.runtime.understanding.builtin.requests import request
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values import picking
from flowc.runtime.understanding.values.answers import typed_answer
from flowc.runtime.understanding.values.expectations import NUMERIC_KINDS
from flowc.runtime.understanding.values.mapped import with_mapped_values
from flowc.runtime.understanding.values.polarity import polarity


def named_button(context: DialogueContext, message: TokenSpan) -> Commands:
    """By its title or its place. Where a figure could be the answer itself, it is not a place."""
    if not (titles := _titles(context)):
        return []
    index = picking.by_title(message, titles)
    is_figure = any(key.isdecimal() for key in message.keys) and not message.has("option")
    wants_figure = context.asks_for("code", *NUMERIC_KINDS) or any(title[:1].isdigit() for title in titles)
    if index is None and not (is_figure and wants_figure):
        index = picking.by_place(message, len(titles))
    return _press(context, index)


def described_button(context: DialogueContext, message: TokenSpan) -> Commands:
    """By a yes or a no, or by some of its title's words."""
    if not (titles := _titles(context)):
        return []
    meanings = [polarity(context.knowledge.recogniser.passage(title)) for title in titles]
    if (agrees := context.polarity(message)) is not None and meanings.count(agrees) == 1:
        return _press(context, meanings.index(agrees))
    index = picking.by_words(message, titles)
    return _press(context, index) if index is not None and meanings[index] is None else []


def _titles(context: DialogueContext) -> list[str]:
    return [str(button.get("title", "")) for button in context.buttons]


def _press(context: DialogueContext, index: int | None) -> Commands:
    return [] if index is None else [ButtonPress(str(context.buttons[index].get("payload") or _titles(context)[index]))]


def pressed_text(context: DialogueContext, message: TokenSpan) -> Commands:
    """The payload of a button that sends plain text."""
    turn, asked = context.turn, context.asked
    value = asked and typed_answer(message, turn.reading, asked)
    if asked is None or not context.flow:
        return context.answer(value) or request(context, message)
    return with_mapped_values(turn, message, context.answer(turn.text if value is None else value))
