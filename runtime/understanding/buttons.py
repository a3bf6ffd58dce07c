"""Presses one of the buttons on offer for a user who types instead."""

from flowc.runtime.engine.mappings import payload_commands
from flowc.runtime.understanding import picking
from flowc.runtime.understanding.answers import typed_answer
from flowc.runtime.understanding.expectations import NUMERIC_KINDS
from flowc.runtime.understanding.mapped import with_mapped_values
from flowc.runtime.understanding.passage import Passage
from flowc.runtime.understanding.polarity import polarity
from flowc.runtime.understanding.requests import request
from flowc.runtime.understanding.situation import Commands, Situation


def named_button(now: Situation, message: Passage) -> Commands:
    """By its title or its place. Where a figure could be the answer itself, it is not a place."""
    if not (titles := _titles(now)):
        return []
    index = picking.by_title(message, titles)
    is_figure = any(key.isdecimal() for key in message.keys) and not message.has("option")
    wants_figure = now.asks_for("code", *NUMERIC_KINDS) or any(title[:1].isdigit() for title in titles)
    if index is None and not (is_figure and wants_figure):
        index = picking.by_place(message, len(titles))
    return _press(now, index)


def described_button(now: Situation, message: Passage) -> Commands:
    """By a yes or a no, or by some of its title's words."""
    if not (titles := _titles(now)):
        return []
    meanings = [polarity(now.knowledge.recogniser.passage(title)) for title in titles]
    if (agrees := now.polarity(message)) is not None and meanings.count(agrees) == 1:
        return _press(now, meanings.index(agrees))
    index = picking.by_words(message, titles)
    return _press(now, index) if index is not None and meanings[index] is None else []


def _titles(now: Situation) -> list[str]:
    return [str(button.get("title", "")) for button in now.buttons]


def _press(now: Situation, index: int | None) -> Commands:
    if index is None:
        return []
    turn, asked = now.turn, now.asked
    payload = str(now.buttons[index].get("payload") or _titles(now)[index])
    if payload.startswith("/"):
        return payload_commands(turn, payload) or []
    # A channel would send such a payload as the message.
    turn.text = payload
    turn.reading.restart(payload)
    message = now.knowledge.recogniser.passage(payload)
    if asked is None or not now.flow:
        return now.answer(asked and typed_answer(message, turn.reading, asked)) or request(now, message)
    value = typed_answer(message, turn.reading, asked)
    return with_mapped_values(turn, message, now.answer(payload if value is None else value))
