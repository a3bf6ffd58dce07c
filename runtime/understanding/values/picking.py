"""Picks from a list that the assistant has just offered: buttons, or the names of flows."""

from collections.abc import Sequence

from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.expectations import content_stems


def by_title(message: TokenSpan, titles: Sequence[str]) -> int | None:
    """The index of the title that the message is, word for word."""
    said, words = message.text.strip().casefold(), plain_words(message.text)
    exact = (index for index, title in enumerate(titles) if title.strip().casefold() == said)
    plain = [index for index, title in enumerate(titles) if words and plain_words(title) == words]
    return next(exact, plain[0] if len(plain) == 1 and not message.ends_in_question_mark else None)


def by_place(message: TokenSpan, count: int) -> int | None:
    """As in "2", "the second one", "option 2" and, of two, "not the first"."""
    ordinals = message.language.ordinals
    places = [at for at, key in enumerate(message.keys) if key in ordinals or (key.isdecimal() and len(key) < 3)]
    if len(places) != 1 or message.has("unsure"):
        return None
    if set(message.content("option", "filler", "request", "lead_in")) - set(places):
        return None
    key = message.keys[places[0]]
    place = ordinals[key] if key in ordinals else int(key)
    if not (place == -1 or 1 <= place <= count) or message.is_only("courtesy"):
        return None
    index = count - 1 if place == -1 else place - 1
    if message.has("negation"):
        return 1 - index if count == 2 else None
    return index


def by_words(message: TokenSpan, titles: Sequence[str]) -> int | None:
    """The one title that shares the most words with the message."""
    content = message.content("filler", "request", "lead_in", "option")
    said = {message.stems[at] for at in content if not message.is_negated(at)}
    shared = [len(said & content_stems(plain_words(title), message.language)) for title in titles]
    best = max(shared, default=0)
    sure = best * 2 >= len(content) and not message.has("unsure") and not message.is_question
    return shared.index(best) if best and sure and shared.count(best) == 1 else None
