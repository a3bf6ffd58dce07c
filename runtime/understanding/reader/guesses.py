"""Turns the probabilities of a slot's outcomes into its likeliest exact value."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from flowc.runtime.understanding.encoders.vectors import Array
from flowc.runtime.understanding.reader.expectations import Expectation, spelt
from flowc.runtime.understanding.reader.outcomes import MAX_SCORED_OPTIONS, OUTCOMES
from flowc.runtime.understanding.reader.slots import Field, Option
from flowc.runtime.understanding.reader.words import Words
from flowc.runtime.understanding.text.spans import TokenSpan

_NEGLIGIBLE, _MAX_OUTCOMES = 0.002, 6
# An option that is named keeps its words against any guess weaker than this.
_NAMED = 0.5
# An option in other words must look different: "Iceland" is no way of saying "Ireland".
_ALIKE_IN_SPELLING, _SAME_WORD = 0.3, 0.99
# It must also be much nearer in meaning to one option than to the rest, as a further item of the same list is not.
_MARGIN = 1.6


class Guess(Struct):
    """`value` is None where an answer is withdrawn. `presence` is the probability that the slot gets any value.

    With `is_exact` the words are plainly one of the slot's options, or a sum, code or address of its kind.
    """

    field: Field
    value: Any
    positions: range
    probability: float
    is_exact: bool = False
    presence: float = 0.0


def best_guesses(words: Words, fields: Sequence[Field], options: Sequence[list[Option]], odds: Array) -> list[Guess]:
    """Likeliest first, and no two from the same words."""
    guesses = []
    for field, offered, row in zip(fields, options, odds, strict=False):
        alike: dict[object, Guess] = {}
        for guess in _outcomes(words, field, offered, row):
            same = alike.setdefault(_identity(words, guess), guess)
            same.probability += guess.probability * (same is not guess)
        if alike:
            guesses.append(max(alike.values(), key=lambda each: each.probability))
            guesses[-1].presence = 1 - float(row[0])
    kept: list[Guess] = []
    for guess in sorted(guesses, key=lambda each: -max(each.probability, _NAMED * each.is_exact)):
        if all(set(guess.positions).isdisjoint(each.positions) for each in kept):
            kept.append(guess)
    return kept


def _identity(words: Words, guess: Guess) -> object:
    """Spans that differ only by a word such as "the" are one reading."""
    content = tuple(at for at in guess.positions if words.is_content[at])
    return content if content and guess.field.expected.takes_any_text else spelt(guess.value)


def _outcomes(words: Words, field: Field, options: list[Option], odds: Array) -> Iterator[Guess]:
    expected, first_span = field.expected, len(OUTCOMES) + MAX_SCORED_OPTIONS
    likely = sorted((np.flatnonzero(odds[1:] > _NEGLIGIBLE) + 1).tolist(), key=lambda at: -odds[at])[:_MAX_OUTCOMES]
    named = [at for at, each in enumerate(options, len(OUTCOMES)) if each.mention and at not in likely]
    for at in (*likely, *named):
        probability = float(odds[at])
        if at < len(OUTCOMES):
            yield Guess(field, (None, *expected.answers)[at - 1], range(0), probability)
            continue
        if at < first_span:
            option = options[at - len(OUTCOMES)]
            value, positions = _option(words, expected, option, options)
            is_exact = option.mention is not None
        else:
            start, last = divmod(at - first_span, len(words))
            positions = range(0 if start == 1 and _is_one_name(words.message) else start, last + 1)
            value = _span(words, expected, positions)
            is_exact = expected.kind in ("code", "email", "phone") and not str(value).replace(" ", "").isalpha()
            sums = (each for each in words.values.candidates if each.kind == "money") if expected.is_money else ()
            is_exact |= any(start in words.positions(each) for each in sums)
        if value is not None:
            yield Guess(field, value, positions, probability, is_exact)


def _is_one_name(message: TokenSpan) -> bool:
    """Its capitals show that the "So" of "So Yeon Park" belongs to it."""
    is_framed = message.cue_end(0, "lead_in", "request", "yes", "assent", "no") or message.pauses_after(0)
    has_capitals = all(chunk[0].isupper() and not chunk.isupper() for chunk in message.text.split())
    return has_capitals and not is_framed and message.keys[0] in message.language.stop_words


def _span(words: Words, expected: Expectation, positions: range) -> Any:
    start, end = words.message.extent(positions.start, positions.stop)
    if expected.kind == "number" and expected.takes_any_text:
        # A text slot for an amount gets the figure, and keeps a unit such as that of "3 years".
        for found in words.values.candidates:
            if found.kind in ("number", "money") and set(positions) <= set(words.positions(found)):
                typed = words.message.text[found.start : found.end]
                return None if found.doubt else typed if typed.isdecimal() else spelt(found.value)
    return words.values.value(expected.exact, start, end)


def _option(words: Words, expected: Expectation, option: Option, options: list[Option]) -> tuple[Any, range]:
    if found := option.mention:
        positions = words.positions(found)
        return words.values.value(expected.exact, found.start, found.end), range(positions[0], positions[-1] + 1)
    at, spelling = option.position, option.likeness[-1]
    message = words.message
    is_name = message.words[at].text.istitle() and (at > 0 or len(message) == 1) and spelling < _SAME_WORD
    is_barred = expected.takes_any_text or any(each.mention for each in options) or message.is_negated(at)
    is_look_alike = _ALIKE_IN_SPELLING <= spelling < _SAME_WORD
    rival = max((each.likeness[0] for each in options if each is not option), default=0.0)
    is_barred |= option.likeness[0] < rival * _MARGIN
    return None if is_look_alike or is_name or is_barred else option.value, range(at, at + 1)
