"""Presses one of the buttons on offer for a user who types instead."""

from flowc.runtime.engine.core.requests import ButtonPress
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext
from flowc.runtime.understanding.builtin.mapped import with_mapped_values
from flowc.runtime.understanding.builtin.requests import opening, picked
from flowc.runtime.understanding.exact import pick
from flowc.runtime.understanding.text.polarity import polarity, stated_polarity
from flowc.runtime.understanding.text.spans import TokenSpan


def named_button(context: DialogueContext, message: TokenSpan) -> Commands:
    """By its title or its place. Where a figure could be the answer itself, it is not a place."""
    if not (titles := _titles(context)):
        return []
    by_figure = not context.asks_for("code", "number", "phone")
    return _press(context, pick(message.text, titles, context.turn.language, by_figure))


def described_button(context: DialogueContext, message: TokenSpan) -> Commands:
    """By a yes or a no, or by some of its title's words."""
    if not (titles := _titles(context)):
        return []
    meanings = [stated_polarity(context.knowledge.recogniser.passage(title)) for title in titles]
    if (agrees := polarity(message)) is not None:
        return _press(context, meanings.index(agrees)) if meanings.count(agrees) == 1 else []
    # The options of a question are for the exact readers, which know "not the large one".
    index = None if context.asked and context.asked.exact.options else picked(context, message, titles)
    return _press(context, index) if index is not None and meanings[index] is None else []


def pressed_text(context: DialogueContext, message: TokenSpan) -> Commands:
    """The payload of a button that sends plain text."""
    turn, asked = context.turn, context.asked
    value = asked and context.values.answer(asked.exact)
    if asked and asked.kind == "yes_no":
        value = None if (agrees := stated_polarity(message)) is None else asked.answers[agrees]
    if asked is None or not context.flow:
        return context.answer(value) or opening(context, message)
    return with_mapped_values(turn, message, context.answer(turn.text if value is None else value))


def _titles(context: DialogueContext) -> list[str]:
    return [str(button.get("title", "")) for button in context.buttons]


def _press(context: DialogueContext, index: int | None) -> Commands:
    return [] if index is None else [ButtonPress(str(context.buttons[index].get("payload") or _titles(context)[index]))]
